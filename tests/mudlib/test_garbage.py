"""What ends leaves no cycles behind, since no collector looks at old objects while people play."""

import gc
import re
from collections import Counter
from contextlib import contextmanager
from random import Random
from types import FunctionType

import pytest

from mudlib.games.rooms.directory import BackRooms
from mudlib.games.tournaments import course
from tests.harness import PASSWORD, HttpClient, pick_move, world_with
from tests.mudlib.test_site import request
from tests.table.test_random_evenings import NOISE, RARE
from tests.tournaments.evening import at_table, finish_round, is_over, started


@contextmanager
def garbage():
    """Counts by type what only a full collection would free. `sweep` is the server's young one."""
    found = Counter()
    gc.collect()
    gc.freeze()
    gc.disable()
    try:
        yield found
        sweep()
        # Not `gc.DEBUG_SAVEALL`, which misses the cycles that a generator's finalizer breaks.
        before = census()
        gc.collect()
        found.update(before - census())
    finally:
        gc.enable()


def census():
    return Counter(type(one).__name__ for one in gc.get_objects() if counts(one))


def counts(one):
    # cattrs leaves a few functions behind, once for each class that it learns to read.
    if isinstance(one, FunctionType):
        return "cattrs" not in one.__code__.co_filename
    # A collection may merely stop tracking a tuple or a dict.
    return type(one) not in (tuple, dict)


def sweep():
    gc.collect(0)


def hang_up(clients):
    """The clients stay, but let go of the server's side."""
    sweep()
    for client in clients:
        client.drop()
        client.link = client.transport.producer = None
    return clients


def test_the_count_sees_a_cycle_that_has_grown_old():
    with garbage() as found:
        cycle = []
        cycle.append(cycle)
        sweep()
        del cycle
    assert found == {"list": 1}


def test_a_fired_timer(mud):
    (thing, *_), fired = mud.world.things.values(), []
    with garbage() as found:
        thing.after(1, lambda: fired.append(True))
        sweep()
        mud.wait(2)
    assert fired and not found


@pytest.mark.parametrize(
    "lines",
    [
        (),
        ("neu", "Anna"),
        ("neu", "Anna", PASSWORD, PASSWORD, "passwort"),
        ("gast", "sag Hallo", "xyzzy", "zeilen 5", "hilfe"),
        ("gast", "zocke"),
        ("gast", "ende"),
    ],
    ids=" ".join,
)
@pytest.mark.parametrize("kind", ["connect", "browser"])
def test_an_ended_connection(mud, kind, lines):
    mud.browser().do("gast", "hilfe", "xyzzy", "ende")
    with garbage() as found:
        client = getattr(mud, kind)()
        for line in lines:
            sweep()
            client.do(line)
        client.link.peer.watch(lambda: True)
        mud.wait(40)
        hang_up([client])
        mud.wait(3600)
    assert not found


def test_a_fetched_page(mud):
    HttpClient(mud).feed(request("/"))
    with garbage() as found:
        client = HttpClient(mud)
        client.feed(request("/"))
        hang_up([client])
    assert not found


LINES = (*NOISE, *RARE, "afk", "pause", "weiter", "abbrechen", "variante party", "verein Die Asse")


def random_evening(mud, rng, clients, steps):
    for _ in range(steps):
        sweep()
        client, luck = rng.choice(clients), rng.random()
        movers = [one for one in clients if one.state and one.state["moves"]]
        if luck < 0.2:
            client.do(rng.choice(LINES))
        elif luck < 0.25:
            mud.wait(rng.choice([1, 3, 61]))
        elif movers:
            mover = rng.choice(movers)
            mover.do(pick_move(mover.state["moves"], rng))
        else:
            client.do("zocke", "austeilen")


def meet(mud):
    """In a back room, over GMCP and on the page."""
    clients = [mud.guest(), mud.login("Anna"), mud.browser(modules=("Una 1", "Page 1"))]
    clients[2].do("gast")
    follow = re.search(r"folge \S+\d", clients[1].do("eroeffne"))[0]
    for client in clients[::2]:
        client.do(follow)
    return clients


@pytest.mark.parametrize("seed", range(3))
def test_a_back_room_that_has_fallen_asleep_twice(mud, seed):
    rng, kept = Random(seed), []
    with garbage() as found:
        for _ in range(2):
            clients = meet(mud)
            random_evening(mud, rng, clients, 150)
            kept += hang_up(clients[:1])
            random_evening(mud, rng, clients[1:], 50)
            kept += hang_up(clients[1:])
            mud.wait(2 * 3600)
            assert len(mud.world.part(BackRooms)) == 0
    assert not found


@pytest.mark.parametrize("end", ["aufgeben", "ende", ""])
def test_a_lesson(open_mud, end):
    mud = open_mud(world_with().replace('"una"', '"una-lesson"'))
    with garbage() as found:
        pupil = mud.guest()
        told = pupil.show("zocke")
        for _ in range(5):
            sweep()
            mud.wait(10)
            told = pupil.show(re.findall(r"Tippe: (.*)", told + pupil.screen())[-1])
        pupil.do(end, end)
        hang_up([pupil])
        mud.wait(3600)
    assert not found


@pytest.mark.parametrize("end", ["played", "called off", "deserted"])
def test_a_tournament(mud, end):
    with garbage() as found:
        people = started(mud, 7, "2 1")
        for _ in range(2 if end == "played" else 0):
            sweep()
            finish_round(at_table(people, 0)), finish_round(at_table(people, 1))
            mud.wait(course.BETWEEN_SERIEN)
        sweep()
        if end == "called off":
            people[0].do("turnier ende", "turnier ende")
            mud.wait(600)
        assert is_over(people[0]) == (end != "deserted")
        hang_up(people)
        mud.wait(4 * 3600)
        assert len(mud.world.part(BackRooms)) == 0
    assert not found
