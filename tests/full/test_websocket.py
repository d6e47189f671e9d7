import json
from socket import create_connection

import pytest
from wsproto import ConnectionType, WSConnection, events

from tests.live import Server

pytestmark = pytest.mark.full


class Socket:
    def __init__(self, port, path="/ws", source="127.0.0.1", **headers):
        self.socket = create_connection(("127.0.0.1", port), 30, (source, 0))
        self.wire = WSConnection(ConnectionType.CLIENT)
        extra = [
            (name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()
        ]
        self.send(events.Request(f"127.0.0.1:{port}", path, extra_headers=extra))
        self.answer = self.receive()

    def send(self, event):
        self.socket.sendall(self.wire.send(event))

    def say(self, name, data):
        self.send(events.TextMessage(json.dumps([name, data])))

    def receive(self):
        while (event := next(self.wire.events(), None)) is None:
            self.wire.receive_data(self.socket.recv(65536) or None)
        return event


@pytest.fixture
def server(tmp_path):
    flags = [
        "--origin",
        "https://mud.example",
        "--proxy",
        "127.0.0.1",
        "--limit",
        "connections_per_address=3",
    ]
    with Server(tmp_path, None, *flags) as running:
        yield running


def test_only_our_own_and_named_origins_may_connect(server):
    origins = (
        server.urls["http"].geturl().rstrip("/"),
        "https://mud.example",
        "https://other.example",
        "null",
    )
    answers = [Socket(server.urls["http"].port, Origin=origin).answer for origin in origins]
    assert [getattr(answer, "status_code", 101) for answer in answers] == [101, 101, 403, 403]


def test_behind_a_proxy_each_forwarded_address_has_its_own_limit(server):
    sockets = [
        Socket(server.urls["http"].port, X_Forwarded_For=f"spoofed, 127.0.0.{n}")
        for n in (2, 2, 2, 2, 3)
    ]
    assert [getattr(one.answer, "status_code", 101) for one in sockets] == [101, 101, 101, 429, 101]


def test_a_message_without_end_is_cut_off(server):
    one = Socket(server.urls["http"].port)
    with pytest.raises(ConnectionError):
        for _ in range(2000):
            one.send(events.TextMessage("x" * 10000, message_finished=False))
