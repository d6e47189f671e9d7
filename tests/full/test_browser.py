import os
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.full.browser import DESKTOP, PHONE, Tab
from tests.full.terminal import Terminal
from tests.harness import pick_move, world_with
from tests.live import Server
from tests.test_sockets import PATIENT
from una import rulesets

pytestmark = pytest.mark.full


def seated(browser, server, device=DESKTOP):
    tab = Tab(browser, server.urls["http"].geturl(), device)
    tab.press("Als Gast spielen")
    tab.press("Platz nehmen: das Una-Spiel")
    expect(tab.log).to_contain_text("Du setzt Dich")
    return tab


def test_a_mixed_game_of_browser_and_telnet_by_mouse_and_keyboard(tmp_path, browser):
    world = world_with(
        position=("rot 5, farbwahl, gruen 7 | rot 1, gruen 3, rot 4, rot 6", "rot 2")
    )
    with (
        Server(tmp_path, world) as server,
        closing(Terminal("telnet", server.port, tmp_path / "home")) as terminal,
    ):
        tab = seated(browser, server)
        terminal.sees("Dein Name")
        terminal.type("gast", "Die Stube")
        terminal.type("zocke", "Du setzt Dich")
        tab.press("Austeilen")
        expect(tab.page.locator("#hand .playable")).to_have_count(2)
        tab.press("rote 5, spielbar")
        terminal.sees("Gast1 legt eine rote 5 ab.")
        terminal.type("lege rot 1", "Du legst")
        expect(tab.page.get_by_role("img", name="Oben: rote 1")).to_be_visible()
        for label in ("Farbwahl, spielbar", "Una!", "Grün"):
            tab.tab_to(label)
            tab.page.keyboard.press("Enter")
        terminal.sees("Gast1 wuenscht sich Gruen.")
        terminal.type("lege gruen 3", "Du legst eine gruene 3")
        tab.press("grüne 7, spielbar")
        expect(tab.page.locator("#status")).to_have_text("Die Runde geht an Gast1.")
        terminal.sees("Gast1 gewinnt die Runde")
        assert tab.problems == [] and all(
            url.startswith(server.urls["http"].geturl()) for url in tab.requests
        )


def test_the_table_looks_the_same_for_a_real_and_a_feigned_nine(tmp_path, browser):
    world = world_with(position=("rot 9, gelb 1, gelb 2 | rot 1, rot 3 | blau 1, blau 2", "rot 2"))
    with Server(tmp_path, world) as server:
        anna = server.guest()
        anna.do("zocke")
        tab, clara = seated(browser, server), server.guest()
        clara.do("zocke", "austeilen")
        expect(tab.page.get_by_role("button", name="Hand drauf!")).to_be_visible()
        tab.sync()
        drawn = [tab.drawn_table()]
        for line in ("ich legt eine rote 9 ab.", "lege rot 9"):
            anna.do(line)
            tab.sync()
            drawn.append(tab.drawn_table())
        assert drawn[0] == drawn[1] == drawn[2]
        expect(tab.log).to_contain_text("Hups! Gast1 legt eine rote 9 ab.")
        anna.do("hand")
        tab.press("Hand drauf!")
        expect(tab.page.get_by_role("img", name="Oben: rote 9")).to_be_visible()


def test_the_input_line_hides_passwords_keeps_history_and_shows_text_as_text(tmp_path, browser):
    with Server(tmp_path, world_with()) as server:
        tab = Tab(browser, server.urls["http"].geturl())
        line = tab.page.locator("#line")
        tab.type("neu", "Wie willst Du")
        tab.type("Anna", "Neues Passwort")
        expect(line).to_have_attribute("type", "password")
        tab.type("geheim123", "noch einmal")
        tab.type("geheim123", "Hallo, Anna")
        markup = "<img src=x onerror=alert(1)><b>fett</b>"
        server.guest().do(f"sag {markup}")
        expect(tab.log).to_contain_text(markup)
        assert (
            tab.page.locator("#log img, #log b").count() == 0
            and "geheim123" not in tab.page.content()
        )
        line.press("ArrowUp")
        expect(line).to_have_value("Anna")


def test_the_page_finds_its_seat_again_but_yields_to_another_login(tmp_path, browser):
    with Server(tmp_path, world_with()) as server:
        tab = seated(browser, server)
        server.guest().do("zocke", "austeilen")
        hand = tab.page.locator("#hand .card")
        expect(hand).to_have_count(7)
        before, port = hand.all_inner_texts(), server.urls["http"].port
        code = tab.log.inner_text().split("Code")[1].split()[0]
        server.kill()
        expect(tab.page.locator("#connection")).to_contain_text("unterbrochen")
        server.start("--web-port", str(port))
        expect(tab.log).to_contain_text("hat auf Dich gewartet")
        tab.page.reload()
        expect(hand).to_have_count(7)
        assert hand.all_inner_texts() == before
        server.login("Gast1", code)
        expect(tab.page.get_by_role("button", name="Neu verbinden")).to_be_visible()


@pytest.mark.parametrize("name", rulesets.RULE_SETS)
def test_every_rule_set_can_be_clicked_at_desktop_and_phone_size(tmp_path, browser, name):
    """Set SCREENSHOTS to a folder to keep a picture of each."""
    world = world_with(f'rules = "{name}"\n{PATIENT}')
    with Server(tmp_path, world, "--no-rate-limits", "--seed", "1") as server:
        tabs = {"desktop": seated(browser, server), "phone": seated(browser, server, PHONE)}
        others, rng = (
            [server.guest() for _ in range(max(rulesets.build(name).seats[0] - 2, 2))],
            Random(1),
        )
        for client in others:
            client.do("zocke")
        others[0].do("austeilen")
        clicks = 0
        while clicks < 8 and others[0].state["phase"] == "playing":
            if movers := [client for client in others if client.state["moves"]]:
                movers[0].do(pick_move(movers[0].state["moves"], rng))
                continue
            for tab in tabs.values():
                tab.sync()
                buttons = tab.page.locator("#hand .playable, #moves button:not([data-line=hand])")
                if others[0].state.get("question", {}).get("topic") == "slap":
                    tab.press("Hand drauf!")
                elif buttons.count():
                    before = others[0].state
                    buttons.last.click()
                    tab.sync()
                    clicks += 1
                    assert others[0].state is not before or "passe" in tab.log.inner_text()[-400:]
        for size, tab in tabs.items():
            tab.sync()
            assert tab.problems == []
            assert tab.page.evaluate(
                "felt.scrollWidth <= felt.clientWidth && document.body.scrollWidth <= innerWidth"
            )
            assert tab.page.locator("#hand .card:not([aria-label])").count() == 0
            if folder := os.environ.get("SCREENSHOTS"):
                tab.page.screenshot(path=Path(folder) / f"{name}-{size}.png")
            tab.page.context.close()
