"""What surrounds every screen: the menu, sheets, notes, and what a reload or a goodbye leaves."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.full.browser import visit
from tests.full.dealt import dealt
from tests.harness import PASSWORD, world_with
from tests.live import Server
from tests.test_sockets import PATIENT

pytestmark = pytest.mark.full

SECRETS = {"new_password": PASSWORD, "repeat_password": PASSWORD}


def test_an_account_made_at_the_table_and_its_goodbye_in_a_round(tmp_path, browser):
    with dealt(tmp_path, browser, "rot 1, rot 3 | blau 1, blau 3") as (tab, other):
        tab.tap("Menü", "Neues Konto")
        expect(tab["[name=new_name]"]).to_have_value("Anna")
        tab.fill("Konto anlegen", **SECRETS)
        expect(tab["#sheet"]).to_contain_text("Post")
        expect(tab["#sheet"]).not_to_contain_text("Neues Konto")
        tab.tap("Einstellungen", "Passwort ändern")
        tab.fill("Ändern", password="ganz falsch", **SECRETS)
        expect(tab[".complaint"]).to_contain_text("Passwort")
        expect(tab["[name=new_password]"]).to_have_value(PASSWORD)
        other.do("post anna Ein Geheimnis", "sag Noch ein Geheimnis")
        tab.tap("Schließen", "Menü", "Post")
        expect(tab["#sheet"]).to_contain_text("Ein Geheimnis")
        tab.tap("Zurück", "Abmelden")
        expect(tab["#sheet"]).to_contain_text("Die laufende Runde")
        tab.tap("Ja, abmelden")
        expect(tab[".start form"]).to_be_visible()
        expect(tab[".welcome h2"]).to_have_text("Abgemeldet")
        expect(tab["#note, #connection"]).to_have_text(["", ""])
        kept = tab.page.evaluate("JSON.stringify([sessionStorage, localStorage])")
        assert "Geheimnis" not in tab.page.content() + kept


def test_a_reload_keeps_an_onlooker_with_chat_and_ticker(tmp_path, browser):
    world = world_with(PATIENT, position=("rot 1, rot 3, rot 4 | rot 5, blau 3", "rot 2"))
    with Server(tmp_path, world) as server, visit(browser, server) as tab:
        clara, doris = server.register("Clara"), server.register("Doris")
        clara.do("zocke"), doris.do("zocke", "austeilen")
        tab.enter().tap("Zusehen")
        clara.do("lege rot 1", "sag Gut gemischt!")
        for _ in range(2):
            expect(tab["#ticker"]).to_contain_text("Clara legt eine rote 1")
            expect(tab["#chat-log"]).to_contain_text("Gut gemischt!")
            tab.page.reload()
        expect(tab["#felt"]).to_be_visible()
        doris.do("lege rot 5")
        expect(tab["#ticker"]).to_contain_text("Doris legt eine rote 5")


def test_back_and_escape_close_one_sheet_each(tmp_path, browser):
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        tab.enter()
        for close in (tab.page.go_back, lambda: tab.page.keyboard.press("Escape")):
            tab.tap("Menü", "Einstellungen", "Etwas melden")
            for title in ("Etwas melden", "Einstellungen", "Menü"):
                expect(tab["#sheet[open] h2"]).to_have_text(title)
                close()
            expect(tab["#sheet"]).to_be_hidden()
            tab.tap("Chat", "Hallo!", "Chat")
            expect(tab["#sheet"]).to_be_hidden()
            expect(tab[".hall"]).to_be_visible()
        for drawer in ("Chat", "Text"):
            tab.tap(drawer, "Menü")
            for closed, left in (("#sheet", "#talk"), ("#talk", ".hall")):
                tab.page.go_back()
                expect(tab[closed]).to_be_hidden()
                expect(tab[left]).to_be_visible()


def test_notices_that_come_together_stand_apart(tmp_path, browser):
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        clara = server.register("Clara")
        tab.tap("Neues Konto")
        tab.fill("Konto anlegen", new_name="Anna", **SECRETS)
        expect(tab[".hall"]).to_be_visible()
        # Notes go by themselves, however slowly the test runs.
        tab.page.evaluate(
            """() => new MutationObserver(() => {
                const notes = [...document.querySelectorAll("#note > *")];
                if (notes.length > 1) window.boxes = notes.map((n) => n.getBoundingClientRect());
            }).observe(document.getElementById("note"), { childList: true })"""
        )
        clara.do("post anna Kommst Du?", "tm anna Hallo, Anna!")
        expect(tab["#chat-log"]).to_contain_text("Hallo, Anna!")
        boxes = tab.page.evaluate("boxes.map((box) => box.toJSON())")
        assert all(upper["bottom"] <= lower["top"] for upper, lower in combinations(boxes, 2))


def test_a_name_opens_its_person_to_write_invite_ignore_and_report(tmp_path, browser):
    with Server(tmp_path, world_with(PATIENT)) as server, visit(browser, server) as tab:
        clara = server.register("Clara")
        clara.do("zocke")
        tab.enter("Anna").tap(tab[".game .people"], "Nachricht schicken")
        tab.fill("Senden", argument="Hallo!")
        assert "Gast-Anna teilt Dir mit: Hallo!" in clara.do("aufgeben")
        tab.tap("Schließen", "Eigener Tisch", "Menü", "Wer ist da?", "Clara")
        tab.tap("An den Tisch einladen")
        assert "Gast-Anna lädt Dich" in clara.do()
        tab.tap("Melden")
        tab.fill("An die Admins schicken", argument="Nur ein Test")
        expect(tab["#note"]).to_contain_text("Meldung")
        tab.tap(tab["[role=switch]"].filter(has_text="Ignorieren"))
        expect(tab["[aria-checked=true]"]).to_have_text("Ignorieren")
        tab.tap("Zahlen und Bilanz")
        expect(tab["#sheet h2"]).to_contain_text("Clara")


def test_one_tap_from_the_room_into_a_round(tmp_path, browser):
    with Server(tmp_path, None) as server, visit(browser, server) as tab:
        tab.enter().tap("Sofort spielen")
        expect(tab["#hand .card"].first).to_be_visible()


def test_a_lone_host_is_led_on_and_no_note_covers_the_title(tmp_path, browser):
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        tab.enter("Anna").resize("small")
        tab.tap("Eigener Tisch", "Menü", "Turnier", "Turnier ansagen", "Ansagen")
        expect(tab["#note > *"]).to_have_count(0, timeout=20_000)
        tab.tap("Ich spiele mit")
        expect(tab["#note"]).to_contain_text("Sind zwei angemeldet und hier")
        note, title = tab["#note"].bounding_box(), tab["#sheet-title"].bounding_box()
        assert note["y"] + note["height"] <= title["y"]
        tab.tap(tab["#sheet"].get_by_role("button", name="Freunde einladen"))
        expect(tab["#sheet-title"]).to_have_text("Freunde einladen")
