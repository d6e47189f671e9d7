"""The daily puzzle by touch."""

from datetime import date

import pytest
from attrs import asdict
from playwright.sync_api import expect

from mudlib.store import files
from mudlib.store.database import Database
from tests.full.browser import MOVES, visit
from tests.harness import world_with
from tests.live import Server
from tests.puzzle.test_proofs import MONDAY, made
from una.puzzle import making

pytestmark = pytest.mark.full


def lay_out(folder, rules):
    """Whatever the day, this Monday's."""
    mondays = (date.fromordinal(MONDAY.toordinal() + 7 * week) for week in range(10))
    names = making.rule_sets()
    day = next(day for day in mondays if names[day.toordinal() % len(names)] == rules)
    db = Database(files.connect(folder, as_server=False))
    db.save("puzzle", "", {"day": date.today().isoformat(), "puzzle": asdict(made(day))})
    db.close()


@pytest.mark.parametrize("rules", ["una", "flip"])
def test_a_visitor_tries_and_then_taps_through_the_solution(tmp_path, browser, rules):
    with Server(tmp_path, world_with()) as server:
        folder = next(tmp_path.rglob("mud.sqlite3")).parent
    lay_out(folder, rules)
    with Server(tmp_path, world_with()) as server, visit(browser, server) as tab:
        tab.enter("Anna").picture("puzzle-room")
        tab.tap("Tagesrätsel")
        expect(tab["#lesson .row"].first.locator(".mini")).to_have_count(making.PILE)
        expect(tab["#seat-1 .mini"].first).to_be_visible()
        tab.audit(f"puzzle-{rules}")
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
