"""Whole games over real sockets, with the real reactor and real password hashing."""

import socket
from random import Random

import pytest
import pytest_twisted
from twisted.internet import reactor
from twisted.internet.task import deferLater
from twisted.internet.threads import deferToThread

from mudlib.clock import SystemClock
from mudlib.limits import Limits
from mudlib.net.gate import Gate
from mudlib.net.telnet import telnet_listener
from mudlib.server.starting import open_world
from mudlib.store import files
from mudlib.store.database import Database
from mudlib.store.passwords import Passwords
from mudlib.venue import Venue
from tests.harness import NAMES, PASSWORD, TYPES, play_out, world_with
from tests.live import SocketClient
from una import catalogue

# So long that no timer can change the state between reading a move and sending it.
PATIENT = "timers = { turn = 900, call = 900, throw_in = 900, slap = 900 }"


@pytest_twisted.async_yield_fixture()
async def port(tmp_path):
    (tmp_path / "world.toml").write_text(world_with(PATIENT))
    db, limits = Database(files.connect(tmp_path, as_server=True)), Limits().without_rates()
    world = open_world(
        tmp_path / "world.toml",
        db,
        SystemClock(reactor),
        Passwords(limits, deferToThread),
        limits,
        1,
        TYPES,
        Venue(),
    )
    listening = reactor.listenTCP(0, telnet_listener(world.part(Gate)), interface="127.0.0.1")
    yield listening.getHost().port
    await listening.stopListening()
    for _ in range(1000):
        await deferLater(reactor, 0.01)
        if not world.part(Gate).connections:
            break
    world.stop()
    await deferLater(reactor, 0.01)
    assert (world.players, reactor.getDelayedCalls()) == ({}, [])
    db.close()


def play(port, name, logins):
    clients = [
        SocketClient(socket.create_connection(("127.0.0.1", port), 30), *login) for login in logins
    ]
    clients[0].do("zocke", f"variante {name}")
    for client in clients[1:]:
        client.do("zocke")
    clients[0].do("austeilen")
    result, board = play_out(clients, Random(1)), clients[0].do("beste")
    for client in clients:
        client.close()
    return result, board


@pytest.mark.parametrize("name", catalogue.NAMES)
@pytest_twisted.ensureDeferred
async def test_a_whole_game_from_moves_alone(port, name):
    seats = max(catalogue.build(name).seats[0], 3)
    result, _ = await deferToThread(play, port, name, [["gast"]] * seats)
    assert result["winners"] and len(result["winners"]) + len(result["points"]) == seats


@pytest_twisted.ensureDeferred
async def test_registered_friends_reach_the_leaderboard(port):
    logins = [["neu", name, PASSWORD, PASSWORD] for name in NAMES[:2]]
    result, board = await deferToThread(play, port, "una", logins)
    assert f"1. {result['winners'][0]} {sum(result['points'].values())} 1 1" in board
