"""A tap or a key does what the player saw."""

import time
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.full.browser import DESKTOP, visit
from tests.full.dealt import dealt
from tests.full.terminal import Terminal
from tests.harness import world_with
from tests.live import Server

pytestmark = pytest.mark.full
RIPPLES = """() => {
    window.ripples = 0;
    const count = () => (ripples = Math.max(ripples, air.querySelectorAll(".ignored").length));
    new MutationObserver(count).observe(air, { childList: true });
}"""


def places(tab):
    tab.sync()
    return [button.bounding_box() for button in tab["#bar button, #pile, #top"].all()]


def test_a_round_of_double_taps_makes_each_move_once_and_keeps_the_match(tmp_path, browser):
    hands = "rot 5, rot 6, farbwahl, blau 7 | rot 1, gelb 3, gelb 4, gruen 1"
    rules = 'rules = "classic"\noptions = ["ziel"]'
    draw = "gelb 8, gruen 8, gruen 4, gruen 6, gelb 6"
    with dealt(tmp_path, browser, hands, "rot 2", draw, rules=rules) as (tab, other):
        tab.double_tap(tab.card("rot 5"))
        assert tab.hand == ["rot 6", "blau 7", "farbwahl"]
        other.do("ziehe", "passe")
        tab.double_tap(tab.card("rot 6"))
        other.do("ziehe", "passe")
        tab.double_tap("UNO!")
        expect(tab.button("UNO!")).to_have_attribute("aria-pressed", "true")
        tab.double_tap(tab.card("farbwahl"))
        tab.audit("colour")
        tab.double_tap("Blau")
        assert other.state["colour"] == "blau" and other.state["players"][0]["call"] == "called"
        other.do("ziehe", "passe")
        tab.double_tap(tab.card("blau 7"))
        result = tab["#result"]
        expect(result).to_contain_text("Du gewinnst die Runde!")
        expect(result).to_contain_text("Partie bis 500")
        expect(result.get_by_role("img", name="blaue 7")).to_be_visible()
        tab.audit("result")
        tab.double_tap("Aufstehen")
        tab.audit("leaving")
        tab.tap("Lieber nicht")
        assert other.state["phase"] == "over"
        tab.double_tap("Noch eine Runde")
        expect(tab["#hand .card"]).to_have_count(4)
        assert other.state["totals"]["Gast-Anna"]["match"] > 0


def test_a_double_tap_does_not_play_the_card_that_slides_into_the_gap(tmp_path, browser):
    with dealt(tmp_path, browser, "rot 5, rot 5, rot 6, gelb 1 | rot 1, rot 3") as (tab, other):
        tab.tap(tab.card("rot 5"))
        tab.double_tap("Legen")
        assert tab.hand == ["rot 5", "rot 6", "gelb 1"]
        tab.double_tap(tab.card("rot 5"))
        assert tab.hand == ["rot 6", "gelb 1"]
        other.do("lege rot 1 una")
        tab.double_tap("Ziehen")
        assert len(tab.hand) == 3


def test_no_button_moves_and_none_takes_a_tap_aimed_at_its_earlier_self(tmp_path, browser):
    hands = "+4, gelb 3 | rot 1, gelb 2, gelb 4"
    with dealt(tmp_path, browser, hands, rules='rules = "classic"', seat=1) as (tab, other):
        before, draw = places(tab), tab.spot("Ziehen")
        aimed = time.time()
        other.do("lege +4 blau")
        assert places(tab) == before
        expect(tab["#bar .lit"]).to_have_text(["+4 ziehen", "Anfechten", "Bestrafen" + other.name])
        tab.touch(draw, aimed + 0.1)
        assert len(tab.hand) == 3
        challenge = tab.spot("Anfechten")
        other.do("uno")
        assert places(tab) == before
        tab.touch(challenge)
        expect(tab["#ticker"]).to_contain_text("zu Unrecht")


def test_a_tap_for_an_explanation_does_not_lay_a_card_that_has_just_come_to_fit(tmp_path, browser):
    with dealt(tmp_path, browser, "rot 1, rot 3, rot 4 | rot 5, gelb 2", seat=1) as (tab, other):
        card, aimed = tab.spot(tab.card("rot 5")), time.time()
        other.do("lege rot 1")
        tab.sync()
        tab.page.evaluate(RIPPLES)
        tab.touch(card, aimed + 0.1)
        assert tab.page.evaluate("ripples") == 1
        assert tab.hand == ["rot 5", "gelb 2"]
        tab.touch(card)
        assert tab.hand == ["gelb 2"]


def test_an_explanation_takes_the_tap_that_lands_on_it(tmp_path, browser):
    with dealt(tmp_path, browser, "gelb 5, blau 1 | rot 1, rot 3") as (tab, other):
        tab.resize("keyboard")
        before, pile = other.state, tab.spot(tab["#pile"])
        tab.tap(tab.card("gelb 5"))
        covering = "([x, y]) => !!document.elementFromPoint(x, y).closest('#reading')"
        assert tab.page.evaluate(covering, pile)
        tab.touch(pile)
        expect(tab["#reading"]).to_be_empty()
        assert other.state is before


def test_a_click_without_a_finger_counts_also_after_a_long_press(tmp_path, browser):
    with dealt(tmp_path, browser, "rot 5, blau 1, blau 2 | rot 1, rot 3") as (tab, _):
        tab.card("blau 1").dispatch_event("pointerdown")
        expect(tab["#reading"]).to_contain_text("blaue 1")
        tab.card("rot 5").dispatch_event("click", {"detail": 1})
        assert tab.hand == ["blau 1", "blau 2"]


def test_a_flex_card_says_what_each_use_does_and_any_card_explains_itself(tmp_path, browser):
    hands = "rot +2 flexkarte, blau aussetzen, rot richtungswechsel | rot 1, rot 3"
    with dealt(tmp_path, browser, hands, rules='rules = "flex"') as (tab, other):
        before = other.state
        tab.tap(tab.card("blau aussetzen"))
        expect(tab["#reading .explanation"]).to_contain_text("blaues Aussetzen")
        tab.audit("explanation")
        explained = tab["#reading .explanation"].filter(has_text="roter Richtungswechsel")
        tab.touch(tab.spot(tab.card("rot richtungswechsel")), until=explained)
        tab.tap(tab.card("rot +2 flexkarte"))
        expect(tab["#choices small"]).to_have_count(2)
        expect(tab["#choices small"].last).to_contain_text("Power")
        tab.audit("flex")
        assert other.state is before
        tab.tap(tab["#choices > div button"].last)
        assert other.state["extras"]["power"]["Gast-Anna"] is False
        expect(tab[".near .seat"].get_by_role("img", name="Power verbraucht")).to_be_visible()


def test_typing_goes_to_the_input_and_the_focus_never_lands_on_another_move(tmp_path, browser):
    hands = "rot 5, rot 6, rot 7, gelb 1 | rot 1, rot 3, rot 4, rot 8"
    with dealt(tmp_path, browser, hands, device=DESKTOP) as (tab, other):
        keys, line = tab.page.keyboard, tab["#line"]
        tab.tap(tab.card("gelb 1"))
        keys.type("sag gut so\n")
        tab.sync()
        assert "sagt: gut so" in other.do() and len(tab.hand) == 4
        keys.type("sag halb")
        keys.press("ArrowUp")
        expect(line).to_have_value("sag gut so")
        keys.press("ArrowDown")
        expect(line).to_have_value("sag halb")
        line.fill("")
        for key in ("ArrowRight", "ArrowRight", "Enter"):
            keys.press(key)
        assert tab.hand == ["rot 5", "rot 7", "gelb 1"]
        other.do("lege rot 1")
        tab.sync()
        keys.press("Enter")
        keys.press("Space")
        assert len(tab.hand) == 3
        expect(line).to_be_focused()
        tab.audit("desktop")
        line.fill("")
        tab.tap("Aufgeben")
        keys.type("sag doch nicht\n")
        tab.sync()
        assert "sagt: doch nicht" in other.do() and len(tab.hand) == 3


def test_a_mixed_game_of_browser_and_telnet(tmp_path, browser):
    world = world_with(position=("rot 5, gruen 1 | rot 1, gruen 3, rot 4", "rot 2"))
    with (
        Server(tmp_path, world) as server,
        closing(Terminal("telnet", server.port, tmp_path / "home")) as terminal,
        visit(browser, server, DESKTOP) as tab,
    ):
        tab.sit_down("Anna")
        terminal.sees("Dein Name")
        terminal.type("gast", "Die Stube")
        terminal.type("zocke", "Du setzt Dich")
        tab.tap("Austeilen", tab.card("rot 5"), "Una!")
        terminal.sees("Gast-Anna ruft: Una!")
        terminal.type("lege rot 1", "Du legst")
        tab.tap(tab.card("gruen 1"))
        terminal.sees("Gast-Anna gewinnt die Runde")
