"""What ends leaves no cycles behind, since no collector looks at old objects while people play."""

import gc
from collections import Counter
from contextlib import contextmanager

import pytest

from tests.harness import PASSWORD, HttpClient
from tests.mudlib.test_site import request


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
        gc.unfreeze()
        gc.enable()


def census():
    # A collection may merely stop tracking a tuple or a dict.
    return Counter(type(one).__name__ for one in gc.get_objects() if type(one) not in (tuple, dict))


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
