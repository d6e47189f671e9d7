"""A device remembers its person across tabs, and forgets them when they log out."""

import re

import pytest
from playwright.sync_api import expect

from tests.full.browser import DESKTOP, Tab, visit
from tests.harness import PASSWORD
from tests.live import Server
from tests.relay import Relay

pytestmark = pytest.mark.full


def new_tab(tab, url=None):
    """All that a closed tab takes with it is gone."""
    tab.sync()
    tab.page.evaluate("sessionStorage.clear()")
    tab.page.goto("about:blank")
    tab.page.goto(url or tab.url)
    expect(tab[".start form"]).to_be_visible()


def stored(tab):
    tab.sync()
    return tab.page.evaluate("Object.values(localStorage).join('')")


def test_a_guest_taps_the_invitation_again_and_has_their_hand(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server, DESKTOP) as host:
        host.enter("Anna").tap("Eigener Tisch", "Freunde einladen")
        link = host["#link"].input_value()
        host.tap("Schließen")
        with Tab(browser, link) as paul:
            paul.enter("Paul")
            expect(host[".company"]).to_contain_text("Gast-Paul")
            host.tap("Austeilen")
            expect(paul["#hand .card"].first).to_be_visible()
            hand = paul.hand
            new_tab(paul)
            paul.audit("door-again")
            paul.tap("Ich bin jemand anderes")
            expect(paul["[name=argument]"]).to_be_visible()
            paul.tap("Zurück", "Weiter als Gast-Paul")
            expect(paul["#hand .card"].first).to_be_visible()
            assert paul.hand == hand


SCREENS = """
    window.screens = [];
    new MutationObserver(() => {
        const shown = document.querySelector(".start [type=submit], .start, .hall, .lobby");
        const now = shown?.querySelector("[type=submit]")?.textContent ?? shown?.classList[0];
        if (now && now !== screens.at(-1)) screens.push(now);
    }).observe(document, { subtree: true, childList: true, characterData: true });
"""


def test_on_a_slow_link_an_invitation_shows_that_it_waits_and_no_other_room(tmp_path, browser):
    with Server(tmp_path, None) as server, Relay(server) as relay:
        query = re.search(r"\?tisch=[\w-]+", server.register("Anna").do("eroeffne"))[0]
        with Tab(browser, relay.url + query, script=SCREENS) as paul:
            relay.round_trip = 0.3
            paul.enter("Paul")
            expect(paul[".company"]).to_contain_text("Anna")
            screens = paul.page.evaluate("screens")
    assert screens[screens.index("Los geht’s") + 1 :] == ["Einen Moment …", "start", "lobby"]


def test_a_guests_code_stays_and_logging_out_clears_device_and_screen(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:

        def settings():
            tab.tap("Menü", "Einstellungen")
            expect(tab["#sheet"]).to_contain_text("Gast-Paul mit")
            return tab["#sheet"].inner_text()

        tab.enter("Paul").tap("Chat", "Hallo!", "Chat")
        before = settings()
        tab.page.reload()
        expect(tab[".hall"]).to_be_visible()
        assert settings() == before and stored(tab)
        tab.tap("Neuer Code", "Ja")
        assert tab["#sheet"].inner_text() != before
        new_tab(tab)
        tab.tap("Weiter als Gast-Paul", "Menü", "Abmelden", "Ja, abmelden")
        expect(tab[".start"]).to_contain_text("Los geht’s")
        assert not stored(tab) and "Paul" not in tab.page.content()


def test_an_account_is_remembered_if_it_asks(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:
        server.register("Anna")
        for asks in (False, True):
            tab.tap("Anmelden")
            expect(tab["[name=stay]"]).not_to_be_checked()
            if asks:
                tab.tap(tab["[name=stay]"])
                tab.audit("door-login")
            tab.fill("Hereinkommen", argument="anna", password=PASSWORD)
            expect(tab[".hall"]).to_be_visible()
            assert bool(stored(tab)) == asks
            new_tab(tab)
        for _ in range(2):
            tab.tap("Weiter als Anna")
            expect(tab[".hall"]).to_be_visible()
            new_tab(tab)


# As another tab at the door may do at any moment.
ASKS_THE_DOOR_FIRST = """
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        const [name, data] = JSON.parse(text);
        if (name === "Page.Device") send.call(this, JSON.stringify(["Page.Door", data[0]]));
        send.call(this, text);
    };
"""


def test_a_new_accounts_key_is_kept_though_the_guests_was_just_cleared(tmp_path, browser):
    with (
        Server(tmp_path, None) as server,
        Tab(browser, server.urls["http"].geturl(), script=ASKS_THE_DOOR_FIRST) as tab,
    ):
        tab.enter("Paul").tap("Menü", "Neues Konto", tab["[name=stay]"])
        tab["[name=new_name]"].fill("Paulina")
        for field in ("new_password", "repeat_password"):
            tab[f"[name={field}]"].fill(PASSWORD)
        # No tap, since waiting for one asks the door too, and that could come earlier.
        tab.page.keyboard.press("Enter")
        expect(tab["#sheet[open] form"]).to_have_count(0)
        new_tab(tab)
        expect(tab[".start"]).to_contain_text("Weiter als Paulina")


def test_someone_else_at_the_device_sees_nothing_of_the_account_that_left(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:
        tab.enter("Paul").tap("Menü", "Neues Konto")
        tab.tap(tab["[name=stay]"])
        secret = {"new_password": PASSWORD, "repeat_password": PASSWORD}
        tab.fill("Konto anlegen", new_name="Paulina", **secret)
        expect(tab["#sheet[open] form"]).to_have_count(0)
        new_tab(tab)
        tab.tap("Weiter als Paulina")
        server.register("Bernd").do("tm paulina Geheimnis", "post paulina Geheimnis")
        expect(tab.log).to_contain_text("Geheimnis")
        tab.tap("Menü", "Abmelden", "Ja, abmelden")
        tab.enter("Max").tap("Chat")
        kept = tab.page.evaluate("JSON.stringify([{ ...localStorage }, { ...sessionStorage }])")
        assert not [word for word in ("Paul", "Geheimnis") if word in tab.page.content() + kept]
        new_tab(tab)
        expect(tab[".start"]).to_contain_text("Weiter als Gast-Max")
