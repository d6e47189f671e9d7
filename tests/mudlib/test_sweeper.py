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
def clock(blocks):
    clock = FakeClock()
    sweeper.start(clock)
    yield clock
    gc.unfreeze()
    gc.enable()


def test_young_garbage_goes_at_once_and_old_garbage_later(clock):
    for _ in range(2):
        kept = Cycle()
        young, old = weakref.ref(Cycle()), weakref.ref(kept)
        clock.advance(sweeper.YOUNG_SECONDS)
        del kept
        clock.advance(sweeper.YOUNG_SECONDS)
        assert young() is None and old() is not None
        clock.advance(sweeper.FULL_SECONDS)
        assert old() is None


@pytest.mark.parametrize(("in_use", "seconds"), [(1_990_000, 300), (3_100_000, 10)])
def test_a_long_pause_is_put_off_unless_memory_runs_away(clock, blocks, in_use, seconds):
    kept = Cycle()
    old = weakref.ref(kept)
    clock.advance(sweeper.YOUNG_SECONDS)
    del kept
    blocks[0] = in_use
    while old() is not None and clock.monotonic() < 1000:
        clock.advance(sweeper.FULL_SECONDS)
    assert round(clock.monotonic()) == seconds
