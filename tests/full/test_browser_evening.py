"""An evening on the page: the host, votes, stand-ins, and how a match stands."""

import pytest
from playwright.sync_api import expect

from tests.full.browser import Tab, visit
from tests.full.dealt import dealt
from tests.full.test_browser_screens import look
from tests.live import Server

pytestmark = pytest.mark.full

COVERED = """() => {
    const bar = notice.getBoundingClientRect();
    return [...document.querySelectorAll(".seat, #middle, #status, #hand")].filter((one) => {
        const { left, right, top, bottom } = one.getBoundingClientRect();
        return left < bar.right && right > bar.left && top < bar.bottom && bottom > bar.top;
    }).map((one) => one.id);
}"""


def test_the_host_has_a_crown_and_powers_at_the_seats_and_a_stand_in_is_marked(tmp_path, browser):
    with Server(tmp_path, None, "--seed", "1") as server, visit(browser, server) as tab:
        friend = server.register("Bernd")
        tab.enter("Anna").tap("Eigener Tisch")
        invitation = tab[".settings button"].first
        code = invitation.inner_text().split()[-1]
        friend.do(f"folge {code}")
        expect(tab[".company li:has(.icon) b"]).to_have_text(["Gast-Anna"])
        tab.tap(tab[".company .you button"], "Neuer Code", "Ja")
        expect(invitation).not_to_contain_text(code)
        tab.tap("Schließen")
        tab.tap("Bot: stark", tab[".company button"].last, "Entfernen")
        expect(tab[".company li"]).to_have_count(2)
        tab.tap(tab[".company button"].last)
        expect(tab["#sheet"].get_by_role("button", name="Hinausweisen")).to_have_count(1)
        tab.tap("Schließen", "Austeilen")
        expect(tab["#story"].get_by_role("img", name="Gastgeber")).to_be_visible()
        tab.tap("Bernd", "Hinausweisen", "Ja")
        tab.tap("Schließen")
        expect(tab["#seats"].get_by_role("img", name="Ein Bot vertritt")).to_be_visible()
        expect(tab["#result"]).to_have_count(0)
        look(tab, "stand-in")


def test_votes_say_who_asks_for_what_and_each_has_its_own_answer(tmp_path, browser):
    hands = "rot 5, rot 6, gelb 1, blau 2 | rot 1, rot 3 | rot 4, rot 7"
    with dealt(tmp_path, browser, hands) as (tab, second, third):
        second.do("pause")
        third.do("abbrechen")
        notice = tab["#notice"]
        expect(notice).to_contain_text(f"{second.name} möchte eine Pause machen.")
        expect(notice).to_contain_text(f"{third.name} möchte die Runde ohne Wertung abbrechen.")
        look(tab, "two-votes")
        for size in ("small", "landscape", "phone"):
            tab.resize(size)
            assert tab.page.evaluate(COVERED) == [], size
        tab.tap("Ja, Pause")
        third.do("pause")
        expect(notice).to_contain_text("Gerade ist Pause.")
        look(tab, "pause")
        tab.tap("Weiter")
        assert not second.state["paused"]


def test_a_matchs_standings_stay_in_reach_and_its_winner_gets_the_cup(tmp_path, browser):
    rules = 'rules = "classic"\noptions = ["ziel=30"]'
    with dealt(tmp_path, browser, "rot 5 | rot 9, rot 8", rules=rules) as (tab, other):
        tab.tap(tab.card("rot 5"))
        expect(tab["#result h2"]).to_have_text("Du gewinnst die Runde!")
        other.do("aufgeben", "zocke")
        expect(tab["#result tbody tr"].first).to_contain_text("17")
        look(tab, "match-between")
        tab.tap(tab["#main-action"], "Menü", "Punktestand")
        expect(tab["#sheet"]).to_contain_text("Partie bis 30")
        expect(tab["#sheet tbody tr"].first).to_contain_text("17")
        look(tab, "standings")
        tab.tap("Schließen")
        if other.state["turn"] == other.name:
            other.do("ziehe", "passe")
        tab.tap(tab.card("rot 5"))
        expect(tab["#triumph.match"]).to_contain_text("Du gewinnst die Partie!")
        tab.picture("match-won")
        expect(tab["#result.match tbody tr"].first).to_contain_text("34")
        look(tab, "match-over")


def test_a_link_leads_in_to_watch(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as host:
        host.enter("Anna").tap("Eigener Tisch", "Freunde einladen", "Zum Zusehen")
        with Tab(browser, host["#link"].input_value()) as onlooker:
            onlooker.enter("Bernd")
            expect(onlooker["#main-action"]).to_have_text("Mitspielen")
            expect(onlooker[".company b"]).to_have_text(["Gast-Anna"])
