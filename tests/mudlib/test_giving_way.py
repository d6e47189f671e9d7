"""A full house: the longest idle who is in no round gives way, and the operator learns of it."""

from collections import Counter
from random import Random

import pytest

from mudlib.limits import Limits
from mudlib.people.idlers import ACTIVE_SECONDS
from mudlib.world.turnaways import LOG_SECONDS
from tests.harness import HttpClient, world_with

UNHURRIED = world_with("timers = { turn = 600 }")


def guest(mud, address):
    client = mud.connect(address)
    client.admitted = "Hallo, " in client.do("gast")
    return client


def test_idle_guests_from_four_addresses_keep_nobody_out(open_mud):
    mud = open_mud(limits=Limits(guests=20))
    idlers = []
    for number in range(20):
        idlers.append(guest(mud, f"127.0.1.{number % 4}"))
        mud.wait(1)
    idlers[0].do("schau")
    assert guest(mud, "127.0.0.2").admitted and mud.world.guests == 20
    assert [number for number, one in enumerate(idlers) if one.closed] == [1]
    assert "am laengsten still" in idlers[1].read()


@pytest.mark.parametrize("seed", range(3))
def test_no_flood_pushes_out_or_keeps_out_those_who_are_really_there(open_mud, seed):
    mud, rng = open_mud(limits=Limits(guests=16)), Random(seed)
    flood, honest = [], []
    for step in range(60):
        flood.append(guest(mud, f"127.0.1.{rng.randrange(2)}"))
        if step % 10 == 9:
            honest.append(guest(mud, f"127.0.2.{step}"))
        for one in flood[-16:] + (honest if step % 10 == 0 else []):
            if not one.closed:
                one.do("")
        mud.wait(rng.uniform(0, ACTIVE_SECONDS / 10))
        assert mud.world.guests <= 16
    assert all(one.admitted and not one.closed for one in honest)


def test_nobody_gives_way_in_a_round(open_mud):
    mud = open_mud(UNHURRIED, limits=Limits(guests=2))
    players = [mud.guest(), mud.guest()]
    for line in ("zocke", "austeilen"):
        for player in players:
            player.do(line)
    mud.wait(ACTIVE_SECONDS)
    assert "zu viele Gaeste" in mud.connect().do("gast")
    assert not any(player.closed for player in players)


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_an_idle_connection_gives_way_but_never_an_admin(open_mud, limit):
    mud = open_mud(limits=Limits(**{limit: 3}))
    admin, bernd, clara = mud.with_role("Anna", "admin"), mud.login("Bernd"), mud.login("Clara")
    refused = mud.connect()
    assert refused.closed
    refused.drop()
    mud.wait(ACTIVE_SECONDS)
    bernd.do("schau")
    assert not mud.connect().closed
    assert [one.closed for one in (admin, bernd, clara)] == [False, False, True]


def test_a_browser_that_gives_way_rests_and_is_the_same_guest_when_it_returns(open_mud):
    mud = open_mud(limits=Limits(connections=1))
    browser = mud.browser()
    browser.do("gast Max")
    mud.wait(ACTIVE_SECONDS)
    loading = HttpClient(mud)
    assert not loading.closed and "am längsten still" in browser.latest("rest")
    assert "bye" not in dict(browser.messages)
    loading.drop()
    browser.drop()
    assert "Hallo, Gast-Max" in mud.browser(browser.latest("token")).read()


def test_a_limit_is_counted_each_time_and_logged_now_and_then(open_mud, log):
    mud = open_mud(limits=Limits(accounts_per_hour=1))
    admin = mud.with_role("Anna", "admin")
    mud.connect().do(*["neu"] * 5)
    assert mud.world.turnaways.counts == Counter(accounts_per_hour=5)
    assert "Erreichte Grenzen: accounts_per_hour (5-mal)." in admin.do("status")
    mud.wait(3 * LOG_SECONDS)
    mud.connect().do("neu")
    assert [line for line in log.text.splitlines() if "--limit acc" in line] == [
        f"a limit was reached {times}; its flag is --limit accounts_per_hour=1"
        for times in ("once", "4 times", "once")
    ]
