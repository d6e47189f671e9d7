import pytest
from hypothesis import given
from hypothesis import strategies as st

from mudlib import Decline, Refusal, fold
from una import catalogue, engine
from una.catalogue.options import forms
from una.engine.moves import LAY, THROW
from una.german.cardwords import phrase, words_for
from una.german.colours import COLOURS
from una.german.parsing import moveparser
from una.german.parsing.cardparser import FILLERS, read_card
from una.german.scene import Scene

HAND = (
    "rot 2, gruen aussetzen, rot +2, +4, farbwahl, rot richtungswechsel, blau 7, gelb 7, gruen 2 "
    "| blau 1, blau 3"
)


@pytest.mark.parametrize(
    ("line", "top"),
    [
        ("lege die rote Zwei", "rot 2"),
        ("leg 2 rot", "rot 2"),
        ("LEGEN ro2", "rot 2"),
        ("ulege 2ro", "rot 2"),
        ("lege rot 2 ab", "rot 2"),
        ("lege 2", "rot 2"),
        ("lege gruenes aussetzen", "gruen aussetzen"),
        ("lege grün aus", "gruen aussetzen"),
        ("lege gr", "gruen aussetzen"),
        ("lege PLUS 2", "rot +2"),
        ("lege plus vier", "+4"),
        ("lege die schwarze +4", "+4"),
        ("lege farb", "farbwahl"),
        ("ablegen den roten Richtungswechsel", "rot richtungswechsel"),
        ("lege rich", "rot richtungswechsel"),
    ],
)
def test_ways_to_type_a_card(table, line, top):
    anna, _ = table(HAND, "rot aussetzen")
    anna.do(line)
    assert anna.state["top"] == top


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("lege 7", "Welche meinst Du: blaue 7 oder gelbe 7?"),
        ("lege rot 8", "Du hast keine rote 8."),
        ("lege rot pferd", "Diese Karte kenne ich nicht."),
        ("lege +4 lila", "Zur Wahl: rot, gelb, grün oder blau."),
        ("lege", "Welche Karte?"),
        ("lege zweimal rot 2", "zwei gleiche Karten"),
        ("zieh e", "Du ziehst"),
        ("zie", "Wie bitte?"),
        ("ertappe", "Niemand sonst hat nur noch eine Karte."),
        ("ertappe olga", "So heißt hier niemand."),
        ("anfechten", "nichts, was Du anfechten könntest"),
        ("ablage", "Oben liegt eine rote 7."),
        ("dran", "Du bist dran."),
        ("passend", "Es passen: rote 2, rote +2"),
        ("komma", "Am Tisch geht"),
        ("lese regeln", "Die Regeln von Una"),
        ("spielregeln kürzel", "ro = rot"),
    ],
)
def test_answers(table, line, answer):
    anna, _ = table(HAND, "rot 7")
    assert answer in anna.do(line)


def test_every_starred_verb_of_the_rulebook_takes_a_u(table):
    anna, _ = table(HAND, "rot 7")
    verbs = (
        "komma kommandos st stand ka karten austeilen weitergeben kicke lege werfe einwerfe hand "
        "tausche wuensche ertappe ziehe aufgeben"
    )
    for verb in verbs.split():
        assert "Wie bitte" not in anna.do(f"u{verb}"), verb
    assert anna.state["phase"] == "over"


def all_rules():
    choice, _ = catalogue.sift("classic", reversed(forms("classic")))
    everything = [catalogue.spelt(*item) for item in choice.items()]
    return [*map(catalogue.build, catalogue.NAMES), catalogue.build("classic", everything)]


@pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.name)
def test_every_card_can_be_typed_as_it_is_named_spoken_or_printed(rules):
    for side, faces in enumerate(rules.sides):
        for face in set(faces.values()):
            assert face.name.isascii() and face.name == face.name.lower()
            printed = f"{COLOURS[face.colour].short} {words_for(face.kind).short}"
            spoken = " ".join(word for word in fold(phrase(face)).split() if word not in FILLERS)
            for typed in (face.name, printed, spoken):
                reading = read_card(rules, side, typed)
                assert reading is not None and face in reading.faces, typed


WORDS = st.sampled_from(
    [
        "rot",
        "gr",
        "+4",
        "5",
        "una",
        "uno",
        "aus",
        "zweimal",
        "flex",
        "/",
        "mit",
        "anna",
        "nicht",
        "pink",
        "2x",
        "ab",
        "ein",
    ]
) | st.text(max_size=6)


@given(
    st.sampled_from(all_rules()),
    st.sampled_from([LAY, THROW]),
    st.lists(WORDS, max_size=6),
    st.randoms(),
)
def test_any_words_give_a_held_card_or_a_reason(rules, verb, words, rng):
    seats = rules.seats[0]
    game = engine.deal(
        rules, rules.card_names[::-1][1::2] + rules.card_names[::-1][::2], seats, 0, rng
    )
    scene = Scene(game, ["Anna", "Bernd", "Clara", "Dieter", "Emma", "Fritz"][:seats], 1)
    try:
        move = moveparser.parse_play(scene, verb, fold(" ".join(words)).split())
    except (Refusal, Decline) as reason:
        assert str(reason)
    else:
        assert move.card in scene.view.hand


def test_a_suggested_line_has_its_umlauts(table):
    anna, _ = table("gruen 2, gelb 1, gelb 3 | blau 1, blau 3", "rot 2")
    assert "Möglich ist: lege grün 2 oder ziehe." in anna.do("lege gelb 1")


def test_a_marked_card_can_be_typed_as_a_long_hand_shows_it(table):
    anna, _ = table("rot 5, rot 5 speed, gelb 3 | blau 1, blau 3", "rot 2", rules="speed")
    assert "steht ' hinter jeder Karte" in anna.do("regel kuerzel")
    assert "Du legst eine rote 5 mit Speed ab." in anna.do("lege rot 5'")
