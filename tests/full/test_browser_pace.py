"""A quick player's taps all count: in real time, on a link that delays by 150 ms each way."""

import time

import pytest
from playwright.sync_api import expect

from tests.full.browser import DESKTOP
from tests.full.dealt import SLOW_LINK, dealt
from tests.live import eventually

pytestmark = pytest.mark.full

CLASSIC = 'rules = "classic"'
# Until the answer is there, just after it, and when the hand has closed its gap.
PAUSES = (0.05, 0.3, 0.57)


def aim(tab, *targets):
    """Where these are now, once the player has had a look at the table."""
    spots = [tab.spot(target) for target in targets]
    time.sleep(0.4)
    return spots


def drum(tab, spots, pause):
    for spot in spots:
        tab.page.touchscreen.tap(*spot)
        time.sleep(pause)


def anna(client):
    return next(player for player in client.state["players"] if player["name"] == "Gast-Anna")


def test_a_call_counts_however_soon_it_follows_the_last_card_but_one(tmp_path, browser):
    hands = "rot 5, rot 6 | rot 1, gelb 3, gelb 4"
    with dealt(tmp_path, browser, hands, rules=CLASSIC, round_trip=SLOW_LINK) as (tab, other):
        for pause in PAUSES:
            drum(tab, aim(tab, tab.card("rot 5"), "UNO!"), pause)
            eventually(lambda: anna(other)["call"] == "called")
            other.do("lege rot 1")
            tab.tap(tab.card("rot 6"))
            eventually(lambda: other.state["phase"] == "over")
            other.do("austeilen")
            if other.state["turn"] != "Gast-Anna":
                other.do("ziehe", "passe")


@pytest.mark.parametrize("pause", PAUSES[:2])
def test_passing_counts_straight_after_drawing(tmp_path, browser, pause):
    position = ("gelb 5, gelb 6 | rot 1, gelb 3", "rot 2", "rot 7")
    with dealt(tmp_path, browser, *position, rules=CLASSIC, round_trip=SLOW_LINK) as (tab, other):
        drum(tab, aim(tab, "Ziehen", "Passen"), pause)
        eventually(lambda: other.state["turn"] == other.name)
        assert tab.hand == ["rot 7", "gelb 5", "gelb 6"]


def test_a_finger_that_waits_on_catching_catches(tmp_path, browser):
    hands = "rot 1, gelb 3 | rot 5, rot 6, rot 7"
    table = dealt(
        tmp_path, browser, hands, rules=CLASSIC, seat=1, round_trip=SLOW_LINK, device=DESKTOP
    )
    with table as (tab, other):
        tab.page.mouse.move(*aim(tab, "Bestrafen")[0])
        tab.page.mouse.down()
        other.do("lege rot 1")
        tab.page.wait_for_selector("#bar .lit[data-place=catch]")
        tab.page.mouse.up()
        eventually(lambda: len(other.state["hand"]) == 3)


def test_every_card_of_a_quick_run_is_laid(tmp_path, browser):
    hands = "speedjoker, gelb 3, gelb 4 | rot 1, rot 2, rot 6, rot 7, blau 1, blau 2"
    table = dealt(tmp_path, browser, hands, rules='rules = "speed"', seat=1, round_trip=SLOW_LINK)
    with table as (tab, other):
        other.do("lege speedjoker rot")
        assert other.state["extras"]["to_lay"] == 3
        drum(tab, aim(tab, *map(tab.card, ("rot 1", "rot 2", "rot 6"))), 0.27)
        eventually(lambda: other.state["turn"] == other.name)
        assert tab.hand == ["rot 7", "blau 1", "blau 2"]


def test_a_tapped_card_sets_off_before_the_server_has_heard_of_it(tmp_path, browser):
    with dealt(tmp_path, browser, "rot 5, rot 5, gelb 1 | rot 1, rot 3", rules=CLASSIC) as (tab, _):
        first = tab['#hand [data-card="rot 5"]'].first
        tab.sync()
        expect(tab["#air *"]).to_have_count(0)
        seen = first.evaluate(
            """async (card) => {
                card.click();
                await null;
                const flights = air.getAnimations({ subtree: true });
                return [getComputedStyle(card).visibility, flights.length];
            }"""
        )
        assert seen == ["hidden", 1]
        expect(tab["#air .card"]).to_have_count(0)
        assert tab.hand == ["rot 5", "gelb 1"]
