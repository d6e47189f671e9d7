import gc
import weakref

import pytest

from mudlib.server import sweeper
from mudlib.testing import FakeClock


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def blocks(monkeypatch):
    count = [1_000_000]
    monkeypatch.setattr(sweeper, "getallocatedblocks", lambda: count[0])
    return count


@pytest.fixture
def players():
    return ["Anna"] * 1000


@pytest.fixture
def ended():
    return []


@pytest.fixture
def clock(blocks, players, ended):
    clock = FakeClock()
    sweeper.start(clock, players, ended.__len__)
    yield clock
    gc.unfreeze()
    gc.enable()


def old_garbage(clock):
    kept = Cycle()
    clock.advance(sweeper.YOUNG_SECONDS)
    return weakref.ref(kept)


def test_young_garbage_goes_at_once_and_old_garbage_when_nobody_is_there(clock, players):
    old, young = old_garbage(clock), weakref.ref(Cycle())
    clock.advance(sweeper.YOUNG_SECONDS)
    assert young() is None
    for _ in range(100):
        clock.advance(sweeper.FULL_SECONDS)
    assert old() is not None
    players.clear()
    clock.advance(sweeper.FULL_SECONDS)
    assert old() is None


@pytest.mark.parametrize(("in_use", "collected"), [(4_400_000, False), (4_600_000, True)])
def test_players_are_paused_only_if_memory_runs_away(clock, blocks, in_use, collected):
    old = old_garbage(clock)
    blocks[0] = in_use
    clock.advance(sweeper.FULL_SECONDS)
    assert (old() is None) == collected


def test_a_busy_server_leaves_young_garbage_for_the_full_collection(clock, players):
    young = weakref.ref(Cycle())
    clock.worked += sweeper.YOUNG_SECONDS / 2
    for _ in range(10):
        clock.advance(sweeper.YOUNG_SECONDS)
    assert young() is not None
    players.clear()
    clock.advance(sweeper.FULL_SECONDS)
    assert young() is None


def test_what_a_tls_connection_leaves_goes_at_once_on_a_busy_server_too(clock, ended):
    young = weakref.ref(Cycle())
    ended.append("a phone")
    clock.worked += sweeper.YOUNG_SECONDS / 2
    clock.advance(sweeper.YOUNG_SECONDS)
    assert young() is None
