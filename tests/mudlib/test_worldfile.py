import pytest
from hypothesis import given
from hypothesis import strategies as st

from mudlib.building import worldfile
from mudlib.world.spec import WorldError
from tests.harness import TYPES, world_with

GOOD = world_with(
    'name = "der grüne Tisch"\nrules = "classic"\n'
    'options = ["stapeln=hoeher"]\ntimers = { call = 3 }',
    position=("gruen 5, +4 | blau 2, gelb aussetzen", "rot 2", "gelb 1"),
)


def problems(text):
    with pytest.raises(WorldError) as raised:
        worldfile.parse(text.encode(), TYPES)
    return [str(problem) for problem in raised.value.problems]


@pytest.mark.parametrize(
    "saved",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("cp1252"),
        GOOD.encode("utf-16"),
        GOOD.replace("\n", "\r\n").encode(),
        GOOD.replace("\n", "\r").encode(),
        GOOD.replace("ü", "u\u0308").encode(),
        GOOD.replace("sueden", "Süden").encode(),
        GOOD.replace("sueden", "Su\u0308den").encode(),
        GOOD.replace("sueden", '"SÜDEN"').replace("norden", "n").encode("cp1252"),
        GOOD.replace("rooms.stube", "Rooms.Stube")
        .replace('"hof"', '"Hof "')
        .replace("name", "Name")
        .encode(),
        GOOD.replace('"classic"', '"Classic"')
        .replace("stapeln=hoeher", "Stapeln = höher")
        .encode(),
        GOOD.replace("gruen 5", "Grüne Fünf")
        .replace('"una"', '"UNA"')
        .replace("call", "Call")
        .encode(),
        GOOD.replace(" = ", "\u00a0=\u00a0").encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_world(saved):
    assert worldfile.parse(saved, TYPES) == worldfile.parse(GOOD.encode(), TYPES)


def test_every_mistake_is_reported_at_once_with_place_and_suggestion():
    assert problems(
        """start = "stub"
[rooms.stube]
name = "Stube"
descripton = "x"
exits = { norden = "hoff" }
[[rooms.stube.objects]]
type = "una"
rules = "clasic"
[[rooms.stube.objects]]
type = "una"
rules = "classic"
options = ["stapeln=gleich", "stapeln=hoeher", "siebenull"]
[rooms.stube.objects.position]
hands = [["rot 0", "rot 0"], ["blau 22"]]
top = "rot 2"
[rooms.hof]
name = "Hof"
"""
    ) == [
        "Zeile 1, start: Den Raum „stub“ gibt es nicht. Meinst Du „stube“?",
        "Zeile 4, rooms.stube.descripton: Unbekannter Schlüssel „descripton“. Meinst Du "
        "„description“?",
        "Zeile 5, rooms.stube.exits.norden: Den Raum „hoff“ gibt es nicht. Meinst Du „hof“?",
        "Zeile 8, rooms.stube.objects[1].rules: Die Variante „clasic“ gibt es nicht. Meinst Du "
        "„classic“?",
        "Zeile 12, rooms.stube.objects[2].options: Die Optionen stapeln=gleich und "
        "stapeln=hoeher schließen einander aus. Nimm nur eine.",
        "Zeile 12, rooms.stube.objects[2].options: Die Option „siebenull“ gibt es nicht. Meinst "
        "Du „siebennull“?",
        "Zeile 14, rooms.stube.objects[2].position.hands: „rot 0“ gibt es nur einmal im Spiel. "
        "Nimm eine andere Karte.",
        "Zeile 14, rooms.stube.objects[2].position.hands: Die Karte „blau 22“ gibt es in Classic "
        "nicht. Meinst Du „blau 2“?",
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"classic"', "„classic“", "gerade Anführungszeichen"),
        ('"classic"', "classic", "kein gültiges TOML"),
        ('"Der Hof"', '"Der "alte" Hof"', "mitten im Text"),
        ('"Der Hof"', r'"Der Hof \o/"', "verdoppelt"),
        ('"Der Hof"', '"""Der Hof', "geschlossen"),
        ("call = 3", "call = 2,5", "einen Punkt"),
        ("call = 3", "\ncall = 3", "auf eine Zeile"),
        ('start = "stube"', '```toml\nstart = "stube"', "gehört nicht in die Datei"),
        ('"stapeln=hoeher"', '"geber"', "passt nicht zu Classic"),
        ('"una"', '"uno"', "Meinst Du „una“"),
        ("der grüne Tisch", "Tisch", "der, die oder das"),
        ("call = 3", "call = -1", "Sekunden"),
        ("call = 3", "call = nan", "Sekunden"),
        ("call = 3", "cal = 3", "Meinst Du „call“"),
        ("timers = { call = 3 }", 'fixed = "ja"', "true oder false"),
        ("[[rooms.stube.objects]]", "[rooms.stube.objects]", "doppelten Klammern"),
        ('norden = "hof"', 'norden = "hof", Norden = "hof"', "doppelt"),
        ('norden = "hof"', 'i = "hof"', "ist ein Befehl"),
        ('start = "stube"', "", "Startraum fehlt"),
        ('name = "Die Stube"', 'name = "Stube"\nmembers = []', "Im Startraum kommen alle an"),
        ('name = "Der Hof"', 'name = "Hof"\nmembers = "Anna"', "Liste von Texten"),
        ('name = "Der Hof"', 'name = "Hof"\nmembers = ["Anna, Bernd"]', "jeden einzeln"),
        ('name = "Der Hof"', 'name = "Hof"\nhidden = ["suden"]', "Meinst Du „sueden“"),
        ('top = "rot 2"', "", "Startkarte fehlt"),
        ('"gruen 5", "+4"', "", "Hand ist leer"),
        ("gruen 5", "gruen", "nicht eindeutig"),
        ('"rot 2"', "[" * 2000, "zu tief"),
    ],
)
def test_a_mistake_names_its_cause(old, new, cause):
    assert cause in " ".join(problems(GOOD.replace(old, new)))


def test_the_size_of_the_file_is_limited(tmp_path):
    (tmp_path / "world.toml").write_text(GOOD)
    with pytest.raises(WorldError, match="größer als die erlaubten 100 Bytes"):
        worldfile.read(tmp_path / "world.toml", TYPES, 100)


VALUES = [
    "1",
    "-1.5",
    "true",
    '""',
    '"ü"',
    "[]",
    "[[]]",
    "[1]",
    "{}",
    "{ a = 1 }",
    "[{}]",
    "2020-01-01",
    "inf",
]


@given(st.data())
def test_any_damage_gives_a_world_or_a_message(data):
    lines = GOOD.splitlines()
    for index in data.draw(st.lists(st.integers(0, len(lines) - 1), min_size=1, max_size=3)):
        key = lines[index].partition("=")[0]
        lines[index] = data.draw(
            st.sampled_from([f"{key}= {value}" for value in VALUES]) | st.text(max_size=12)
        )
    try:
        spec = worldfile.parse("\n".join(lines).encode(), TYPES)
    except WorldError as error:
        assert error.problems and all(problem.message for problem in error.problems)
    else:
        assert spec.start in spec.rooms


def test_a_room_keeps_its_members_and_the_spelling_of_its_exits():
    club = """
[rooms.club]
name = "Club"
members = ["Jürgen", "Anna", "anna"]
exits = { Süden = "hof", Geheimtür = "stube" }
hidden = ["GEHEIMTUER"]
"""
    room = worldfile.parse(world_with(more=club).encode(), TYPES).rooms["club"]
    assert room.member_keys == {"juergen", "anna"} and room.hidden == {"geheimtuer"}
    assert [room.spelled(way) for way in room.exits] == ["sueden", "Geheimtür"]
