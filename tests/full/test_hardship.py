import os
import re
import resource
import select
import socket
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

import pytest

from tests.full import crashing
from tests.harness import play_one, play_out, world_with
from tests.live import Server, eventually, get
from tests.test_sockets import PATIENT

pytestmark = pytest.mark.full


def test_killing_a_busy_server_loses_nothing(tmp_path):
    assert crashing.survive(tmp_path, 4)["moves"] > 0


def dealt(server, count=2):
    clients = [server.guest() for _ in range(count)]
    for client in clients:
        client.do("zocke")
    clients[0].do("austeilen")
    return clients


def test_a_full_disk_is_told_and_recovered_from(tmp_path):
    with Server(tmp_path, world_with(PATIENT), "--seed", "1") as server:
        anna, bernd = dealt(server)
        _, unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        before = bernd.state
        assert "nichts speichern" in bernd.do("ziehe")
        assert get(server.urls["http"].port, "/health")[0] == 503
        assert bernd.state == before and "zieht" not in anna.do("stand")
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert "Du ziehst" in bernd.do("ziehe")
        assert "accepts writes again" in server.log


@pytest.mark.parametrize("flags", [(), ("--no-rate-limits",)])
def test_floods_silence_and_trickles_spoil_nothing(tmp_path, flags):
    with Server(tmp_path, world_with(PATIENT), "--seed", "1", *flags) as server:
        clients, rng = dealt(server), Random(1)
        before = server.resident_mib
        floods = {
            server.connect(): payload
            for payload in (
                b"regel\r\n" * 9000,
                b"x" * 65000,
                b"\xff\xfd\x06" * 20000,
                b"\xff\xfa\x18" + b"y" * 65000,
                b"s",
            )
        }
        for connection in floods:
            connection.sendall(b"gast\r\nnorden\r\n")
            connection.setblocking(False)
        deadline = time.monotonic() + 4
        while time.monotonic() < deadline:
            for connection in select.select([], list(floods), [], 0)[1]:
                with suppress(OSError):
                    connection.send(floods[connection])
            if clients[0].state["phase"] == "over":
                clients[0].do("austeilen")
            play_one(clients, rng)
        assert play_out(clients, rng)["winners"]
        assert server.resident_mib - before < 20
        for connection in floods:
            connection.close()


def test_pipelined_requests_that_nobody_reads_take_no_memory(tmp_path):
    with Server(tmp_path, None, "--no-rate-limits") as server:
        anna, before = server.guest(), server.resident_mib
        address = "127.0.0.1", server.urls["http"].port
        connections = [socket.create_connection(address, 30) for _ in range(40)]
        script = re.search(r'src="(main[^"]*)"', get(address[1], "/")[1])[1]
        for connection in connections:
            connection.sendall(f"GET /{script} HTTP/1.1\r\nHost: mud\r\n\r\n".encode() * 1200)
        for _ in range(20):
            assert "Du sagst" in anna.do("sag da")
        assert server.resident_mib - before < 15


def test_too_few_file_descriptors_are_logged_and_visitors_told(tmp_path):
    few = partial(resource.setrlimit, resource.RLIMIT_NOFILE, (70, 70))
    with Server(tmp_path, preexec_fn=few) as server:
        connections = [server.connect() for _ in range(36)]
        assert b"Der Server ist voll" in connections[-1].recv(1000)
        assert "allows only 35 connections" in server.log and "--limit connections=35" in server.log
        resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (30, 30))
        connections += [server.connect() for _ in range(5)]
        eventually(lambda: "file descriptors" in server.log)


def test_a_silent_peer_is_probed_within_a_minute(tmp_path):
    def timer():
        """The kernel's timer on the server's end: its kind, and the clock ticks left."""
        ends = f":{server.port:04X} 0100007F:{anna.socket.getsockname()[1]:04X} "
        (row,) = (row for row in Path("/proc/net/tcp").read_text().splitlines() if ends in row)
        return [int(field, 16) for field in row.split()[5].split(":")]

    keepalive = 2
    with Server(tmp_path) as server:
        anna = server.guest()
        eventually(lambda: timer()[0] == keepalive)
        assert timer()[1] <= 60 * os.sysconf("SC_CLK_TCK")
