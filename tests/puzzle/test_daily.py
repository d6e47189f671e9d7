"""The daily puzzle as players meet it."""

from random import Random

import pytest

from mudlib.games.patience import SOLO_WAITS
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
    guest, lines = mud.browser(modules=("Page 1", "Una 1")), []
    guest.do("gast", "raetsel")
    guest.do(guest.state["moves"][0], "aufgeben", "raetsel loesung")
    table = {}
    while True:
        guest.read()
        for _, fields, _ in (body for name, body in guest.messages if name == "Page.Table"):
            table |= fields or {}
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
                for line in ("stand", "aufgeben", "raetsel", right[0]):
                    assert "Die Lösung gibt es erst" in anna.do(line, "raetsel loesung")
                assert "So geht es." in anna.do(
                    "aufgeben", "raetsel loesung", *["weiter"] * len(right)
                )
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


@pytest.mark.parametrize("restarts", [False, True])
def test_a_guest_who_drops_out_has_a_code_and_soon_frees_the_name(mud, restarts):
    udo = mud.connect()
    assert "Name Gast-Udo, Code " in udo.do("gast Udo", "raetsel")
    udo.drop()
    if restarts:
        mud.restart()
    mud.wait(SOLO_WAITS - 5)
    assert "schon vergeben" in mud.connect().do("gast Udo")
    mud.wait(10)
    assert not mud.world.part(PuzzleTable).hosts
    assert "schon vergeben" not in mud.connect().do("gast Udo")


def test_by_ear_the_pile_is_read_only_when_it_has_changed(mud):
    anna, rng, seen = mud.login("Anna"), Random(1), set()
    anna.do("grafik aus")
    for _ in range(8):
        mud.clock.shift_wall(DAY)
        assert "Der Stapel" in anna.do("raetsel") and "Der Stapel" in anna.do("stand")
        heard = anna.state["puzzle"]["pile"]
        while anna.state["moves"]:
            text = anna.do(rng.choice(anna.state["moves"]))
            if "Gewinne in" in text:
                pile = anna.state["puzzle"]["pile"]
                assert ("Der Stapel" in text) == (pile != heard)
                seen.add(pile != heard)
                heard = pile
    assert seen == {True, False}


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


@pytest.mark.parametrize("days", [0, 1])
def test_the_rules_are_the_puzzles_and_leaving_costs_no_seat(open_mud, days):
    mud = open_mud(world_with())
    mud.clock.shift_wall(days * DAY)
    visitor = Visitor(mud)
    visitor.choose(visitor.ask("Page.Room")["tiles"], "Tagesrätsel")
    title, name = visitor.table["deck"]["title"], mud.world.part(PuzzleTable).daily.puzzle().rules
    assert visitor.ask("Page.Sheet", ["regeln"])["title"].startswith(f"Regeln: {title}")
    assert visitor.browser.do("regel deck") == visitor.browser.do(f"regel {name} deck")
    assert "Platz" not in visitor.ask("Page.Me")["menu"][-1]["confirm"]
