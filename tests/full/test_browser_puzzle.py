"""The daily puzzle by touch."""

from datetime import date

import pytest
from attrs import asdict
from playwright.sync_api import expect

from mudlib.store import files
from mudlib.store.database import Database
from tests.full.browser import MOVES, visit
from tests.full.test_browser_layout import check_all_sizes
from tests.harness import world_with
from tests.live import Server
from tests.puzzle.test_proofs import MONDAY, made
from una.puzzle import making
from una.puzzle.puzzle import Puzzle

pytestmark = pytest.mark.full


def mondays_puzzle(rules):
    mondays = (date.fromordinal(MONDAY.toordinal() + 7 * week) for week in range(10))
    names = making.rule_sets()
    day = next(day for day in mondays if names[day.toordinal() % len(names)] == rules)
    return made(day)


def lay_out(tmp_path, puzzle):
    with Server(tmp_path, world_with()):
        folder = next(tmp_path.rglob("mud.sqlite3")).parent
    db = Database(files.connect(folder, as_server=False))
    db.save("puzzle", "", {"day": date.today().isoformat(), "puzzle": asdict(puzzle)})
    db.close()


@pytest.mark.parametrize("held", [2, 16])
def test_all_lies_open_in_every_window_and_only_moves_are_told(tmp_path, browser, held):
    cards = [f"{colour} {n}" for n in range(1, 10) for colour in ("gruen", "blau", "rot")]
    hands = ("+4", "gelb 1", "gelb 3"), tuple(cards[:held])
    lay_out(tmp_path, Puzzle("speed", hands, "gelb 2", tuple(cards[-making.PILE :]), 2))
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        tab.enter("Anna").tap("Tagesrätsel")
        expect(tab["#seat-1 .mini"]).to_have_count(held)
        tab.tap(tab.card("+4"))
        expect(tab["#choices"]).to_be_visible()
        assert tab["#air > :visible"].count() == 0
        tab.tap("Gelb")
        expect(tab["#seat-1 .mini"]).to_have_count(held + 4)
        server.guest().do("ich legt eine gelbe 8 ab.")
        expect(tab["#chat-log"]).to_contain_text("gelbe 8")
        expect(tab["#stage"]).not_to_contain_text("gelbe 8")
        check_all_sizes(tab, f"puzzle-{held}")
        while tab[MOVES].count():
            tab.tap(tab[MOVES].last)
        expect(tab["#outcome"]).to_have_text("Nicht gelöst.")
        expect(tab[".spread [data-card]"].nth(held)).to_be_attached()
        tab.audit(f"puzzle-{held}-failed")


@pytest.mark.parametrize("rules", ["una", "flip"])
def test_a_visitor_tries_and_then_taps_through_the_solution(tmp_path, browser, rules):
    lay_out(tmp_path, mondays_puzzle(rules))
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        tab.enter("Anna").picture("puzzle-room")
        tab.tap("Tagesrätsel")
        expect(tab["#lesson .row"].first.locator(".mini")).to_have_count(making.PILE)
        expect(tab["#seat-1 .mini"].first).to_be_visible()
        tab.audit(f"puzzle-{rules}")
        check_all_sizes(tab, f"puzzle-{rules}")
        while tab[MOVES].count():
            tab.tap(tab[MOVES].first)
        tab.tap("Lösung ansehen")
        expect(tab["#lesson"]).to_contain_text("leuchtet")
        while tab[MOVES].count():
            tab.tap(tab[MOVES].first)
        expect(tab["#outcome"]).to_have_text("So geht es.")
        tab.audit(f"puzzle-{rules}-end")
        tab.tap("Noch einmal", "Später")
        expect(tab["#felt"]).to_have_count(0)
