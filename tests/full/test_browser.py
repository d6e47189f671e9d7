"""A visit from the door to the goodbye, without a typed command. axe-core sees every screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.full.browser import DESKTOP, MOVES, Tab, visit
from tests.harness import PASSWORD, world_with
from tests.live import Server
from tests.relay import Relay
from tests.test_sockets import PATIENT

pytestmark = pytest.mark.full

BLOCKED_STORAGE = """for (const name of ["sessionStorage", "localStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") }})"""


def take_a_step(tab):
    """The one move that the lesson offers, without a word about typing."""
    assert not re.search("[Tt]ipp|Befehl|: lege", tab["#lesson"].inner_text())
    tab.tap(tab[MOVES].first)


def test_the_door_and_an_account_from_its_start_to_its_end(tmp_path, browser):
    (tmp_path / "imprint").write_text("Wirtin <b>Erna</b>\nAm Markt 1")
    flags = ("--name", "Zum <Ass>", "--imprint", "imprint", "--privacy", "imprint")
    with Server(tmp_path, None, *flags) as server, visit(browser, server) as tab:
        expect(tab.page).to_have_title("Zum <Ass>")
        tab.audit("door")
        tab.tap("Impressum")
        expect(tab["#sheet"]).to_contain_text("Wirtin <b>Erna</b>")
        tab.audit("imprint")
        tab.tap("Schließen", "Neues Konto")
        secrets = {"new_password": PASSWORD, "repeat_password": PASSWORD}
        tab.fill("Konto anlegen", new_name="Anna", **secrets | {"repeat_password": "anders123"})
        expect(tab[".complaint"]).to_contain_text("verschieden")
        expect(tab["[name=new_password]"]).to_have_attribute("autocomplete", "new-password")
        tab.audit("registration")
        tab.fill("Konto anlegen", **secrets)
        expect(tab[".hall"]).to_contain_text("Der Stammtisch")
        tab.audit("room")
        tab.tap("Menü")
        tab.audit("menu")
        tab.tap("Abmelden", "Ja, abmelden", "Anmelden")
        tab.fill("Hereinkommen", argument="Niemand", password=PASSWORD)
        expect(tab[".complaint"]).to_contain_text("Diesen Namen gibt es hier nicht")
        tab.fill("Hereinkommen", argument="anna")
        tab.tap("Menü", "Einstellungen", sound := tab.page.get_by_role("switch", name="Ton"))
        expect(sound).to_have_attribute("aria-checked", "true")
        tab.audit("settings")
        tab.tap("Konto löschen")
        tab.audit("deletion")
        tab.fill("Endgültig löschen", password=PASSWORD)
        expect(tab[".start"]).to_contain_text("Dein Konto ist gelöscht")
        assert PASSWORD not in tab.page.content()


def test_friends_meet_by_a_link_choose_their_game_and_chat(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as host:
        host.enter("Anna").tap("Eigener Tisch")
        host.audit("lobby")
        host.tap("Freunde einladen")
        expect(host[".qr path"]).to_be_visible()
        host.audit("invitation")
        link = host["#link"].input_value()
        host.tap("Schließen")
        with Tab(browser, link, DESKTOP) as friend:
            friend.enter("Bernd")
            expect(host[".company"]).to_contain_text("Gast-Bernd")
            assert "?" not in friend.page.url
            host.tap("Variante")
            host.audit("variants")
            host.tap("Teams", "Schließen", "Tempo")
            host.audit("tempo")
            host.tap("Gemütlich", "Schließen", "Hausregeln", "Wie daheim", "Rufen")
            expect(switch := host["[role=switch]"].first).to_have_attribute("aria-checked", "true")
            host.tap(switch)
            expect(switch).to_have_attribute("aria-checked", "false")
            host.audit("house-rules")
            host.tap("Schließen", "Bot: stark", "Bot: zufall", "Gast-Bernd", "Ins Team")
            expect(friend[".company"]).to_contain_text("mit Gast-Anna")
            expect(friend[".settings"]).to_contain_text("gemütlich")
            friend.audit("lobby-desktop")
            friend.tap("Menü", "Neues Konto")
            friend.fill(
                "Konto anlegen", new_name="Bernd", new_password=PASSWORD, repeat_password=PASSWORD
            )
            expect(host[".company"]).not_to_contain_text("Gast-Bernd")
            markup = "<img src=x onerror=alert(1)>"
            friend.tap("Schließen", "Chat")
            friend.page.keyboard.type(f"{markup}\n")
            expect(host["#header .badge"]).to_have_text("1")
            host.tap("Chat", "Hallo!")
            expect(host["#chat-log p"].first).to_have_text(f"Bernd sagt: {markup}")
            expect(friend["#chat-log"]).to_contain_text("Gast-Anna sagt: Hallo!")
            host.audit("chat")
            host.tap("Chat", "Austeilen")
            expect(friend["#felt .seat"]).to_have_count(4)
            host.audit("round")


def test_a_visitor_reads_watches_a_table_and_carries_a_game(tmp_path, browser):
    with Server(tmp_path, None, "--seed", "1") as server, visit(browser, server) as tab:
        players = [server.register(name) for name in ("Clara", "Doris")]
        for player in players:
            player.do("norden", "zocke am heinertisch")
        players[0].do("austeilen")
        tab.enter().tap("Zusehen")
        expect(tab["#felt .seat b"]).to_have_text(["Clara", "Doris"])
        expect(tab["#hand"]).to_have_count(0)
        tab.audit("watching")
        players[1].do("aufgeben")
        expect(tab["#outcome"]).to_have_text("Übrig bleibt Clara")
        expect(tab["#result"]).to_contain_text("darum zählt der Sieg nicht")
        tab.tap("Zurück", "Menü", "Bestenlisten", "Darmstadt")
        expect(tab["#sheet .ranking"]).to_contain_text("Doris")
        tab.audit("leaderboards")
        tab.tap("Zurück", "Regeln")
        tab.audit("rules")
        tab.tap("Am Tisch")
        expect(tab["#sheet"]).to_contain_text("Vertretung")
        tab.audit("chapter")
        tab.tap("Schließen", "Süden", "Westen", "Mitnehmen")
        expect(tab[".hall"]).to_contain_text("Das trägst Du bei Dir")
        tab.tap("Osten", "Hinlegen")
        tab.tap(tab.page.get_by_label("Das Reisespiel").get_by_text("Mitspielen"))
        expect(tab["#header"]).to_contain_text("Das Reisespiel")


def test_the_lesson_by_touch_with_a_drop_and_blocked_site_data(tmp_path, browser):
    with (
        Server(tmp_path, None) as server,
        Relay(server) as relay,
        Tab(browser, relay.url, script=BLOCKED_STORAGE) as tab,
    ):
        tab.enter().tap("Spielen lernen")
        tab.audit("lesson")
        for _ in range(4):
            take_a_step(tab)
        instruction, hand = tab["#lesson"].inner_text(), tab.hand
        relay.interrupt(tab)
        expect(tab["#lesson"]).to_have_text(instruction, use_inner_text=True)
        assert tab.hand == hand
        for _ in range(20):
            if tab["#lesson"].count():
                take_a_step(tab)
        expect(tab["#result"]).to_contain_text("Geschafft")
        assert "tipp" not in tab["#result"].inner_text()
        tab.audit("lesson-done")
        tab.tap("Gegen einen Bot spielen")
        expect(tab["#felt .seat"]).to_have_count(2)
        expect(tab["#lesson"]).to_have_count(0)


def test_the_page_comes_back_to_its_room_lobby_and_round(tmp_path, browser):
    with (
        Server(tmp_path, world_with(PATIENT)) as server,
        Relay(server) as relay,
        Tab(browser, relay.url) as tab,
    ):
        tab.enter("Anna").tap("Norden")
        relay.interrupt(tab)
        expect(tab["h1"]).to_have_text("Der Hof")
        tab.tap("Mitspielen")
        other = server.guest()
        other.do("zocke")
        # The first return is cut off just before the page would learn of any new token.
        relay.loses = b'"Room.Info"'
        relay.interrupt(tab)
        expect(tab[".company li"]).to_have_count(2)
        assert relay.loses is None
        other.do("austeilen")
        hand = tab.hand
        draw = tab.spot("Ziehen")
        relay.go_silent()
        tab.page.touchscreen.tap(*draw)
        expect(tab["#connection"]).to_contain_text("Verbindung")
        expect(tab["#connection"]).to_be_empty()
        assert tab.hand == hand
        tab.page.reload()
        expect(tab["#hand .card"]).to_have_count(7)
        assert tab.hand == hand
        port = server.urls["http"].port
        server.kill()
        expect(tab["#connection"]).to_contain_text("unterbrochen")
        tab.audit("dropped")
        server.start("--web-port", str(port))
        expect(tab["#connection"]).to_be_empty()
        assert tab.hand == hand


def test_an_idle_door_still_opens_and_the_page_yields_to_another_login(tmp_path, browser):
    with (
        Server(tmp_path, world_with(), "--limit", "login_seconds=5") as server,
        visit(browser, server, DESKTOP) as tab,
    ):
        expect(tab["body"]).to_have_attribute("data-link", "closed")
        expect(tab[".welcome"]).to_contain_text("Karten spielen")
        line = tab["#line"]
        expect(line).to_have_attribute("autocorrect", "off")
        tab.page.keyboard.type("neu\n")
        expect(tab["#prompt"]).to_contain_text("Wie willst Du")
        tab.page.keyboard.type("Anna\n")
        expect(line).to_have_attribute("type", "password")
        expect(tab["body"]).to_have_attribute("data-link", "closed")
        tab.tap("Neues Konto")
        tab.fill("Konto anlegen", new_name="Anna", new_password=PASSWORD, repeat_password=PASSWORD)
        expect(tab[".hall"]).to_be_visible()
        server.login("Anna")
        expect(tab[".welcome"]).to_contain_text("von woanders angemeldet")


def test_a_player_who_is_put_out_is_told_so(tmp_path, browser):
    hand = ", ".join(f"{colour} {n}" for colour in ("gelb", "gruen", "blau") for n in range(1, 9))
    position = (f"rot +2, rot 1, rot 3 | {hand} | rot 4, rot 5", "rot 2")
    world = world_with(f'rules = "nomercy"\n{PATIENT}', position=position)
    with Server(tmp_path, world) as server, visit(browser, server) as tab:
        first, last = server.guest(), server.guest()
        first.do("zocke")
        tab.sit_down()
        last.do("zocke", "austeilen")
        first.do("lege rot +2")
        tab.tap("+2 ziehen")
        expect(tab["#notice"]).to_contain_text("Du bist aus dieser Runde raus")
        expect(tab["#ticker p"].last).to_be_in_viewport()
        tab.audit("out")


def test_a_stranger_watches_an_open_back_room_is_shown_out_and_invited_again(tmp_path, browser):
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        host = server.register("Hans")
        host.do("eroeffne classic", "oeffentlich", "option siebennull")
        tab.enter("Anna").tap("Code eingeben")
        tab.fill("Eintreten", argument="apfel-tiger-12")
        expect(tab["#sheet .complaint"]).to_contain_text("kein Hinterzimmer")
        tab.audit("wrong-code")
        tab.tap("Schließen", "Zusehen")
        expect(tab[".company b"]).to_have_text(["Hans"])
        expect(tab[".settings"]).to_contain_text("Classic mit Sieben-Null")
        host.do("rauswerfen Gast-Anna")
        expect(tab["#chat-log"]).to_contain_text("Hans weist Dir die Tür.")
        host.do("einladen Gast-Anna")
        expect(tab[".notice p"]).to_have_text(re.compile(r"^Hans lädt Dich .* ein\.$"))
        tab.audit("invited")
        tab.tap("Platz nehmen", "Austeilen", "Menü", "Pause")
        assert "Pause" in host.do("pause")
        tab.audit("pause")
        tab.tap("Weiter")
        assert not host.state["paused"]
        host.do("abbrechen")
        tab.tap("Ich auch")
        expect(tab["#result"]).to_contain_text("Keine Wertung")
