"""A club without Python: members, hidden exits, a sign, a board on the wall and a figure."""

from random import Random

import pytest

from mudlib import Setting, Thing
from mudlib.building import worldfile
from mudlib.things import Sign
from mudlib.world.spec import WorldError
from tests.harness import PASSWORD, TYPES, play_out, world_with
from una import cli


def with_object(kind, keys="", table=""):
    return world_with(table, more=f'[[rooms.stube.objects]]\ntype = "{kind}"\n{keys}')


def test_members_and_hidden_exits_are_set_in_the_game(mud):
    anna, bernd, clara = mud.with_role("Anna", "builder"), mud.login("Bernd"), mud.login("Clara")
    anna.do("grabe Geheimtür Der Club", "verstecke geheimtuer", "geheimtür")
    assert "Ausgänge: norden." in clara.do("schau") and "Der Club" in clara.do("geheimtür")
    answer = anna.do("mitglieder bernd, Dora")
    assert "nur Bernd, Dora und Baumeister" in answer and "Für Dora gibt es noch kein" in answer
    assert "Die Stube" in clara.read() and "Der Club" not in clara.do("geheimtür")
    assert "Der Club" in bernd.do("geheimtür")
    assert "kein Mitglied" in anna.do("mitglieder clara weg")
    assert "So geht es" in anna.do("mitglieder weg")
    assert "nur Bernd, Dora und Baumeister" in anna.do("mitglieder emil", "mitglieder emil aus")
    assert "nur Dora und Baumeister" in anna.do("mitglieder bernd weg")
    assert "Die Stube" in bernd.read()
    anna.do("mitglieder aus", "zurück", "verstecke geheimtür aus")
    assert "Ausgänge: norden, Geheimtür. Der Club" in clara.do("schau", "geheimtür")


def test_a_sign_keeps_its_lines(open_mud):
    mud = open_mud(with_object("schild", 'text = """\n Freitags\n   ab acht.\n\n Der Wirt\n"""'))
    anna = mud.with_role("Anna", "builder")
    lines = [line.rstrip() for line in anna.show("lies schild").splitlines()]
    assert lines == ["Auf dem Schild steht:", "  Freitags", "    ab acht.", "", "  Der Wirt"]
    anna.do("konfiguriere schild text Heute | Ruhetag")
    assert anna.show("lies das schild") == "Auf dem Schild steht:\n  Heute\n  Ruhetag\n"


def test_the_wall_shows_a_board(open_mud):
    mud = open_mud(with_object("bestenliste", 'board = "Una"'))
    anna, bernd = mud.deal(2)
    assert "noch leer" in anna.do("lies bestenliste")
    result = play_out([anna, bernd], Random(1))
    (winner,), (points,) = result["winners"], result["points"].values()
    assert f"1. {winner} {points} 1 1" in anna.do("lies bestenliste")
    spoken = anna.do("grafik aus", "lies bestenliste")
    assert f"Platz 1: {winner}, {points} Punkte, ein Sieg in einer Runde." in spoken


def test_a_figure_talks_now_and_then_but_never_during_a_round(open_mud):
    keys = 'name = "die Wirtin"\nlines = ["Bier?", "Wein?"]\ninterval = 10'
    mud = open_mud(with_object("figur", keys))
    onlooker = mud.login("Clara")
    mud.wait(100)
    said = [line.removeprefix("Die Wirtin sagt: ") for line in onlooker.screen().splitlines()]
    assert 10 <= len(said) <= 20 and set(said[::2]) | set(said[1::2]) == {"Bier?", "Wein?"}
    assert len(set(said[::2])) == 1
    anna, _ = mud.deal(2)
    onlooker.read()
    mud.wait(100)
    assert "Wirtin" not in onlooker.read()
    anna.do("aufgeben")
    mud.wait(10)
    assert "Die Wirtin sagt" in onlooker.read()
    assert "nicht wegtragen" in onlooker.do("nimm wirtin")


def test_a_figure_placed_in_the_game_talks_at_once_and_rests_in_an_empty_room(mud):
    anna = mud.with_role("Anna", "builder")
    anna.do("platziere figur der Wirt", "konfiguriere wirt sprüche Prost! | Zum Wohl!")
    mud.wait(180)
    assert "Der Wirt sagt: " in anna.read()
    anna.do("norden")
    mud.wait(180)
    assert not mud.world.things["wirt"]._timers


@pytest.mark.parametrize(
    ("kind", "keys", "cause"),
    [
        ("schild", "text = 3", "Hier gehört ein Text"),
        ("schild", r'text = "\u001b[2J"', "Steuerzeichen U+001B"),
        ("bestenliste", "board = []", "Name einer Liste"),
        ("figur", 'lines = "Bier?"', "Liste von Texten"),
        ("figur", r'lines = ["\u0007"]', "Steuerzeichen"),
        ("figur", "interval = 0", "Nenne Sekunden"),
    ],
)
def test_a_mistake_names_its_cause(kind, keys, cause):
    with pytest.raises(WorldError) as raised:
        worldfile.parse(with_object(kind, keys).encode(), TYPES)
    assert cause in str(raised.value)


class Shield(Thing):
    default_name = "der Schild"
    settings = (Setting("weight"),)


def test_what_was_stored_under_another_name_opens_once_an_entry_point_has_it(open_mud):
    mud = open_mud(
        with_object("schild", "weight = 3"), types={"schild": Shield, "mudlib-schild": Sign}
    )
    mud.with_role("Anna", "builder").do(
        "platziere mudlib-schild die Tafel", "konfiguriere tafel text Hallo"
    )
    mud.restart()
    assert "Hallo" in mud.guest().do("lies tafel")


def test_all_that_the_first_room_names_can_be_examined(open_mud):
    guest = open_mud(cli.SHIPPED_WORLD.read_text()).guest()
    nouns = "Kachelofen Holz Stammtisch Kartenspiel Theke Wirtin Gläser Lernecke Saal Hof"
    for noun in (*nouns.split(), "Tafel", "Bestenliste"):
        assert noun in guest.greeting and "siehst Du hier nicht" not in guest.do(f"unt {noun}")


@pytest.mark.parametrize("by_admin", [False, True])
def test_a_deleted_members_name_opens_no_door(open_mud, by_admin):
    mud = open_mud(world_with().replace("[rooms.hof]", '[rooms.hof]\nmembers = ["anna", "Bernd"]'))
    anna, olga = mud.login("Anna"), mud.with_role("Olga", "admin")
    assert "Der Hof" in anna.do("n")
    if by_admin:
        olga.do("lösche konto anna wirklich")
    else:
        anna.do("konto löschen", PASSWORD)
    assert olga.do("änderungen").endswith("Raum hof Mitglieder")
    mud.restart()
    assert "geschlossene Gesellschaft" in mud.login("Anna").do("n")
    assert "Der Hof" in mud.login("Bernd").do("n")


def test_a_feeling_can_be_meant_for_a_figure(open_mud):
    anna = open_mud(with_object("figur", 'name = "der alte Wirt"')).login("Anna")
    assert anna.do("nicke dem wirt zu") == "Du nickst dem alten Wirt zu."
    assert anna.do("grinse den alten wirt an") == "Du grinst den alten Wirt an."


def test_a_former_member_plays_the_round_out_and_then_goes(open_mud):
    mud = open_mud(world_with(more='[[rooms.hof.objects]]\ntype = "una"'))
    olga, players = mud.with_role("Olga", "admin"), [mud.login("Anna"), mud.login("Bernd")]
    away = mud.login("Clara")
    for client in players:
        client.do("n", "zocke")
    players[0].do("austeilen")
    away.do("n", "zocke")
    away.drop()
    olga.do("n", "mitglieder bernd")
    assert "hinausbegleitet" in mud.login("Clara").greeting
    assert play_out(players, Random(1))["winners"]
    answer = players[0].do("sag Geheimnis")
    assert "hinausbegleitet" in answer and "Geheimnis" not in answer
    assert [player["name"] for player in players[1].state["players"]] == ["Bernd"]
