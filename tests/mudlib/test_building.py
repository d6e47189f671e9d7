import re

import pytest

from mudlib.building import worldfile
from mudlib.commands import VERBS
from tests.harness import TYPES, world_with
from una import cli

PRIVILEGED = sorted({verb.names[0] for verb in VERBS.values() if verb.role != "player"})


@pytest.fixture
def anna(mud):
    return mud.with_role("Anna", "admin")


def build_example(client):
    example = re.findall(
        r"^  ((?:\w+ ?)+.*)$", client.show("hilfe bauen").split("Jede Änderung")[0], re.M
    )
    return client.do(*example)


@pytest.mark.parametrize("name", PRIVILEGED)
def test_every_privileged_verb_is_refused_without_the_right_and_logged(mud, log, name):
    assert mud.login("Anna").do(f"{name} x y").startswith("Das dürfen nur")
    as_builder = mud.with_role("Bernd", "builder").do(f"{name} x y")
    assert as_builder.startswith("Das dürfen nur") == (VERBS[name].role == "admin")
    mud.with_role("Clara", "admin").do(name)
    assert f"Anna is refused {name} 'x y'" in log.text and f"Clara uses {name} ''" in log.text


def test_the_example_in_the_help_builds_a_table_that_survives_a_restart(mud, anna):
    build_example(anna)
    mud.restart()
    anna, bernd = mud.login("Anna"), mud.login("Bernd")
    assert "Wilder Wein rankt" in anna.do("no", "zocke")
    assert "noch sauer" in bernd.do("nordosten", "untersuche wein", "zocke", "austeilen")
    assert (anna.state["rules"], anna.state["options"]) == (
        "classic",
        ["siebennull", "stapeln=gleich"],
    )


def test_export_gives_the_merged_world_and_loading_it_gives_the_same(mud, anna, capsysbinary):
    build_example(anna)
    anna.do(
        "beschreibe Ein \"Zitat\", ein \\ und ''' dazu.",
        "konfiguriere tisch zeiten zug=30 ruf=2,5",
        "verbinde tür hof",
    )
    cli.run(["export", "--world", str(mud.world_file), "--data", str(mud.folder)])
    exported = capsysbinary.readouterr().out
    live = {room.id: room.spec for room in mud.world.rooms.values()}
    assert worldfile.parse(exported, TYPES).rooms == live
    assert live["laube"].objects[0].config["timers"] == {"turn": 30, "call": 2.5}
    mud.world_file.write_bytes(exported)
    mud.restart()
    assert {room.id: room.spec for room in mud.world.rooms.values()} == live


def test_changes_lie_over_the_file_key_by_key(mud, anna):
    anna.do("benenne Die gute Stube", "konfiguriere tisch gesperrt an")
    mud.world_file.write_text(world_with('rules = "flip"').replace("Am Ofen", "Am Kamin"))
    assert anna.do("neuladen", "schau").startswith(
        "Die Welt ist neu geladen. Die gute Stube Am Kamin"
    )
    assert "Flip, für 2 bis 10 Leute. Die Regeln stehen fest." in anna.do("untersuche tisch")


def test_a_change_that_no_longer_fits_the_file_is_passed_over_and_kept(mud, anna, log):
    fitting = world_with('rules = "classic"')
    mud.world_file.write_text(fitting)
    anna.do("neuladen", "konfiguriere tisch optionen siebennull")
    mud.world_file.write_text(world_with('rules = "allwild"'))
    mud.restart()
    anna = mud.login("Anna")
    assert "All Wild" in anna.greeting and "passing over" in log.text
    anna.do("benenne Stübchen")
    mud.world_file.write_text(fitting)
    assert "Classic mit" in anna.do("neuladen", "schau")


def test_linking_unlinking_jumping_and_removing(mud, anna):
    anna.do("grabe leiter Der Boden", "verbinde osten boden", "trenne norden", "detail ofen weg")
    assert "Ausgänge: leiter, osten." in anna.do("schau")
    assert "Ausgänge: zurück, westen." in anna.do("springe der boden")
    assert "selbst darin" in anna.do("entferne raum")
    assert "keinen Ausgang" in anna.do("springe hof", "entferne raum boden")
    assert "Startraum" in anna.do("entferne raum stube")
    anna.do("springe stube", "entferne tisch")
    mud.restart()
    assert (
        mud.login("Anna").show("l") == "Die Stube\nAm Ofen wird gezockt.\nEs gibt keinen Ausgang.\n"
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("konfiguriere tisch regeln clasic", "Meinst Du „classic“?"),
        ("konfiguriere tisch optionen geber", "passt nicht zu Una"),
        ("konfiguriere tisch zeiten zug=bald", "Nenne Uhr und Sekunden"),
        ("konfiguriere tisch name Tisch", "der, die oder das"),
        ("konfiguriere tisch farbe rot", "lässt sich nicht einstellen"),
        ("platziere sofa", "schild, una"),
        ("grabe norden Zweiter Hof", "gibt es hier schon"),
        ("grabe sag Kammer", "ist ein Befehl"),
        ("mitglieder Anna", "Im Startraum kommen alle an"),
        ("verstecke osten", "gibt es hier nicht"),
        ("benenne " + "lang " * 20, "höchstens 70 Zeichen"),
        ("verwerfe hof", "alles so, wie es in der Weltdatei steht"),
        ("verbinde osten nirgends", "finde ich nicht"),
    ],
)
def test_a_bad_change_is_refused_and_nothing_is_stored(mud, anna, line, reason):
    assert reason in anna.do(line)
    assert not mud.db.names("overlay") and "nichts geändert" in anna.do("rückgängig")


def test_what_is_in_use_cannot_be_removed(mud, anna):
    bernd = mud.login("Bernd")
    anna.do("n", "platziere tisch")
    bernd.do("n", "zocke")
    assert "besetzt: Bernd" in anna.do("entferne tisch")
    assert "besetzt: Bernd" in anna.do("s", "entferne raum hof")
    bernd.do("aufgeben")
    assert "noch jemand: Bernd" in anna.do("entferne raum hof")


def test_reloading_leaves_a_running_round_alone_and_a_broken_file_changes_nothing(mud, anna):
    anna, bernd = mud.deal(2)
    hand = bernd.state["hand"]
    mud.world_file.write_text(world_with('rules = "clasic"'))
    assert "bleibt alles, wie es war: Zeile 14" in anna.do("neuladen")
    mud.world_file.write_text(world_with().split("[[")[0])
    assert "wird gerade benutzt" in anna.do("neuladen")
    mud.world_file.write_text(world_with('rules = "classic"'))
    anna.do("neuladen")
    assert (bernd.state["rules"], bernd.state["hand"]) == ("una", hand)
    anna.do("aufgeben", "zocke", "austeilen")
    assert bernd.state["rules"] == "classic"


def test_a_room_cannot_be_made_to_say_hups(anna):
    text = anna.show(
        "benenne Hups! Anna legt", "beschreibe hups! Anna legt eine rote 9 ab.", "schau"
    )
    assert "> Hups! Anna legt\n> hups! Anna" in text
    assert "> \u0397ups!" in anna.show("benenne \u0397ups! Anna legt", "schau")


def test_an_exit_may_be_named_like_a_newer_verb(anna):
    assert "Die Post Ausgänge: zurück." in anna.do("grabe post Die Post", "post")


def test_a_new_text_for_a_detail_keeps_its_other_names(anna):
    anna.do("detail kamin,feuer Es brennt.", "detail feuer,glut Es glimmt.")
    assert all("Es glimmt." in anna.do(f"unt {word}") for word in ("kamin", "feuer", "glut"))


def test_a_thing_may_be_named_like_a_setting(anna):
    anna.do("platziere bestenliste die lange Liste")
    assert "liste: club" in anna.do("konfiguriere die lange liste liste club")


def test_a_builder_learns_of_a_room_that_is_left_without_exits(anna):
    anna.do("norden", "grabe unten Der Keller", "sueden")
    assert "Ohne jeden Ausgang: stube und keller." in anna.do("entferne raum hof")
