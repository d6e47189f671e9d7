"""Every screen outside a round, in every size: it fits, and it names no command."""

from random import Random

import pytest
from playwright.sync_api import expect

from tests.full.browser import visit
from tests.harness import PASSWORD, pick_move
from tests.live import Server

pytestmark = pytest.mark.full

SIZES = {"narrow": (320, 568), "phone": (390, 720), "landscape": (740, 360), "desktop": (1366, 768)}
# What is wider than the box that it stands in, unless that is made to scroll or to cut.
SPILLING = """() => {
    const overhanging = ".strip, .poster, .fan, .faces, #felt, .spread";
    const cutting = ".card, .avatar, svg, .title, input, .murmur";
    return [...document.querySelectorAll("#screen *, #sheet[open] *, #header *")]
        .filter((box) => box.scrollWidth > box.clientWidth + 1 && box.clientWidth > 0)
        .filter((box) => !box.closest(`${overhanging}, ${cutting}`))
        .filter((box) => !box.querySelector(overhanging) || box.matches(".scrolling, .body"))
        .map((box) => box.outerHTML.slice(0, 200));
}"""


def look(tab, name):
    tab.audit(f"{name}-audit")
    for size, (width, height) in (*SIZES.items(), ("", SIZES["phone"])):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.page.wait_for_function("height => document.body.clientHeight === height", arg=height)
        if size:
            tab.picture(f"{name}-{size}", after_ms=0)
            assert tab.page.evaluate(SPILLING) == [], (name, size)


def play_out(players, rng):
    while players[0].state["phase"] == "playing":
        for player in players:
            if moves := player.state["moves"]:
                player.do(pick_move(moves, rng))


def register(tab, name):
    tab.tap("Neues Konto")
    tab.fill("Konto anlegen", new_name=name, new_password=PASSWORD, repeat_password=PASSWORD)
    expect(tab[".hall"]).to_be_visible()


def test_the_door_the_room_and_the_rules(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:
        for name in ("Clara", "Maximiliane"):
            server.register(name).do("norden", "zocke am heinertisch")
        server.register("Doris")
        look(tab, "door")
        tab.enter("Anna")
        look(tab, "room")
        tab[".game"].nth(4).scroll_into_view_if_needed()
        look(tab, "games")
        tab[".surroundings .rows"].scroll_into_view_if_needed()
        look(tab, "surroundings")
        tab.tap("Ansehen")
        look(tab, "sign")
        tab.page.keyboard.press("Escape")
        tab.tap("Menü")
        look(tab, "menu")
        tab.tap("Regeln")
        for card in ("0", "9", "Una-Karte"):
            expect(tab[".card-guide li:has(.card) h3"].filter(has_text=card).first).to_be_visible()
        look(tab, "cards")
        tab.tap("Flip")
        look(tab, "cards-flip")
        tab.tap("So geht’s")
        look(tab, "rules")


def test_letters_people_and_leaderboards(tmp_path, browser):
    flags = ("--seed", "1", "--no-rate-limits")
    with Server(tmp_path, None, *flags) as server, visit(browser, server) as tab:
        players = [server.register(name) for name in ("Clara", "Maximiliane", "Doris", "Erik")]
        register(tab, "Anna")
        for player in players:
            player.do("zocke")
        players[0].do("austeilen")
        play_out(players, Random(1))
        assert "abgeschickt" in players[0].do("post anna Kommst Du am Freitag? Ab acht.")
        expect(tab["#header .badge"]).to_have_text("1")
        expect(tab["#chat-log"]).to_contain_text("Du hast Post von Clara.")
        tab.tap("Menü")
        look(tab, "new-letter")
        tab.tap("Post")
        expect(tab["#sheet"]).to_contain_text("Kommst Du am Freitag?")
        expect(tab["#header .badge"]).to_have_count(0)
        look(tab, "letters")
        tab.tap("Antworten")
        look(tab, "writing")
        tab.fill("Abschicken", TEXT="Ja,\ngern!")
        assert "Ja, gern!" in players[0].do("post")
        tab.tap("Clara")
        look(tab, "person")
        tab.tap("Zahlen und Bilanz")
        look(tab, "figures")
        tab.tap("Schließen", "Menü", "Bestenlisten")
        expect(tab[".medal"].first).to_have_text("1")
        look(tab, "leaderboard")
        tab.tap("Zurück", "Wer ist da?")
        look(tab, "people")
        tab.tap("Zurück", "Einstellungen")
        look(tab, "settings")


def test_the_lobby_and_its_sheets(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:
        friend = server.register("Maximiliane")
        tab.enter("Anna").tap("Eigener Tisch")
        look(tab, "lobby-alone")
        tab.tap("Freunde einladen")
        look(tab, "inviting")
        friend.do(f"folge {tab['#code'].inner_text()}", "sag Da bin ich!")
        tab.tap("Schließen", "Bot: stark")
        look(tab, "lobby")
        for label in ("Variante", "Tempo"):
            tab.tap(label)
            look(tab, label.lower())
            tab.tap("Schließen")
        tab.tap("Hausregeln", "Runde und Partie")
        look(tab, "house-rules")
        tab.tap("Schließen", "Chat")
        look(tab, "chat")
