"""What the web port offers: the page's files, its WebSocket, the legal texts and `/health`."""

import re
from collections.abc import Collection
from functools import partial
from http import HTTPStatus
from math import inf
from pathlib import Path
from urllib.parse import urlsplit

import h11
from wsproto import ConnectionType, events
from wsproto.handshake import H11Handshake
from wsproto.utilities import ProtocolError

from mudlib.net.gate import Gate, Use
from mudlib.net.http import NOT_FOUND, HttpPeer, Request, Response, plain
from mudlib.net.page_address import is_public, is_wildcard
from mudlib.net.page_files import INDEX, page_files
from mudlib.net.page_requests import Requests
from mudlib.net.proxies import Proxies
from mudlib.net.websocket import WebLink
from mudlib.net.wire import Listener, Wire

PROBE_SECONDS = 1
_HOST = re.compile(r"(?:([\w.-]{1,100})|\[([\w:.]{2,45})\])(?::\d{1,5})?", re.ASCII)
# In the query of a link that leads into a back room.
INVITATION = "tisch="


def _page_at(request: Request, scheme: str) -> str:
    """Where the client asked for the page, if that is of use to other machines too."""
    found = _HOST.fullmatch(request.header(b"host"))
    # Behind a proxy the page may lie under a path, of which the request says nothing.
    if found is None or scheme not in ("http", "https") or request.header(b"x-forwarded-for"):
        return ""
    host = found[1] or found[2]
    return f"{scheme}://{found[0]}/" if is_public(host) and not is_wildcard(host) else ""


class Site:
    def __init__(
        self,
        gate: Gate,
        folder: Path,
        requests: Requests,
        origins: Collection[str] = (),
        proxies: Collection[str] = (),
    ) -> None:
        self._gate, self._requests, self._origins = gate, requests, origins
        self._proxies = Proxies(proxies)
        self._page = page_files(folder, gate.world.venue.name)
        self._probed, self._stores = -inf, True

    def listener(self) -> Listener:
        return Listener(
            self._gate,
            partial(HttpPeer, respond=self._respond, proxies=self._proxies),
            lambda address: Use.OPERATOR if address in self._proxies else Use.PAGE,
        )

    def _respond(self, wire: Wire, request: Request) -> Response | None:
        venue = self._gate.world.venue
        match request.path:
            case "/ws":
                return self._upgrade(wire, request)
            case "/health" if self._can_store():
                return plain(HTTPStatus.OK, "ok")
            case "/health":
                return plain(HTTPStatus.SERVICE_UNAVAILABLE, "the database refuses writes")
            case "/impressum" if venue.imprint:
                return plain(HTTPStatus.OK, venue.imprint)
            case "/datenschutz" if venue.privacy:
                return plain(HTTPStatus.OK, venue.privacy)
            case path if path[1:] in ("", INDEX):
                url = venue.url or _page_at(request, "https" if wire.is_secure else "http")
                return self._page.index(url, INVITATION in request.query).respond(request)
            case path if path[1:] in self._page.files:
                return self._page.files[path[1:]].respond(request)
        return NOT_FOUND

    def _can_store(self) -> bool:
        world = self._gate.world
        # Anyone can ask, and finding out is a write.
        if world.monotonic() - self._probed >= PROBE_SECONDS:
            self._stores, self._probed = world.db.can_store(), world.monotonic()
        return self._stores

    def _upgrade(self, wire: Wire, request: Request) -> Response | None:
        if not self._origin_is_ours(request):
            return plain(HTTPStatus.FORBIDDEN, "Diese Seite darf sich nicht mit dem MUD verbinden.")
        handshake, is_asking = H11Handshake(ConnectionType.SERVER), request.query in self._requests
        try:
            handshake.initiate_upgrade_connection(request.headers, request.path)
            # The page can put nothing else of its own into the handshake's head.
            datum = request.header(b"sec-websocket-protocol") if is_asking else ""
            acceptance = handshake.send(events.AcceptConnection(datum or None))
        except (ProtocolError, h11.ProtocolError, UnicodeError):
            return plain(HTTPStatus.BAD_REQUEST, "Hier gibt es nur WebSocket-Verbindungen.")
        if refusal := wire.count_as(wire.address, Use.SESSION):
            return plain(HTTPStatus.TOO_MANY_REQUESTS, refusal)
        assert handshake.connection is not None
        if "://" in (origin := request.header(b"origin")):
            url = _page_at(request, origin.partition("://")[0])
            wire.origin = url if url == f"{origin}/" else ""
        wire.write(acceptance)
        link = wire.peer = WebLink(wire, handshake.connection, self._requests, self._page.version)
        # Before the browser has said a word, which saves it round trips.
        if is_asking:
            link.answer(request.query, datum)
        return None

    def _origin_is_ours(self, request: Request) -> bool:
        # Browsers always send an origin; other programs cannot be made to act for a user.
        origin = request.header(b"origin")
        if not origin or origin in self._origins:
            return True
        try:
            theirs = urlsplit(origin)
        except ValueError:
            return False
        public = urlsplit(self._gate.world.venue.url)
        return bool(theirs.netloc) and (
            theirs.netloc == request.header(b"host") or theirs[:2] == public[:2]
        )
