"""The named bots at a real table: their feints, their remarks, and what is known of them."""

import re
from random import Random

import pytest

from mudlib.games.botnames import BOT_IDS
from tests.harness import pick_move, world_with
from tests.table.test_page import Visitor
from una.bots import feints
from una.table import bot_manners

HANDS = "rot 1, blau 5, gelb 5 | rot 3, gruen 7, gelb 7 | rot 4, gruen 8, gelb 8"


@pytest.fixture
def always_feigning(monkeypatch):
    monkeypatch.setattr(feints, "RATES", dict.fromkeys(feints.RATES, 10))


def test_a_bot_feigns_in_a_persons_words_and_leaves_time_to_fall_for_it(
    open_mud, table, always_feigning
):
    anna = open_mud(world_with(position=(HANDS, "rot 2"))).login("Anna")
    anna.do("grafik aus", "bot stark", "bot zufall", "ignoriere berta", "austeilen", "rot 1")
    anna.mud.wait(2.3)
    heard = anna.read()
    person, other, _ = table(HANDS, "rot 2")
    other.do("grafik aus")
    person.do("ich legt eine rote 9 ab.")
    assert heard == other.read().replace("Anna", "Bot-Berta") == "Bot-Berta legt eine rote 9 ab."
    anna.mud.wait(2)
    assert "Reingefallen!" in anna.do("hand")
    anna.mud.wait(3)
    assert "Bot-Berta: rote 3." in anna.read()


def test_the_page_shows_a_bots_feint_as_a_card(open_mud, always_feigning):
    visitor = Visitor(mud := open_mud(world_with(position=(HANDS, "rot 2"))))
    visitor.tap("zocke", "bot", "bot zufall", "austeilen", "rot 1")
    mud.wait(2.3)
    _, fields, news = visitor.browser.latest("Page.Table")
    assert not fields and news == {"flash": [1, "rot 9"], "log": ["Bot-Berta legt eine rote 9 ab."]}


@pytest.mark.parametrize("bots", [["bot zufall"] * 2, ["bot stark"]])
def test_nobody_feigns_at_random_or_where_nobody_slaps(open_mud, always_feigning, bots):
    hands = " | ".join(HANDS.split(" | ")[: len(bots) + 1])
    anna = open_mud(world_with(position=(hands, "rot 2"))).login("Anna")
    anna.do(*bots, "austeilen", "rot 1")
    anna.mud.wait(10)
    assert "rote 3" in (text := anna.read()) and "rote 9" not in text


def evening(open_mud, rounds, *settings):
    """Per round, what Anna reads, in the pieces in which it comes, each with the open question."""
    mud, rng = open_mud(), Random(1)
    anna = mud.login("Anna")
    anna.do(*settings, "bot", "bot stark", "bot")
    for _ in range(rounds):
        pieces = [(anna.show("austeilen"), None)]
        while anna.state["phase"] == "playing":
            if anna.state["moves"]:
                text = anna.show(pick_move(anna.state["moves"], rng))
            else:
                mud.wait(0.5)
                text = anna.screen()
            pieces.append((text, anna.state.get("question")))
        yield pieces


@pytest.mark.full
def test_feints_and_remarks_are_rare_and_no_remark_falls_into_a_race(open_mud):
    rounds = list(evening(open_mud, 12))
    texts = ["".join(text for text, _ in pieces) for pieces in rounds]
    feigned = len(re.findall(r"(?m)^Bot-\w+ legt eine \w+ 9 ab\.", "".join(texts)))
    assert 0 < feigned < "".join(texts).count("Hups! Bot-") / 2
    remarks = [text.count(" sagt: ") for text in texts]
    assert max(remarks) <= bot_manners.MOST_REMARKS and 0 < sum(remarks) < len(rounds)
    for text, question in (piece for pieces in rounds for piece in pieces):
        if question and question["topic"] == "slap":
            assert " sagt: " not in text.rpartition("Hups!")[2]


@pytest.mark.parametrize(
    ("setting", "hears"), [("farbe aus", True), ("kurz an", False), ("ignoriere berta", False)]
)
def test_who_hears_a_remark_and_the_balance_knows_the_bot(open_mud, monkeypatch, setting, hears):
    monkeypatch.setattr(bot_manners, "TALKATIVE", 1)
    anna = open_mud(world_with('rules = "classic"')).login("Anna")
    anna.do(setting, "bot")
    text, rng = anna.do("austeilen"), Random(1)
    while anna.state["phase"] == "playing":
        anna.mud.wait(1)
        text += anna.read()
        if anna.state["moves"]:
            text += anna.do(pick_move(anna.state["moves"], rng))
    assert ("Bot-Berta sagt: " in text) == hears
    assert "Bot-Berta" in anna.do("bilanz berta") and "keine Runde" not in anna.do("bilanz berta")


def test_every_bot_can_be_examined(mud):
    anna = mud.guest()
    looks = {anna.do(f"unt {name.removeprefix('Bot-')}") for name in BOT_IDS}
    assert len(looks) == len(BOT_IDS) and all("Gilt im Haus als" in text for text in looks)
