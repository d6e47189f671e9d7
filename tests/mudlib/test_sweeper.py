import gc
import weakref

import pytest
from twisted.internet.task import Clock

from mudlib import sweeper


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(sweeper, "process_time", lambda: 0)
    clock = Clock()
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
