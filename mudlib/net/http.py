"""HTTP, one request at a time.

Twisted's web server answers all that a client has pipelined at once, read or not, so it could be
neither metered nor bounded.
"""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import NamedTuple

import h11

from mudlib.clock import cancel
from mudlib.net.gate import Use
from mudlib.net.proxies import Proxies
from mudlib.net.wire import Wire
from mudlib.text.charsets import LATIN1

IDLE_SECONDS, RETRY_SECONDS = 15, 5
# With more of its address's connections in use than this, a connection is not kept alive.
CROWDED = 3 / 4


class Request(NamedTuple):
    path: str
    headers: list[tuple[bytes, bytes]]
    query: str = ""

    def header(self, name: bytes) -> str:
        return b",".join([value for key, value in self.headers if key == name]).decode(LATIN1)


class Response(NamedTuple):
    status: int
    body: bytes
    headers: Mapping[str, str]


def plain(status: int, text: str) -> Response:
    headers = {"Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store"}
    return Response(status, f"{text}\n".encode(), headers)


def _come_again(why: str) -> Response:
    status, body, headers = plain(HTTPStatus.TOO_MANY_REQUESTS, f"{why}\n\nNeuer Versuch …")
    # A browser then asks again by itself.
    return Response(status, body, {**headers, "Refresh": str(RETRY_SECONDS)})


NOT_FOUND = plain(HTTPStatus.NOT_FOUND, "Diese Seite gibt es nicht.")

# Returns None if it has given the wire another peer.
Respond = Callable[[Wire, Request], Response | None]


class HttpPeer:
    def __init__(self, wire: Wire, respond: Respond, proxies: Proxies | None = None) -> None:
        self._wire, self._respond = wire, respond
        self._proxies = proxies if proxies and wire.address in proxies else None
        self._clock = wire.gate.world.clock
        self._http = h11.Connection(h11.SERVER)
        self._request = Request("", [])
        self._wants_body = self._needs_data = True
        self._idle_timer = self._clock.callLater(IDLE_SECONDS, wire.close)
        if wire.ticket.refusal:
            self._send(_come_again(wire.ticket.refusal))

    def wants_input(self) -> bool:
        return self._needs_data

    def receive(self, data: bytes) -> None:
        self._http.receive_data(data)
        self._needs_data = False

    def has_step(self) -> bool:
        return not (self._needs_data or self._wire.is_congested)

    def step(self) -> None:
        try:
            event = self._http.next_event()
        except h11.RemoteProtocolError as error:
            self._send(plain(error.error_status_hint, "Diese Anfrage ist unverständlich."))
            return
        if isinstance(event, h11.Request):
            self._begin(event)
        elif isinstance(event, h11.EndOfMessage):
            self._answer()
        elif not isinstance(event, h11.Data):
            self._needs_data = True

    def is_logged_in(self) -> bool:
        return False

    def is_staff(self) -> bool:
        return False

    def lost(self) -> None:
        cancel(self._idle_timer)

    def _begin(self, head: h11.Request) -> None:
        path, _, query = head.target.decode().partition("?")
        self._request = Request(path, list(head.headers), query)
        self._wants_body = head.method != b"HEAD"
        if self._proxies:
            client = self._proxies.client(self._request.header(b"x-forwarded-for"))
            self._wire.count_as(client, Use.PAGE)
        if self._wire.ticket.refusal:
            self._send(_come_again(self._wire.ticket.refusal))
        elif head.method not in (b"GET", b"HEAD"):
            status, body, headers = plain(HTTPStatus.METHOD_NOT_ALLOWED, "Hier gibt es nur GET.")
            self._send(Response(status, body, {**headers, "Allow": "GET, HEAD"}))

    def _answer(self) -> None:
        cancel(self._idle_timer)
        if (response := self._respond(self._wire, self._request)) is not None:
            self._send(response)
        elif early := self._http.trailing_data[0]:
            self._wire.peer.receive(early)

    def _send(self, response: Response) -> None:
        http, wire, (status, body, own) = self._http, self._wire, response
        headers = [*own.items(), ("X-Content-Type-Options", "nosniff")]
        if status != HTTPStatus.NOT_MODIFIED:
            headers.append(("Content-Length", str(len(body))))
        crowded = wire.ticket.visitor.open[Use.PAGE] > wire.gate.most_open(Use.PAGE) * CROWDED
        if crowded or wire.ticket.refusal or http.their_state is not h11.DONE:
            headers.append(("Connection", "close"))
        head = h11.Response(status_code=status, headers=headers, reason=HTTPStatus(status).phrase)
        wire.write(http.send(head))
        if body and self._wants_body:
            wire.write(http.send(h11.Data(body)))
        wire.write(http.send(h11.EndOfMessage()))
        # Sent now, to know before the next request whether the client reads.
        wire.flush()
        if http.our_state is h11.DONE:
            http.start_next_cycle()
            self._wants_body = True
            self._idle_timer = self._clock.callLater(IDLE_SECONDS, wire.close)
        else:
            wire.close()
