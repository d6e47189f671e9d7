"""The daily puzzle as players meet it."""

from random import Random

import pytest

from tests.harness import world_with
from tests.table.test_page import Visitor
from una.puzzle import daily, making, search
from una.puzzle.table import PuzzleTable

DAY = 86400


@pytest.fixture(autouse=True)
def mondays(monkeypatch):
    """The harder days take longer to make, and test_proofs.py has them."""
    monkeypatch.setattr(making, "LEVELS", making.LEVELS[:1] * 7)


def position(client):
    return {key: client.state[key] for key in ("rules", "top", "hand", "puzzle")}


def solution(mud):
    """As a guest is shown it."""
    guest, lines = mud.browser(modules=("Page 1",)), []
    guest.do("gast", "raetsel loesung ja")
    table = {}
    while True:
        guest.read()
        for _, fields, _ in (body for name, body in guest.messages if name == "Page.Table"):
            table |= fields
        if table["phase"] != "playing":
            return lines
        ((_, _, line, *_),) = table["moves"]
        lines.append(line)
        guest.do(line)


def fail(client, right):
    text = client.do(next(line for line in client.state["moves"] if line != right[0]))
    while client.state["moves"]:
        text = client.do(client.state["moves"][0])
    return text


def test_all_get_the_same_anywhere_and_at_once_and_nobody_hears_of_it(mud):
    anna, bernd, clara = mud.login("Anna"), mud.guest(), mud.login("Clara")
    assert "Gewinne in 2 Zügen." in anna.do("raetsel")
    bernd.do("norden", "rätsel")
    first = position(anna)
    assert position(bernd) == first and len(first["puzzle"]["pile"]) == making.PILE
    right = solution(mud)
    clara.read()
    assert "Gelöst! Deine Serie: 1 Tag." in anna.do(*right)
    assert position(bernd) == first and not clara.read()
    assert "Gelöst! Morgen" in bernd.do(*right)


def test_it_survives_a_restart_and_tomorrows_does_not_follow_from_the_date(open_mud):
    puzzles = []
    for seed in (1, 2):
        mud = open_mud(seed=seed)
        (anna := mud.guest()).do("raetsel")
        puzzles.append(position(anna))
        mud._seed = 3
        mud.restart()
        (bernd := mud.guest()).do("raetsel")
        assert position(bernd) == puzzles[-1]
    assert puzzles[0] != puzzles[1]


def test_making_one_leaves_time_for_everything_else(mud, monkeypatch):
    steps, make = [0], making.make

    def counted(day, rng):
        for _ in range(10 * daily.SLICE):
            steps[-1] += 1
            yield
        return search.at_once(make(day, rng))

    def something_else():
        steps.append(0)
        if sum(steps) < 10 * daily.SLICE:
            mud.clock.callLater(0, something_else)

    monkeypatch.setattr(making, "make", counted)
    mud.world.part(PuzzleTable).daily.puzzle()
    something_else()
    mud.wait(0)
    assert max(steps) == daily.SLICE and mud.world.part(PuzzleTable).daily.puzzle()


def test_only_first_tries_on_days_in_a_row_make_a_streak(mud):
    anna, streaks, rules = mud.login("Anna"), [], set()
    for deed in ("solve", "solve", "fail", "solve", "rest", "solve", "peek", "solve", "give up"):
        right = solution(mud)
        if deed != "rest":
            anna.do("raetsel")
            rules.add(anna.state["rules"])
            if deed == "fail":
                assert "Nicht gelöst." in fail(anna, right)
            elif deed == "peek":
                assert "gibst Du Deinen Versuch" in anna.do("raetsel loesung")
                assert "So geht es." in anna.do("raetsel loesung ja", *["weiter"] * len(right))
            elif deed == "give up":
                assert "Du gibst auf." in anna.do(right[0], "aufgeben")
            assert "Gelöst!" in anna.do("raetsel", *right)
            assert "Serie" not in anna.do("raetsel", *right)
        streaks.append(int(anna.do("raetsel serie").split()[2]))
        mud.clock.shift_wall(DAY)
    assert streaks == [1, 2, 0, 1, 1, 1, 0, 1, 0] and len(rules) > 5
    assert "Deine längste: 2 Tage." in anna.do("raetsel serie")


@pytest.mark.parametrize("way", ["raetsel spaeter", "norden", "zocke", "ende", "drop", "restart"])
def test_leaving_neither_loses_a_try_nor_takes_a_move_back(mud, way):
    anna, right = mud.login("Anna"), solution(mud)
    anna.do("raetsel", "aufgeben", "raetsel", right[0])
    before = position(anna)
    if way == "restart":
        mud.restart()
    elif way == "drop":
        anna.drop()
        mud.wait(3600)
        assert not mud.world.engagements
    else:
        anna.do(way, "aufgeben")
    anna = mud.login("Anna")
    anna.do("raetsel")
    assert position(anna) == before
    assert "Deine Serie: 1 Tag." in anna.do(*right[1:])


def test_nobody_is_at_the_puzzle_and_at_a_table(mud):
    anna = mud.login("Anna")
    table = next(iter(mud.world.things.values()))
    for line in ("austeilen", "austeilen mit bots", "bot", "zocke", "eroeffne", "zusehen", "afk"):
        anna.do("raetsel", line)
        player = mud.world.player_named("Anna")
        seats = [t for t in (table, mud.world.part(PuzzleTable)) if t.host_of(player.id)]
        assert seats in ([player.engaged_with], []), line
        anna.do("aufgeben", "raus")


@pytest.mark.parametrize("days", range(len(making.rule_sets())))
def test_whatever_is_offered_on_the_page_can_be_tapped_to_an_end(open_mud, days):
    mud, rng = open_mud(world_with()), Random(days)
    mud.clock.shift_wall(days * DAY)
    visitor = Visitor(mud)
    visitor.choose(visitor.ask("Page.Room")["tiles"], "Tagesrätsel")
    for label in ("Noch einmal", "Lösung ansehen", None):
        while (table := visitor.table)["phase"] == "playing":
            assert len(table["hands"][1]) == table["counts"][1] and table["lesson"]["cards"]
            visitor.tap(rng.choice(table["moves"])[2])
        if label:
            visitor.choose(table["lobby"]["settings"], label)
    assert table["result"]["heading"] == "So geht es."
