"""A game that says nothing about the page is played there by touch."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.full.browser import visit
from tests.harness import world_with
from tests.live import Server

pytestmark = pytest.mark.full


def installed_dice(folder):
    """An environment in which the dice game is an installed package."""
    package = folder / "dice-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: dice\nVersion: 1\n")
    entry_point = "[mudlib.objects]\nwuerfeln = tests.games.dice:DiceTable\n"
    (package / "entry_points.txt").write_text(entry_point)
    return os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{Path(__file__).parents[2]}"}


def test_dice_in_a_back_room_with_a_bot_a_dropped_link_and_a_restart(tmp_path, browser):
    flags, environment = ("--no-rate-limits", "--seed", "1"), installed_dice(tmp_path)
    with (
        Server(
            tmp_path, world_with().replace('"una"', '"wuerfeln"'), *flags, env=environment
        ) as server,
        visit(browser, server) as tab,
    ):
        tab.enter("Anna").tap("Eigener Tisch", "Mit Bot spielen")
        stage, hold = tab["#stage"], tab.page.get_by_role("button", name="Halte")
        expect(stage).to_contain_text("Im Topf: 0")
        tab.audit("dice")
        tab.tap("Würfle")
        expect(stage).to_contain_text("Gast-Anna würfelt")
        tab.page.reload()
        expect(hold).to_be_visible()
        before = tab[".parts"].inner_text()
        server.kill()
        expect(tab["#connection"]).to_contain_text("unterbrochen")
        server.start("--web-port", str(server.urls["http"].port))
        expect(tab["#connection"]).to_be_empty()
        expect(tab[".parts"]).to_have_text(before, use_inner_text=True)
        over = stage.get_by_role("heading", name="gewinn")
        while expect(hold.or_(over)).to_be_visible(timeout=60_000) or not over.count():
            is_enough = int(stage.inner_text().split("Im Topf: ")[1].split()[0]) >= 15
            tab.tap("Halte" if is_enough else "Würfle")
        tab.audit("dice-result")
        expect(tab.button("Noch eine Runde")).to_be_visible()
