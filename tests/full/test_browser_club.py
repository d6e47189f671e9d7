"""A club night by touch alone: founding, notice and date, a tournament, and its podium."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.commands_named import command_in
from tests.full.browser import visit
from tests.full.test_browser_screens import SPILLING, register
from tests.harness import pick_move
from tests.live import Server

pytestmark = pytest.mark.full

# Its moves are typed through the page's own link: taps on cards have tests of their own.
OWN_MOVE = """async () => {
    const { tap } = await import("./mud.js");
    const moves = (await import("./state.js")).currentTable()?.moves ?? [];
    const lines = moves.map(([, , line]) => line);
    const eager = lines.filter((line) => !["ziehe", "passe"].includes(line));
    const line = eager.at(-1) ?? lines.at(-1);
    if (line) await tap(line);
    return Boolean(line);
}"""


def look(tab, name):
    tab.audit(name)
    assert command_in(tab["#stage"].inner_text() + tab["#sheet"].inner_text()) is None
    tab.resize("small")
    tab.picture(f"{name}-small")
    # The last card of a round lies askew.
    assert [box for box in tab.page.evaluate(SPILLING) if 'class="outcome"' not in box] == []
    tab.resize("phone")


def play_out(tab, friends, rng):
    for _ in range(1000):
        if not any(friend.state["phase"] == "playing" for friend in friends):
            return
        tab.page.evaluate(OWN_MOVE)
        for friend in friends:
            if moves := friend.state["moves"]:
                friend.do(pick_move(moves, rng))
    raise AssertionError("the rounds do not end")


def found_a_club(tab):
    register(tab, "Anna")
    tab.tap("Eigener Tisch", "Menü", "Zimmer und Leute", "Verein gründen")
    tab.fill("Gründen", argument="Grüne Neun")
    tab.tap("Verein", "Aushang schreiben")
    tab.fill("Aushängen", argument="Bringt Kekse mit!")
    tab.tap("Wöchentlicher Termin")
    tab["form [name=TAG]"].select_option("freitag")
    tab.fill("Festlegen", UHRZEIT="19:30")
    expect(tab["#sheet"]).to_contain_text("jeden Freitag um 19:30 Uhr")
    note = tab["#note"].bounding_box()
    for name in ("Zurück", "Schließen"):
        box = tab["#sheet .head"].get_by_label(name).bounding_box()
        assert box["x"] + box["width"] <= note["x"] or note["x"] + note["width"] <= box["x"]
    look(tab, "club")
    with tab.page.expect_download() as download:
        tab.tap("In den Kalender")
    assert "SUMMARY:Grüne Neun" in download.value.path().read_text()
    tab.tap("Schließen")


def test_from_the_first_link_to_the_seasons_list(tmp_path, browser):
    rng, names = Random(1), ("Bernd", "Clara", "Dieter", "Emma", "Franz", "Maximiliane")
    flags = ("--seed", "1", "--no-rate-limits")
    with Server(tmp_path, None, *flags) as server, visit(browser, server) as tab:
        found_a_club(tab)
        friends = [server.register(name) for name in names]
        tab.tap("Freunde einladen", *(names[0], "Schließen"))
        friends[0].do("folge anna")
        tab.tap("Verein", "In den Vorstand", "Ja, in den Vorstand", "Schließen")
        friends[0].do("variante allwild", "option karten=3")
        assert friends[0].state["options"] == ["karten=3"]
        tab.tap("Menü", "Turnier", "Turnier ansagen")
        tab["form [name=SERIEN]"].select_option("2")
        tab["form [name=RUNDEN]"].select_option("1")
        tab.fill("Ansagen")
        tab.tap("Schließen", "Ich spiele mit")
        for friend in friends:
            friend.do(f"folge {friends[0].state['code']}", "turnier ja")
        expect(tab[".lobby"]).to_contain_text("7 Anmeldungen")
        look(tab, "tournament-open")
        tab.tap("Mehr zum Turnier")
        tab["#sheet"].get_by_role("button", name="Turnier starten").click()
        expect(tab["#sheet"]).to_be_hidden()
        expect(tab["#felt"]).to_be_visible()
        expect(tab["#header"]).to_contain_text("Serie 1/2, Runde 1/1")
        tab.tap("Menü", "Turnier", "Pause", "Tische")
        expect(tab["#sheet"]).to_contain_text("Turniertisch 2")
        look(tab, "tournament-tables")
        tab.tap("Pause beenden", "Schließen")
        play_out(tab, friends, rng)
        friends[0].do("turnier pause")
        expect(tab[".lobby .upcoming"]).to_contain_text("macht Pause")
        look(tab, "tournament-break")
        tab.tap("Pause beenden")
        expect(tab[".lobby .upcoming"]).to_contain_text("Serie 2 von 2 beginnt in")
        tab.tap("Nächste Serie jetzt")
        play_out(tab, friends, rng)
        expect(tab[".hall .podium [data-place='1'] .placed"]).to_have_count(1)
        winner = tab[".podium li[data-place='1'] b"].text_content()
        assert f"Gewonnen hat {winner}!" in friends[0].do("turnier")
        look(tab, "tournament-podium")
        tab.tap("Alle Plätze")
        expect(tab["#sheet tbody tr"]).to_have_count(7)
        look(tab, "tournament-standings")
        tab.tap("Rechnung")
        look(tab, "tournament-reckoning")
        tab.tap("Alle Runden", "Streichen", "Ja, streichen")
        expect(tab["#sheet"]).to_contain_text("gestrichen")
        look(tab, "tournament-rounds")
        tab.tap("Nachspielen")
        expect(tab["#sheet-title"]).to_contain_text("Runde ")
        tab.tap("Zurück", "Zurück", "Saison")
        expect(tab["#sheet tbody tr"]).to_have_count(7)
        look(tab, "season")
