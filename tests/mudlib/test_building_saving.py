"""`weltspeichern` and `una export --output`, on files as people write them."""

import os

import pytest

from mudlib.building import rewriting, worldfile
from tests.harness import TYPES, world_with
from una import cli

COMMENTED = """\
# Unsere Welt
start = "stube"   # hier geht es los

# Der erste Raum
[rooms.Stube]
Name = "Die Stube"   # kurz halten
exits = { N = "hof", "tür" = "keller" }   # zwei Wege

# Der alte Tisch
[[rooms.Stube.objects]]
type = "una"
name = "der Alttisch"

# Der Rätseltisch
[[rooms.Stube.objects]]
type = "una"
name = "der Rätseltisch"
rules = "Classic"   # nicht ändern

[rooms.Stube.objects.position]
hands = [
    ["rote Fünf"],   # Anna
    ["blau 2"]
]
top = "rot 2"

# ---- Draußen ----

# Der Hof
[rooms.hof]
name = "Der Hof"

# Der Keller
[rooms.keller]
name = "Der Keller"

[rooms.stube.details]
# Was man sieht
"Ofen,Kacheln" = "Warm."
# Ende
"""
BUILDING = (
    "benenne Die gute Stube",
    "beschreibe Es ist spät.",
    "detail bank Hart.",
    "entferne alttisch",
    "konfiguriere rätseltisch zeiten zug=30",
    "platziere schild",
    "konfiguriere schild text Freitags | ab acht",
    "entferne raum hof",
    "grabe Geheimtür Der Club",
    "verstecke geheimtür",
)
SAVED = '''\
# Unsere Welt
start = "stube"   # hier geht es los

# Der erste Raum
[rooms.Stube]
Name = "Die gute Stube"   # kurz halten
exits = { "tür" = "keller", "Geheimtür" = "club" }   # zwei Wege
description = "Es ist spät."
hidden = ["Geheimtür"]

# Der Rätseltisch
[[rooms.Stube.objects]]
type = "una"
name = "der Rätseltisch"
rules = "Classic"   # nicht ändern
id = "stube-una-2"
timers = { turn = 30 }

[rooms.Stube.objects.position]
hands = [
    ["rote Fünf"],   # Anna
    ["blau 2"]
]
top = "rot 2"

[[rooms.Stube.objects]]
type = "schild"
id = "stube-schild"
text = """
Freitags
ab acht"""

# ---- Draußen ----

# Der Keller
[rooms.keller]
name = "Der Keller"

[rooms.stube.details]
# Was man sieht
"Ofen,Kacheln" = "Warm."
bank = "Hart."
# Ende

[rooms.club]
name = "Der Club"
description = ""
exits = { "zurück" = "stube" }
'''


def built_on(open_mud, content):
    mud = open_mud()
    mud.world_file.write_bytes(content)
    anna = mud.with_role("Anna", "admin")
    assert anna.do("neuladen") == "Die Welt ist neu geladen."
    anna.do(*BUILDING)
    return mud, anna


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (COMMENTED.encode(), SAVED.encode()),
        (COMMENTED.encode("cp1252"), SAVED.encode()),
        (COMMENTED.replace('"tür"', "tür").rstrip().encode(), SAVED.encode()),
        (COMMENTED.replace("\n", "\r").encode(), SAVED.encode()),
        (COMMENTED.encode("utf-8-sig"), SAVED.encode("utf-8-sig")),
        (
            COMMENTED.replace("\n", "\r\n").encode("utf-16"),
            SAVED.replace("\n", "\r\n").encode("utf-8-sig"),
        ),
    ],
    ids=["plain", "cp1252", "bare-umlaut", "cr", "bom", "notepad"],
)
def test_saving_keeps_comments_order_and_spelling(open_mud, content, expected):
    mud, anna = built_on(open_mud, content)
    assert "ist gespeichert" in anna.do("weltspeichern")
    assert mud.world_file.read_bytes().decode() == expected.decode()
    assert not mud.db.names("overlay")


@pytest.mark.parametrize(
    "rooms",
    [
        """rooms = { stube = { name = "S", exits = { norden = "hof" }, objects = [
            { type = "una", name = "der Alttisch" }, { type = "una", name = "der Rätseltisch" },
        ] }, hof = { name = "H" } }""",
        """[rooms]
        hof.name = "H"
        stube.name = "S"
        stube.exits.norden = "hof"
        stube.details = {}
        stube.objects = [
            { type = "una", name = "der Alttisch" },
            { type = "una", name = "der Rätseltisch", timers.call = 3 },
        ]""",
        """[[rooms.stube.objects]]
        type = "una"
        name = "der Alttisch"
        [rooms.stube.Exits]
        norden = "hof"
        [rooms.hof]
        name = '''H
        [rooms.x]'''
        [[rooms.stube.objects]]
        type = "una"
        name = "der Rätseltisch"
        [rooms.stube.objects.timers]
        [rooms . "stube"]
        name = "S"
        [rooms.stube.details]""",
    ],
    ids=["inline", "dotted", "scattered"],
)
def test_saving_works_however_the_tables_are_written(open_mud, rooms):
    mud, anna = built_on(open_mud, f'start = "stube"\n{rooms}'.encode())
    assert "ist gespeichert" in anna.do("weltspeichern")
    saved = worldfile.read(mud.world_file, TYPES, 10**6)
    assert saved.rooms == {room.id: room.spec for room in mud.world.rooms.values()}
    assert list(saved.objects) == ["stube-una-2", "stube-schild"]


def test_a_list_of_tables_within_an_object_keeps_its_other_entries():
    text = '[[things]]\nid = "a"\n\n# Eins\n[[things.cards]]\nname = "x"\n\n[[things]]\nid = "b"\n'
    old = {"things": [{"id": "a", "cards": [{"name": "x"}]}, {"id": "b"}]}
    new = {"things": [{"id": "a", "cards": [{"name": "x", "n": 2}, {"name": "y"}]}, {"id": "b"}]}
    assert rewriting.rewritten(text, old, new) == text.replace(
        '"x"\n', '"x"\nn = 2\n\n[[things.cards]]\nname = "y"\n'
    )


def test_saving_takes_up_edits_of_the_file_and_follows_a_link(mud, tmp_path):
    anna, real = mud.with_role("Anna", "admin"), tmp_path / "echt.toml"
    anna.do("benenne Stübchen")
    real.write_text(world_with().replace("Am Ofen", "Am Kamin"))
    real.chmod(0o640)
    mud.world_file.unlink()
    mud.world_file.symlink_to(real)
    assert "Stübchen Am Kamin" in anna.do("weltspeichern", "schau")
    assert mud.world_file.is_symlink() and real.stat().st_mode & 0o777 == 0o640
    assert "Stübchen" in real.read_text() and "Am Kamin" in real.read_text()


def test_a_save_that_fails_leaves_the_file_and_the_changes(mud, monkeypatch):
    anna = mud.with_role("Anna", "admin")
    anna.do("benenne Stübchen")
    mud.world_file.write_text("start = ")
    assert "kein gültiges TOML" in anna.do("weltspeichern")
    mud.world_file.write_text(world_with())
    files = set(mud.world_file.parent.iterdir())

    def full(handle):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    assert "nicht schreiben: No space left" in anna.do("weltspeichern")
    assert mud.world_file.read_text() == world_with() and "Name" in anna.do("änderungen")
    assert set(mud.world_file.parent.iterdir()) == files


def test_a_world_inside_a_package_is_not_written(mud):
    (mud.world_file.parent / "__init__.py").touch()
    answer = mud.with_role("Anna", "admin").do("benenne Stübchen", "weltspeichern")
    assert "una export --output" in answer and mud.world_file.read_text() == world_with()


def export(mud, target):
    arguments = ["--world", mud.world_file, "--data", mud.folder, "--output", target]
    return cli.run(["export", *map(str, arguments)])


def test_an_export_onto_the_world_file_keeps_its_comments(open_mud):
    mud, anna = built_on(open_mud, COMMENTED.encode())
    assert export(mud, mud.world_file) == 0
    assert mud.world_file.read_text().partition("\n")[2] == SAVED
    assert "keine Änderungen" in anna.do("neuladen", "änderungen")


def test_an_export_replaces_neither_a_database_nor_a_folder(mud, tmp_path, capsys):
    backup = tmp_path / "backup"
    assert cli.run(["backup", str(backup), "--data", str(mud.folder)]) == 0
    for target in (backup, tmp_path, mud.folder / "mud.sqlite3-wal", tmp_path / "no" / "welt"):
        assert export(mud, target) == 1 and str(target) in capsys.readouterr().err
    assert backup.read_bytes().startswith(b"SQLite")
