"""Sixty pupils behind one router, with the default limits and the shipped tavern."""

import re
from random import Random

import pytest

from mudlib.limits import Limits
from tests.benchmarks.pupils import (
    ARRIVAL_SECONDS,
    LOOK_SECONDS,
    LOOKING_AROUND,
    PUPILS,
    files_named_in,
    name_of,
)
from tests.harness import PASSWORD, HttpClient, counting, pick_move
from tests.mudlib.test_site import fetch, request
from una.cli import SHIPPED_WORLD

PATIENCE = 0.5


@pytest.fixture
def mud(open_mud):
    return open_mud(SHIPPED_WORLD.read_text("utf-8"), limits=Limits())


def answered(client, data):
    """Only the server's work takes time, and the answer must come before anyone wonders."""
    mud, sent_at = client.mud, client.mud.clock.monotonic()
    client.screen()
    with counting(mud.clock):
        client.feed(data)
        while not client.transport.value():
            assert mud.clock.monotonic() - sent_at < PATIENCE
            mud.wait(0.05)


def typed(pupil, line):
    answered(pupil, pupil.encoded("line", line))
    return pupil.read()


def load_page(mud, files):
    for name in ("", *files):
        loading = HttpClient(mud)
        answered(loading, request(f"/{name}", "Accept-Encoding: gzip"))
        assert loading.transport.value().startswith(b"HTTP/1.1 200")
        loading.drop()
    return mud.browser(modules=("Page 1", "Una 1"))


def test_a_class_arrives_registers_opens_tables_and_plays(mud):
    files, rng, pupils = files_named_in(fetch(mud, request("/"))[2].decode()), Random(1), []
    gap = ARRIVAL_SECONDS / PUPILS
    for number in range(PUPILS):
        pupils.append(pupil := load_page(mud, files))
        told = [typed(pupil, line) for line in ("neu", name_of(number), PASSWORD, PASSWORD)]
        assert "Hallo, " in told[-1]
        for looker in pupils[:: -round(LOOK_SECONDS / gap)]:
            answered(looker, b"".join(map(looker.encoded, LOOKING_AROUND)))
        mud.wait(max((number + 1) * gap - mud.clock.monotonic(), 0))
    groups = [pupils[first : first + 4] for first in range(0, PUPILS, 4)]
    for host, *friends in groups:
        follow = re.search(r"folge \S+\d", typed(host, "eroeffne"))[0]
        for friend in friends:
            typed(friend, follow)
        typed(host, "austeilen")
        mud.wait(gap)
    for group in groups * 4:
        mover = next(pupil for pupil in group if pupil.state["moves"])
        typed(mover, pick_move(mover.state["moves"], rng))
        mud.wait(1 / len(groups))
    assert all(len(pupil.state["players"]) == 4 for pupil in pupils)
    assert not mud.world.turnaways.counts


def test_a_class_mistypes_its_passwords_and_all_get_in(mud):
    for number in range(PUPILS):
        mud.login(name_of(number)).drop()
    mud.wait(7 * 86400)
    for number in range(PUPILS):
        name, pupil = name_of(number), mud.connect()
        assert "stimmt nicht" in pupil.do(name, "geheim321")
        assert "Hallo, " in pupil.do(name, PASSWORD)
