import re

import pytest

from tests.german.test_typing import all_rules
from tests.harness import world_with
from una import catalogue
from una.german.words import words_of

THIRTY = ", ".join(f"{c} {n}" for n in (*range(8),) for c in ("blau", "rot", "gruen", "gelb"))


def test_karten_draws_the_top_card_and_the_sorted_hand_with_playable_cards_marked(table):
    anna, _ = table("+4, blau 7, rot aussetzen | blau 1, blau 3", "rot 2")
    assert anna.show("ka").splitlines()[7:] == [
        "Deine Hand (3):",
        ".-------. .-------. .-------.",
        "|rot    | |blau   | |schwarz|",
        "| .---. | |  ___  | |       |",
        "| | / | | |    /  | |  +|_| |",
        "| '---' | |   /   | |     | |",
        "|    aus| |      7| |     +4|",
        "'-------' '-------' '-------'",
        " *passt*             *passt*",
    ]
    assert "\x1b[1;34m|blau   |\x1b[0m" in anna.show("farbe an", "karten")
    assert anna.show("grafik aus", "karten").splitlines()[1:] == [
        "Oben liegt eine rote 2.",
        "Du bist dran.",
        "Du hast 3 Karten.",
        "Rot: Aussetzen.",
        "Blau: 7.",
        "Schwarz: +4.",
        "Es passen: rotes Aussetzen, +4.",
    ]


@pytest.mark.parametrize("settings", [[], ["zeichensatz ascii"], ["breite 40"]])
def test_a_large_hand_is_drawn_whole_and_aligned(table, settings):
    anna, _ = table(f"{THIRTY} | blau 9, blau 9", "rot 9")
    lines = anna.show(*settings, "karten").splitlines()
    assert sum(line.count(".-------.") for line in lines) == 33
    assert max(map(len, lines)) <= 78
    assert all(len(part) == 7 for line in lines[-20:] for part in re.findall(r"\|(\w+ *)\|", line))


@pytest.mark.parametrize("settings", [[], ["grafik aus", "kurz aus"], ["zeichensatz ascii"]])
def test_even_with_a_large_hand_and_a_debt_a_turn_takes_three_lines(table, settings):
    anna, bernd = table(f"rot +2, gelb 8, gelb 8 | {THIRTY}", "rot 9")
    bernd.do(*settings)
    anna.do("lege rot +2")
    assert len(bernd.screen().splitlines()) == 1 + 3


def test_bilder_shows_the_art_on_every_turn(table):
    anna, bernd = table("rot 5, gelb 8, gelb 8 | rot 1, rot 3", "rot 9")
    bernd.do("bilder an")
    anna.do("lege rot 5")
    assert "*passt*" in bernd.read()


def test_every_picture_fits_its_card():
    cards = {name: card for rules in all_rules() for name, card in words_of(rules).cards.items()}
    for name, words in cards.items():
        rows = words.picture.split(";") if words.picture else [words.short] * 3
        assert len(rows) == 3 and max(map(len, [*rows, words.short])) <= 7, name


@pytest.mark.parametrize(
    ("keyword", "facts"),
    [
        ("Start", ["2 bis 10", "austeilen 5 bis austeilen 9"]),
        ("Kuerzel", ["gr = grün", "rich = Richtungswechsel"]),
        ("Aufgeben", ["weitergeben NAME"]),
        ("Rauskicken", ["2 Minuten"]),
        ("Kommandos", ["[ein]werfe", "hand"]),
        ("0", [".-------.", "4-mal im Spiel", "15 Punkte"]),
        ("1-8", ["64-mal im Spiel (jede 2-mal je Farbe)"]),
        ("5", ["Zahlen 1-8"]),
        ("9", ["Hups!", "15 Punkte"]),
        ("+2", ["8-mal", "20 Punkte"]),
        ("+4", ["4-mal", "70 Punkte"]),
        ("Aussetzen", ["setzt aus", "20 Punkte"]),
        ("Richtungswechsel", ["dreht sich um"]),
        ("Farbwahl", ["50 Punkte"]),
        ("Una", ["tausche nicht", "50 Punkte"]),
        ("flip +5", ["5 Karten ziehen"]),
        ("quatsch", ["rauskicken", "1-8"]),
    ],
)
def test_excerpts_of_una(mud, keyword, facts):
    text = mud.guest().do(f"regel {keyword}")
    assert all(fact in text for fact in facts), text
    assert "Die Regeln von" not in text


@pytest.mark.parametrize("rules", all_rules(), ids=lambda rules: rules.name)
def test_every_card_option_and_listed_keyword_has_an_excerpt(open_mud, rules):
    guest = open_mud(world_with(f'rules = "{rules.name}"\noptions = {list(rules.options)}')).guest()
    listed = guest.do("regel quatsch").split("Es gibt: ")[1].rstrip(".").split(", ")
    kinds = {face.kind.name for face in rules.faces.values()}
    for keyword in (*listed, *kinds, *(offer.name for offer in catalogue.offers(rules))):
        text = guest.do(f"regel {keyword}")
        assert "kenne ich nicht" not in text and "Die Regeln von" not in text, keyword
    deck = guest.do("regel deck")
    copies = sum(map(int, re.findall(r"(\d+)-mal im Spiel", deck))) + deck.count("einmal im Spiel")
    assert not re.search(r"\b1-mal", deck)
    assert copies == len(rules.deck) * len(rules.sides)


def test_the_rules_follow_what_is_switched_on(mud):
    (anna,) = mud.seat(1)
    anna.do("variante classic")
    assert "Ohne besondere Wirkung" in anna.do("regel 7") and "(aus)" in anna.do("regel siebennull")
    assert "vorläufig" not in anna.do("regel deck")
    anna.do("option siebennull", "option stack")
    assert "tauschen" in anna.do("regel 7") and "(an)" in anna.do("regel siebennull")
    assert "124 Karten. Die genaue Verteilung der Zusatzkarten ist nicht veröffentlicht" in anna.do(
        "regel deck"
    )
