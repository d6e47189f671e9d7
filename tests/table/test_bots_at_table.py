import re
from random import Random

import pytest

from tests.harness import pick_move, world_with
from tests.table.evenings import timers_of_things
from una import catalogue
from una.cli import SHIPPED_WORLD


def against_bots(open_mud, hands, rules="una", level="zufall", seed=1, options=()):
    settings = f'rules = "{rules}"\noptions = {list(options)}'
    mud = open_mud(world_with(settings, position=(hands, "rot 2")), seed=seed)
    anna = mud.login("Anna")
    anna.do(*[f"bot {level}"] * hands.count("|"), "austeilen")
    return anna


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_one_person_following_tips_finishes_a_round_against_all_levels(open_mud, name):
    mud = open_mud(world_with(f'rules = "{name}"'))
    anna, text = mud.guest(), ""
    anna.do(
        *["bot zufall", "bot", "bot stark", "bot", "bot"][
            : max(catalogue.build(name).seats[0] - 1, 3)
        ],
        "austeilen",
    )
    while anna.state["phase"] == "playing":
        text += anna.read()
        if tip := anna.state["moves"] and re.search(r"Tipp: (.+?)\. \w.+\.", anna.do("tipp")):
            before = anna.state
            anna.do(tip[1])
            assert anna.state is not before, tip[0]
        else:
            mud.wait(1)
    assert anna.state["result"]["winners"] and "Zeit" not in text


def test_adding_and_removing_bots(mud):
    anna = mud.guest()
    assert "bot zufall, bot normal oder bot stark" in anna.do("bot genial")
    anna.do("bot", "bot stark", "bot weg berta")
    assert f"{anna.name} und Bot-Carl (stark)" in anna.do("stand")
    assert "spielt gerade mit" in anna.do("austeilen", "bot weg")


@pytest.mark.parametrize("line", ["aufgeben", "weitergeben bot", "ende"])
def test_when_the_last_person_leaves_the_round_ends(mud, line):
    anna = mud.login("Anna")
    anna.do("bot", "bot", "austeilen", line)
    assert "Una, frei" in mud.guest().greeting
    mud.wait(600)
    assert not timers_of_things(mud)


def test_fetching_a_bot_says_what_comes_next(open_mud):
    anna = open_mud(world_with('rules = "teams"')).guest()
    assert "Es fehlen noch 2 Leute." in anna.do("bot")
    assert "Eine Person fehlt noch." in anna.do("bot")
    assert "Los geht es mit: austeilen" in anna.do("bot")
    assert "Bot-Emil spielt ab der nächsten Runde mit." in anna.do("austeilen", "bot")


def test_a_tip_does_not_praise_a_black_card_where_all_are_black(table):
    anna, _ = table("joker, richtungswechsel, joker | joker, joker", "joker", rules="allwild")
    tip = anna.do("tipp")
    assert "Tipp: lege" in tip and "schwarze" not in tip


def test_a_bot_takes_over_a_seat(mud):
    anna, bernd = mud.deal(2)
    bernd.do("weitergeben bot stark")
    mud.wait(3)
    assert "Bot-Berta übernimmt für Bernd." in anna.read()
    assert anna.counts != [7, 7]


@pytest.mark.parametrize("seed", range(5))
def test_in_a_timed_window_bots_act_only_in_its_last_third(open_mud, seed):
    anna = against_bots(open_mud, "rot 5, gelb 1 | blau 1, blau 3, blau 4", "classic", seed=seed)
    anna.do("lege rot 5")
    anna.mud.wait(2.5 * 2 / 3)
    assert anna.counts[0] == 1
    anna.mud.wait(2.5 / 3)
    assert anna.counts[0] == 3


@pytest.mark.parametrize("seed", range(5))
def test_a_typing_person_can_slap_and_call_before_the_bots(open_mud, seed):
    anna = against_bots(open_mud, "rot 9, gelb 1 | blau 1, blau 3 | gruen 1, gruen 3", seed=seed)
    anna.do("lege rot 9")
    anna.mud.wait(1.9)
    anna.do("hand")
    anna.mud.wait(3)
    assert "Du rufst: Una!" in anna.do("una")
    assert sum(anna.counts) == 7 and anna.counts[0] == 1


def test_bots_throw_in(open_mud):
    anna = against_bots(open_mud, "rot aussetzen, gelb 1, gelb 3 | rot aussetzen, blau 3, blau 4")
    anna.do("lege rot aus")
    anna.mud.wait(1.9)
    assert anna.counts == [2, 3]
    anna.mud.wait(1.7)
    assert "Bot-Berta wirft ein rotes Aussetzen ein." in anna.read()


@pytest.mark.parametrize(
    ("level", "slips"), [("normal", True), ("stark", False), ("zufall", False)]
)
def test_only_the_normal_bot_sometimes_forgets_and_falls_for_a_bluff(open_mud, level, slips):
    anna = against_bots(
        open_mud, "rot 5, gelb 1, gelb 3 | rot 1, blau 3 | gruen 6, gruen 7, gruen 8", level=level
    )
    fooled = forgot = 0
    for _ in range(30):
        anna.do("ich legt eine rote 9 ab.")
        anna.mud.wait(3)
        fooled += "Reingefallen" in anna.read()
        anna.do("abbrechen")
        anna.do("austeilen", "lege rot 5")
        anna.mud.wait(10)
        forgot += "Bot-Berta ruft" not in anna.read()
        anna.do("abbrechen")
        anna.do("austeilen")
    assert (0 < fooled < 30, 0 < forgot < 30) == (slips, slips) and (slips or fooled == forgot == 0)


@pytest.fixture
def tavern(open_mud):
    return open_mud(SHIPPED_WORLD.read_text())


def test_two_newcomers_take_the_lesson_at_once(tavern):
    learners = [tavern.guest(), tavern.guest()]
    texts, typed = [learner.show("osten", "zocke") for learner in learners], []
    assert "Das ginge auch" in learners[0].do("ziehe") and "passt nicht" in learners[0].do(
        "lege grün 1"
    )
    while "Gewonnen" not in texts[0]:
        typed.append(re.findall(r"Tippe: (.+)", texts[0])[-1])
        texts = [learner.show(typed[-1]) for learner in learners]
    assert {line.split()[0] for line in typed} == {
        "lege",
        "ziehe",
        "wünsche",
        "werfe",
        "hand",
        "una",
        "ertappe",
    }
    assert "Gewonnen" in texts[1] and tavern.world.engagements == {}


def test_the_lesson_can_be_played_from_its_moves(tavern):
    learner, rng = tavern.guest(), Random(1)
    learner.do("o", "zocke")
    text = ""
    while learner.state["phase"] == "playing":
        text = learner.do(pick_move(learner.state["moves"], rng))
    assert "Gewonnen" in text


def test_the_tavern_has_a_place_for_every_rule_set(tavern):
    guest = tavern.guest()
    assert "tippe zocke" in guest.greeting and "Die Regeln stehen fest" in guest.do("unt tisch")
    assert "nicht wegtragen" in guest.do("nimm tisch")
    tables = [thing for thing in tavern.world.things.values() if hasattr(thing, "host")]
    assert {table.rules.name for table in tables} == set(catalogue.NAMES)
    timed = [table.host.sitting.seconds["call"] for table in tables if table.rules.calling.timed]
    assert set(timed) == {10}
    assert "kein Weg" not in guest.do("tische")
    assert "Du nimmst das Reisespiel." in guest.do("w", "nimm spiel")
