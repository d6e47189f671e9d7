"""A move can be typed as the rulebooks word it, and what is printed is good German."""

import re
from random import Random

import pytest

from tests.harness import play_one, world_with
from una import catalogue
from una.german.cardwords import words_for

HANDS = "rot 5, rot 9, una, farbwahl, gelb 1 | rot 5, blau 2, blau 3 | gruen 2, gruen 3"
# What is typed first, who types then, the plain line, and its other wordings.
WAYS = [
    (
        (),
        0,
        "lege rot 5",
        [
            "lege die rote 5 auf den Stapel",
            "spiele rot 5 aus",
            "lege meine rote 5 auf den Ablagestapel ab",
            "leg rot 5 in die Mitte",
        ],
    ),
    ((), 0, "ziehe", ["ziehe eine Karte", "ziehe eine Karte vom Kartenstapel"]),
    ((), 0, "ziehe", ["karte ziehen", "Eine Karte nehmen!", "nimm eine Karte", "nimm karte"]),
    (
        ("lege rot 5",),
        1,
        "werfe rot 5",
        ["werfe die Karte ein", "wirf rot 5 dazwischen", "werfe meine rote 5 auf den Stapel"],
    ),
    (
        ("lege rot 9",),
        1,
        "hand",
        [
            "lege hand auf den stapel",
            "lege die Hand schnell auf den Kartenstapel",
            "hand auf den Stapel",
            "lege meine Hand",
            "schlage auf den Stapel",
        ],
    ),
    (
        ("lege una",),
        0,
        "tausche mit bernd",
        [
            "tausche karten mit bernd",
            "tausche meine Hand mit Bernd",
            "tausche mit Bernd die Karten",
        ],
    ),
    (("lege farbwahl",), 0, "wuensche blau", ["wünsche mir die Farbe Blau", "wünsche bitte blau"]),
    ((), 0, "lege una bernd", ["lege una und tausche die Karten mit Bernd"]),
]


@pytest.mark.parametrize(("before", "who", "plain", "others"), WAYS)
def test_each_wording_makes_the_same_move(table, before, who, plain, others):
    def outcome(line):
        clients = table(HANDS, "rot 2", "gelb 7")
        clients[0].do(*before)
        unmoved = clients[who].state
        said = clients[who].do(line)
        assert clients[who].state != unmoved, said
        return said, clients[who].state["hand"]

    assert [outcome(line) for line in others] == [outcome(plain)] * len(others)


@pytest.mark.parametrize("line", ["tausche mit xaver", "ertappe xaver"])
def test_a_list_of_names_never_offers_the_typist(table, line):
    anna, *_ = table(HANDS, "rot 2")
    assert anna.do("lege una", line).endswith("Zur Wahl: Bernd oder Clara.")


def test_an_empty_list_is_not_offered(mud):
    (anna,) = mud.seat(1)
    assert "Zur Wahl" not in anna.do("kicke xaver", "weitergeben xaver", "bot weg xaver")


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_regel_draws_the_card_that_was_asked_for(open_mud, name):
    anna = open_mud(world_with(f'rules = "{name}"')).login("Anna")
    anna.do("zeilen aus")
    for face in catalogue.build(name).faces.values():
        short = words_for(face.kind).short
        shown = anna.show(f"regel {face.name}")
        assert f"{short}|" in shown and "Tippe dafür" not in shown, face.name


def test_a_home_made_card_keeps_its_spelling(open_mud):
    cards = "".join(
        f'[[rooms.stube.objects.cards]]\nname = "{name}"\ncolour = "bunt"\ncopies = 4\n'
        for name in ("der König", "das Feuer", "die Glückströte")
    )
    clients, rng = open_mud(world_with('rules = "classic"', more=cards)).deal(2), Random(3)
    text = clients[0].do("zeilen aus", "regel", "regel könig")
    assert "|  könig|" in clients[0].show("regel könig")
    clients[0].do("breite 40")
    while clients[0].state["phase"] == "playing":
        text += clients[0].do("karten", "tipp", "lege xyz") + play_one(clients, rng)[2]
    assert "König" in text
    assert re.findall(r"(?i)koenig|glueck|feür", text) == []


@pytest.mark.parametrize(
    "verb",
    [
        "ziehe",
        "passe",
        "anfechten",
        "una",
        "hand",
        "karten",
        "ablage",
        "passend",
        "dran",
        "stand",
        "kommandos",
    ],
)
def test_a_verb_that_needs_no_words_swallows_none(table, verb):
    anna, *_ = table(HANDS, "rot 2")
    before = anna.state
    assert "Mit „quatsch“ kann ich hier nichts anfangen." in anna.do(f"{verb} bitte quatsch")
    assert anna.state == before


def test_questions_in_everyday_words_get_the_verbs_answer(table):
    anna, bernd, _ = table(HANDS, "rot 2")
    for verb, *others in (
        ("dran", "wer ist dran", "Wer ist jetzt am Zug?", "bin ich dran?"),
        ("karten", "meine karten", "was habe ich", "zeig mir meine Hand"),
        ("passend", "was passt", "was kann ich legen?"),
        ("ablage", "was liegt oben", "welche Farbe gilt?"),
    ):
        assert {anna.do(line) for line in others} == {anna.do(verb)}
    assert bernd.do("karte ziehen") == bernd.do("ziehe")


def test_a_move_in_the_first_person_is_pointed_to_and_nobody_hears_it(table):
    anna, bernd, _ = table(HANDS, "rot 2")
    bernd.read()
    for move in ("ziehe", "lege rote +2"):
        assert anna.do(f"ich {move}") == f"Mit „ich“ davor ist das kein Zug. Tippe: {move}"
    assert not bernd.read()
    for emote in ("legt eine rote 9 ab.", "lege eine rote 9 ab.", "zieht die Brauen hoch."):
        anna.do(f"ich {emote}")
        assert f"Anna {emote}" in bernd.read()


@pytest.mark.parametrize("verb", ["zocke", "abheben", "verlauf", "gastcode", "mische"])
def test_between_rounds_no_word_is_swallowed_either(mud, verb):
    guest = mud.guest()
    plain = guest.do("zocke") and guest.do(verb)
    said = guest.do(f"{verb} quatsch")
    assert said != plain and re.search("quatsch|Wie viele Zeilen|gastcode \\[neu", said)


def test_a_second_use_is_shown_without_the_mark_and_can_be_typed_so(table):
    anna, _ = table("blau 1, blau 1 flexkarte, gelb 3 | blau 2, gruen 2", "rot 5", rules="flex")
    assert anna.do("tipp").startswith("Tipp: lege flex blau 1.")
    anna.do("lege flex blau 1")
    assert sorted(anna.state["hand"]) == ["blau 1", "gelb 3"]
