"""Real sockets leave no cycles either, with or without TLS."""

import re
import signal
import socket
import ssl
import sys
import time

import pytest

from mudlib.server.sweeper import YOUNG_SECONDS
from tests.full.test_websocket import Socket
from tests.live import Server, SocketClient, eventually, get

pytestmark = pytest.mark.full

COUNTING = """
import gc, signal, sys, una.cli
from twisted.internet import reactor

def count():
    gc.collect(0)
    gc.unfreeze()
    before = len([one for one in gc.get_objects() if type(one) not in (tuple, dict)])
    gc.collect()
    after = len([one for one in gc.get_objects() if type(one) not in (tuple, dict)])
    print(f"garbage {before - after}", file=sys.stderr, flush=True)

signal.signal(signal.SIGUSR1, lambda *_: reactor.callFromThread(count))
una.cli.main()
"""


def garbage(server):
    start = len(server.log)
    server.process.send_signal(signal.SIGUSR1)
    eventually(lambda: re.search(r"garbage \S+\n", server.log[start:]))
    return int(re.search(r"garbage (\S+)", server.log[start:])[1])


def visit(server, certificate):
    context = ssl.create_default_context(cafile=certificate)
    plain = socket.create_connection(("127.0.0.1", server.urls["telnets"].port))
    secure = SocketClient(context.wrap_socket(plain, server_hostname="127.0.0.1"), "gast")
    browser = Socket(server.urls["http"].port)
    browser.say("hello", "")
    browser.say("line", "gast")
    assert get(server.urls["http"].port, "/")[0] == 200
    return secure.socket, server.guest().socket, browser.socket


def test_ended_connections_leave_nothing_for_a_full_collection(tmp_path, certificate):
    flags = "--tls-cert", certificate[0], "--tls-key", certificate[1], "--no-rate-limits"
    with Server(tmp_path, None, *flags, program=(sys.executable, "-c", COUNTING)) as server:
        staying = server.guest()
        for _ in range(2):
            garbage(server)
            sockets = [one for _ in range(20) for one in visit(server, certificate[0])]
            time.sleep(3 * YOUNG_SECONDS)
            for one in sockets:
                one.close()
            eventually(lambda: len(re.findall(r"Gast\d", staying.do("wer"))) == 1)
        assert garbage(server) < 10
