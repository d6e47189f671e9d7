"""A network on 127.0.0.1 between a browser and the server's web port: slow, and able to fail."""

import socket
import threading
import time
from contextlib import suppress
from queue import SimpleQueue

from playwright.sync_api import expect


def _start(work, *arguments):
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _sleep_until(moment):
    time.sleep(max(moment - time.monotonic(), 0))


class Relay:
    """`round_trip` is in seconds, half of it each way. A new connection takes one, as in TCP."""

    def __init__(self, server, round_trip=0.0):
        self._port = server.urls["http"].port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}/"
        self._sockets, self._dead = [], set()
        self.round_trip, self.down = round_trip, False
        # The next bytes that hold these are lost, either way, and their link with them.
        self.loses = None
        _start(self._accept)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                far = socket.socket()
                if self.down or far.connect_ex(("127.0.0.1", self._port)):
                    near.close()
                    far.close()
                    continue
                self._sockets += (near, far)
                established = time.monotonic() + self.round_trip
                for source, sink in ((near, far), (far, near)):
                    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    under_way = SimpleQueue()
                    _start(self._take, source, under_way, established)
                    _start(self._hand_over, source, sink, under_way)

    def _take(self, source, under_way, established):
        def send(data):
            under_way.put((max(time.monotonic(), established) + self.round_trip / 2, data))

        with suppress(OSError):
            while data := source.recv(65536):
                if self.loses and self.loses in data:
                    self.loses = None
                    break
                send(data)
        send(b"")

    def _hand_over(self, source, sink, under_way):
        with suppress(OSError):
            while True:
                due, data = under_way.get()
                _sleep_until(due)
                if not data:
                    break
                if source not in self._dead:
                    sink.sendall(data)
        if source not in self._dead:
            self._shut(source, sink)

    @staticmethod
    def _shut(*sockets):
        for one in sockets:
            with suppress(OSError):
                one.shutdown(socket.SHUT_RDWR)

    def cut(self):
        self._shut(*self._sockets)

    def interrupt(self, tab):
        """Both ends notice. Returns when the page is logged in again."""
        self.down = True
        self.cut()
        expect(tab["body"]).to_have_attribute("data-link", "dropped")
        greetings = tab.log.text_content().count("Hallo, ")
        self.down = False
        tab.page.wait_for_function(
            "n => log.textContent.split('Hallo, ').length > n + 1", arg=greetings
        )

    def go_silent(self):
        """Neither end notices: the open links carry nothing any more."""
        self._dead.update(self._sockets)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._shut(self._listener, *self._sockets)
        for one in (self._listener, *self._sockets):
            one.close()
