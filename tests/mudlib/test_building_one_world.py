"""The game and the file are one world: the later edit wins, and nothing vanishes unsaid."""

import json
import sys
import tomllib
from random import Random

import pytest
import tomlkit

from mudlib.building import validation, worldfile
from mudlib.building.steps import STEPS_KEPT
from mudlib.store.files import DataError
from tests.harness import TYPES, world_with
from una import cli

LAUBE = (
    "beschreibe Im Spiel beschrieben.",
    "detail bank Sie wackelt.",
    "grabe osten Die Laube",
    "osten",
    "beschreibe Wein rankt.",
    "detail wein Sauer.",
    "platziere una der Gartentisch",
    "konfiguriere gartentisch regeln classic",
    "westen",
)
NO_CHANGES = "Es gibt keine Änderungen: Es gilt, was in der Weltdatei steht."


@pytest.fixture
def anna(mud):
    return mud.with_role("Anna", "admin")


@pytest.fixture
def export(mud, tmp_path):
    def run(target=tmp_path / "export.toml"):
        arguments = ["--world", mud.world_file, "--data", mud.folder, "--output", target]
        assert cli.run(["export", *map(str, arguments)]) == 0
        return target.read_text()

    return run


def live(mud):
    return {room.id: room.spec for room in mud.world.rooms.values()}


def edit(mud, old, new):
    text = mud.world_file.read_text()
    assert old in text
    mud.world_file.write_text(text.replace(old, new))


@pytest.mark.parametrize("keeps_comments", [True, False])
def test_edits_of_an_export_apply(mud, anna, export, keeps_comments):
    anna.do(*LAUBE)
    text = export()
    mud.world_file.write_text(text if keeps_comments else tomlkit.dumps(tomllib.loads(text)))
    edit(mud, "Im Spiel beschrieben.", "In der Datei beschrieben.")
    edit(mud, "Die Laube", "Die Gartenlaube")
    edit(mud, "classic", "flip")
    edit(mud, 'wein = "Sauer."', 'reben = "Süß."')
    edit(mud, "Sie wackelt.", "Sie steht fest.")
    anna.do("neuladen")
    assert live(mud) == worldfile.read(mud.world_file, TYPES, 10**6).rooms
    assert anna.do("änderungen") == NO_CHANGES


def test_what_is_taken_out_of_an_export_again_is_gone(mud, anna, export):
    before, original = live(mud), mud.world_file.read_text()
    anna.do(*LAUBE)
    mud.world_file.write_text(export().splitlines()[0] + original)
    assert anna.do("neuladen") == "Die Welt ist neu geladen."
    assert live(mud) == before


def test_building_goes_on_while_an_export_is_edited(mud, anna, export):
    anna.do(*LAUBE)
    text = export()
    anna.do("beschreibe Noch später.", "osten", "benenne Die Weinlaube", "detail dach Dicht.")
    mud.world_file.write_text(text.replace("Wein rankt.", "Efeu rankt."))
    assert "Die Weinlaube Efeu rankt." in anna.do("neuladen", "schau")
    assert "Dicht. Die Stube Noch später." in anna.do("unt dach", "westen")


def test_an_export_from_another_server_takes_no_changes_away(mud, anna, export, open_mud):
    anna.do(*LAUBE)
    other = open_mud()
    admin = other.with_role("Bernd", "admin")
    admin.do("benenne Die andere Stube")
    other.world_file.write_text(export())
    assert "Die andere Stube Im Spiel beschrieben." in admin.do("neuladen", "schau")


def test_an_export_does_not_claim_what_it_passed_over(mud, anna, export, capsys):
    anna.do("norden", "beschreibe Gefegt.", "sueden", "benenne Stübchen")
    edit(mud, "hof", "garten")
    mud.world_file.write_text(export())
    assert "Raum hof (Beschreibung)" in capsys.readouterr().err
    anna.do("neuladen")
    edit(mud, "garten", "hof")
    anna.do("neuladen")
    assert mud.world.rooms["hof"].spec.description == "Gefegt."


def test_the_later_edit_wins_even_before_the_file_is_loaded(mud, anna, log):
    edit(mud, "Am Ofen wird gezockt.", "Erst die Datei.")
    anna.do("beschreibe Dann das Spiel.")
    edit(mud, "Die Stube", "Die Kammer")
    assert "Die Kammer Dann das Spiel." in anna.do("neuladen", "schau")
    edit(mud, "Erst die Datei.", "Wieder die Datei.")
    answer = anna.do("neuladen", "schau")
    assert "gilt jetzt bei: Raum stube: Beschreibung" in answer and "Wieder die Datei." in answer
    assert "Dann das Spiel." in log.text.splitlines()[-1]
    edit(mud, "Wieder die Datei.", "Erst die Datei.")
    mud.restart()
    assert "Erst die Datei." in mud.login("Anna").greeting


def test_timers_are_won_and_lost_one_by_one(mud, anna):
    anna.do("konfiguriere tisch zeiten zug=30 ruf=4")
    mud.world_file.write_text(world_with("timers = { call = 9, kick = 50 }"))
    anna.do("neuladen")
    assert mud.world.things["stube-una-1"].config["timers"] == {"turn": 30, "call": 9, "kick": 50}


def test_a_removed_room_comes_back_whole_when_the_file_edits_it(mud, anna):
    mud.world_file.write_text(world_with(more='[[rooms.hof.objects]]\ntype = "una"\n'))
    anna.do("neuladen", "entferne raum hof")
    assert anna.do("änderungen").endswith("Weltdatei: Raum hof entfernt (von Anna)")
    edit(mud, "Ein stiller Hof.", "Ein lauter Hof.")
    anna.do("neuladen")
    assert live(mud) == worldfile.read(mud.world_file, TYPES, 10**6).rooms


def test_a_removed_room_stays_away_until_the_file_makes_a_new_way_to_it(mud, anna):
    anna.do("entferne raum hof", "benenne Stübchen", "verwerfe stube", "neuladen")
    assert list(live(mud)) == ["stube"]
    edit(mud, 'norden = "hof"', 'norden = "hof", tor = "hof"')
    assert "Ausgänge: norden, tor." in anna.do("neuladen", "schau")


def test_renaming_a_room_in_the_file_says_what_it_hides(mud, anna, log):
    anna.do("norden", "grabe oben Der Boden", "platziere una der Hoftisch", "sueden")
    before = live(mud)
    edit(mud, "hof", "garten")
    for text in (anna.do("neuladen"), anna.do("änderungen"), log.text):
        assert "Raum hof (Ausgang oben): Diese id steht nicht mehr in der Weltdatei." in text
        assert "Ding hoftisch in hof (neu): Den Raum hof gibt es nicht mehr." in text
        assert "Raum boden (Ausgang unten): Den Raum hof gibt es nicht mehr." in text
    assert "Übergangen" not in anna.do("verwerfe hof", "neuladen")
    anna.do("rückgängig")
    edit(mud, "garten", "hof")
    anna.do("neuladen")
    assert live(mud) == before


def test_changes_are_listed_and_dropped_by_room(mud, anna):
    before = live(mud)
    anna.do(*LAUBE)
    assert anna.do("änderungen").endswith(
        "Raum stube Beschreibung, Detail bank und Ausgang osten (von Anna) "
        "Raum laube neu (von Anna) "
        "Ding gartentisch in laube neu (von Anna)"
    )
    assert "Ausgänge: norden." in anna.do("verwerfe Die Laube", "schau")
    anna.do("entferne tisch", "verwerfe stube", "entferne raum hof", "verwerfe hof")
    assert live(mud) == before and anna.do("änderungen") == NO_CHANGES


def test_a_removal_is_taken_back_after_saving_and_a_restart(mud, anna):
    anna.do(*LAUBE, "weltspeichern")
    before = live(mud)
    anna.do("entferne raum laube", "weltspeichern")
    assert "laube" not in mud.world_file.read_text()
    mud.restart()
    assert mud.login("Anna").do("rueckgaengig") == "Zurückgenommen: entferne raum laube"
    assert live(mud) == before


def test_taking_back_never_undoes_the_work_of_another(mud, anna):
    bernd = mud.with_role("Bernd", "builder")
    anna.do("benenne Stübchen", "grabe osten Die Laube", "beschreibe Von Anna.")
    bernd.do("beschreibe Von Bernd.", "osten", "platziere una", "westen")
    assert anna.do("rückgängig", "rückgängig").count("seither weitergebaut") == 2
    assert "Die Stube Von Bernd." in anna.do("rückgängig", "schau")
    assert mud.world.rooms["laube"].things


def test_a_step_that_is_refused_for_now_can_be_taken_back_later(mud, anna):
    anna.do("grabe osten Die Laube", "osten")
    assert "noch jemand: Anna" in anna.do("rückgängig")
    assert "Zurückgenommen" in anna.do("westen", "rückgängig") and "laube" not in mud.world.rooms


def test_only_the_last_steps_are_kept(mud, anna):
    anna.do(*(f"benenne Stube {number}" for number in range(STEPS_KEPT + 2)))
    assert "nichts geändert" in anna.do(*["rückgängig"] * (STEPS_KEPT + 1))
    assert mud.world.rooms["stube"].name == "Stube 1"


def test_a_new_thing_never_inherits_the_state_of_a_removed_one(mud, anna):
    anna.do("norden", "platziere una der Hoftisch", "zocke", "aufgeben", "entferne hoftisch")
    mud.db.save("state:una", "hoftisch", mud.db.load("state:una", "hoftisch") or {})
    assert "inspiziere hoftisch-2" in anna.do("platziere una der Hoftisch")


def random_line(rng, mud):
    way, room = rng.choice(["osten", "oben", "Tür", "norden"]), rng.choice(list(mud.world.rooms))
    word = rng.choice(["Eins", "Zwei", "Drei"])
    return rng.choice(
        [
            *(f"grabe {way} Raum {word}", f"verbinde {way} {room}", f"trenne {way}"),
            *(f"verstecke {way}", f"mitglieder {word}", "mitglieder aus", f"benenne {word}"),
            *(f"beschreibe {word * 30} {word}", f"detail ofen {word}", "detail ofen weg"),
            *("platziere una", "platziere schild", f"konfiguriere schild 1 text {word} | \"'\\"),
            *(
                f"konfiguriere tisch 1 zeiten zug={len(word)}0",
                "konfiguriere tisch 1 zeiten standard",
            ),
            *("entferne tisch 1", "entferne schild 1", f"entferne raum {room}", f"verwerfe {room}"),
        ]
    )


def unordered(rooms):
    documents = {key: room.document() for key, room in rooms.items()}
    for room in documents.values():
        room.get("objects", []).sort(key=lambda placed: placed["id"])
        room.get("hidden", []).sort()
    return documents


@pytest.mark.parametrize("seed", range(3))
def test_random_building_survives_saving_and_restarts_and_can_all_be_taken_back(mud, anna, seed):
    rng, original = Random(seed), unordered(live(mud))
    for _ in range(STEPS_KEPT):
        anna.do(f"springe {rng.choice(list(mud.world.rooms))}", random_line(rng, mud))
        built = unordered(live(mud))
        if rng.random() < 0.15:
            assert anna.do("weltspeichern", "änderungen").endswith(NO_CHANGES)
        elif rng.random() < 0.1:
            mud.restart()
            anna = mud.login("Anna")
        elif rng.random() < 0.2:
            assert anna.do("neuladen") == "Die Welt ist neu geladen."
        assert unordered(live(mud)) == built
        homes = {placed.id: key for key, room in live(mud).items() for placed in room.objects}
        assert homes == {thing.id: thing.room.id for thing in mud.world.things.values()}
    assert "weitergebaut" not in anna.do("springe stube", *["rückgängig"] * STEPS_KEPT)
    assert unordered(live(mud)) == original


def test_an_overlay_of_the_first_format_opens_whole(mud):
    rooms = {
        "hof": None,
        "stube": {"exits": {"norden": None, "tuer": "laube"}, "details": {"ofen": None}},
        "laube": {"dug": True, "name": "Die  Laube", "exits": {"zurueck": "stube"}},
        "keller": {"description": "Feucht."},
        "grube": None,
    }
    objects = {
        "stube-una-1": {"timers": {"turn": 30}, "rules": "Classic", "description": None},
        "tisch": {"room": "laube", "type": "una", "name": "", "fixed": True},
        "alt": {"room": "grube", "type": "una"},
        "weg": None,
    }
    mud.db.save("world", "overlay", {"rooms": rooms, "objects": objects})
    mud.world_file.write_text(world_with("timers = { call = 3 }"))
    for _ in range(2):
        mud.restart()
        stube, laube = live(mud).values()
        assert (stube.exits, stube.details) == ({"tuer": "laube"}, {})
        assert stube.objects[0].config == {"timers": {"call": 3, "turn": 30}, "rules": "classic"}
        assert (laube.name, laube.exits) == ("Die Laube", {"zurueck": "stube"})
        assert [(placed.id, placed.fixed) for placed in laube.objects] == [("tisch", True)]
    mud.world_file.write_text(world_with(more='[rooms.keller]\nname = "Keller"\ndescription = "x"'))
    mud.restart()
    assert live(mud)["keller"].description == "Feucht."


@pytest.mark.parametrize("body", ["{kaputt", "[1]", '{"rooms": {"hof": 3}}'])
@pytest.mark.parametrize(
    "row", [("world", "overlay"), ("overlay", json.dumps(["rooms", "hof", "name"]))]
)
def test_a_damaged_overlay_is_named_and_left_as_it_is(mud, anna, row, body):
    anna.do("benenne Stübchen")
    mud.db.write("INSERT INTO documents VALUES (?, ?, ?)", (*row, body))
    stored = mud.db.query("SELECT * FROM documents")
    with pytest.raises(DataError, match=f"in-game changes .* kind {row[0]} .* left untouched"):
        mud.restart()
    assert mud.db.query("SELECT * FROM documents") == stored


def test_while_nothing_can_be_stored_nothing_changes(mud, anna):
    anna.do("beschreibe Im Spiel.")
    edit(mud, "Am Ofen", "Am Kamin")
    before = live(mud)
    mud.db.query("PRAGMA query_only = ON")
    for line in ("grabe osten Die Laube", "rückgängig", "verwerfe stube", "neuladen"):
        assert "nichts speichern" in anna.do(line) and live(mud) == before
    mud.db.query("PRAGMA query_only = OFF")
    assert "Am Kamin" in anna.do("neuladen", "schau")


def wheel(rooms, hub="nabe"):
    text = 'start = "r0"\n[rooms.nabe]\nname = "Nabe"\n'
    for number in range(rooms):
        text += f'[rooms.r{number}]\nname = "Raum {number}"\nexits = {{ raus = "{hub}" }}\n'
    return text


def calls_during(action):
    calls = []
    sys.setprofile(lambda frame, event, _: calls.append(event))
    try:
        action()
    finally:
        sys.setprofile(None)
    return len(calls)


def test_an_edit_costs_the_same_in_a_large_world(open_mud):
    lines = ("beschreibe Neu.", "grabe oben Boden", "verbinde tür Raum 7", "platziere una")
    lines += ("konfiguriere tisch fest an", "entferne raum r9", "rückgängig", "verwerfe r0")
    costs = []
    for rooms in (10, 10, 300):
        anna = open_mud(wheel(rooms)).with_role("Anna", "builder")
        costs.append(calls_during(lambda anna=anna: anna.do(*lines)))
    assert costs[2] < costs[1] * 1.1


def test_a_misspelt_hub_is_compared_with_the_rooms_once(open_mud, monkeypatch):
    mud, asked = open_mud(wheel(100)), []
    anna = mud.with_role("Anna", "admin")
    monkeypatch.setattr(validation, "suggestion", lambda word, known: asked.append(word) or "")
    mud.world_file.write_text(wheel(100, "nahbe"))
    assert "Alle 100 Fehler" in anna.do("zeilen 0", "neuladen") and asked == ["nahbe"]


def test_a_deleted_builders_change_is_credited_to_nobody_else(mud, anna):
    anna.do("grabe osten Die Laube")
    mud.with_role("Bernd", "builder").do("grabe unten Das Loch")
    anna.do("lösche konto bernd wirklich")
    listed = anna.do("änderungen")
    assert "Ausgang unten (von Anna und einem gelöschten Konto)" in listed
    assert "Raum loch neu (von einem gelöschten Konto)" in listed


def test_a_setting_is_shown_as_it_is_typed(anna):
    assert anna.do("konfiguriere tisch zeiten zug=30 ruf=2,5").endswith("zeiten: zug=30 ruf=2,5.")
    assert "zug=30 ruf=2,5" in anna.do("inspiziere tisch")
    anna.do("platziere figur der Wirt")
    assert anna.do("konfiguriere wirt antwort bier: Kommt sofort!").endswith("Kommt sofort!")
    assert "!." not in anna.do("grafik aus", "inspiziere wirt")
