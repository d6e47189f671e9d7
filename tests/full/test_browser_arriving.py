"""The page arrives, or says why not, and stays through an evening and an upgrade."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from tests.full.browser import PHONE, Tab, visit
from tests.harness import world_with
from tests.live import Server
from tests.relay import Relay
from una.cli.serving import PAGE

pytestmark = pytest.mark.full

UNHURRIED = world_with("timers = { turn = 600 }")
WAKE_LOCKS = """window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: {
    request: async () => (locks++, { release: async () => locks-- }),
} });"""


def serving(folder):
    """The server, with the page from this folder."""
    start = f"import una.cli as c; c.serving.PAGE = c.serving.Path({str(folder)!r}); c.main()"
    return sys.executable, "-c", start


def in_a_round(server, tab):
    other = server.guest()
    other.do("zocke")
    tab.sit_down("Anna")
    other.do("austeilen")
    expect(tab["#hand .card"]).to_have_count(7)
    return other


@pytest.mark.parametrize("lost", ["main.*.js", "page.*.css"])
def test_a_page_that_cannot_load_says_so_and_tries_again(browser, tmp_path, lost):
    with Server(tmp_path) as server, browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.route(f"**/{lost}", lambda route: route.fulfill(status=429))
        page.goto(server.urls["http"].geturl())
        expect(page.get_by_role("alert")).to_contain_text("konnte nicht geladen werden")
        page.unroute_all()
        expect(page.locator(".start form")).to_be_visible()


def test_a_second_visit_fetches_nothing_but_the_page_itself(browser, tmp_path):
    fetched = """performance.getEntriesByType("resource")
        .filter(({ name, transferSize }) => transferSize && /\\.(js|css)$/.test(name)).length"""
    with Server(tmp_path) as server, visit(browser, server) as tab:
        assert tab.page.evaluate(fetched) == 2
        tab.page.goto(f"{tab.url}?again")
        expect(tab[".start form"]).to_be_visible()
        assert tab.page.evaluate(fetched) == 0


def test_a_tab_that_outlives_an_upgrade_reloads_and_keeps_its_seat(browser, tmp_path):
    folder = shutil.copytree(PAGE, tmp_path / "web")
    with (
        Server(tmp_path, UNHURRIED, program=serving(folder)) as server,
        visit(browser, server) as tab,
    ):
        in_a_round(server, tab)
        hand = tab.hand
        server.stop()
        with (folder / "main.js").open("a") as script:
            script.write("document.body.dataset.upgraded = 1;\n")
        server.start("--web-port", str(server.urls["http"].port))
        expect(tab["body[data-upgraded] #hand .card"]).to_have_count(7)
        assert tab.hand == hand


def test_the_screen_stays_awake_during_a_round_only(browser, tmp_path):
    with Server(tmp_path, UNHURRIED) as server, visit(browser, server, script=WAKE_LOCKS) as tab:
        assert tab.page.evaluate("locks") == 0
        other = in_a_round(server, tab)
        tab.page.wait_for_function("() => locks === 1")
        other.do("aufgeben", "aufgeben")
        tab.page.wait_for_function("() => locks === 0")


def test_a_guest_who_gave_way_rests_until_the_page_is_touched(browser, tmp_path):
    with (
        Server(tmp_path, None, "--limit", "guests=1") as server,
        Relay(server) as relay,
        Tab(browser, relay.url) as tab,
    ):
        tab.enter("Anna")
        other = server.guest()
        expect(tab["#connection"]).to_contain_text("Es ist voll")
        assert "Anna" not in other.do("wer")
        tab.page.touchscreen.tap(5, 5)
        expect(tab["body"]).to_have_attribute("data-link", "open")
        tab.sync()
        assert "Anna" in other.do("wer")
