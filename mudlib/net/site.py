"""What the web port offers: the page's files, its WebSocket, the legal texts and `/health`."""

import gzip
import html
import re
from collections.abc import Collection
from functools import partial
from hashlib import sha256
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
from mudlib.net.page_requests import Requests
from mudlib.net.proxies import Proxies
from mudlib.net.websocket import WebLink
from mudlib.net.wire import Listener, Wire

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml; charset=utf-8",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
PROBE_SECONDS = 1
_ORIGIN = re.compile(r"https?://[\w.:\[\]-]{1,100}", re.ASCII)
_POLICY = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"


class _File:
    def __init__(self, body: bytes, content_type: str) -> None:
        self._body, self._packed = body, gzip.compress(body, 6)
        self._tag = f'W/"{sha256(body).hexdigest()[:16]}"'
        self._headers = {
            "Content-Type": content_type,
            "Content-Security-Policy": _POLICY,
            "Cache-Control": "no-cache",
            "ETag": self._tag,
            "Vary": "Accept-Encoding",
        }

    def respond(self, request: Request) -> Response:
        if self._tag in request.header(b"if-none-match"):
            return Response(HTTPStatus.NOT_MODIFIED, b"", self._headers)
        if "gzip" in request.header(b"accept-encoding"):
            return Response(
                HTTPStatus.OK, self._packed, self._headers | {"Content-Encoding": "gzip"}
            )
        return Response(HTTPStatus.OK, self._body, self._headers)


def _load(folder: Path, name: str) -> dict[str, _File]:
    files = {}
    for path in folder.iterdir():
        if path.suffix in _TYPES:
            body = path.read_bytes()
            if path.suffix == ".html":
                body = body.replace(b"{{name}}", html.escape(name).encode())
            files[f"/{path.name}"] = _File(body, _TYPES[path.suffix])
    return files | {"/": files["/index.html"]}


def _usable_origin(request: Request) -> str:
    """Behind a proxy the page may lie under a path, of which the origin says nothing."""
    origin = request.header(b"origin")
    if request.header(b"x-forwarded-for") or not _ORIGIN.fullmatch(origin):
        return ""
    url = urlsplit(origin)
    is_direct = url.netloc == request.header(b"host")
    host = url.hostname or ""
    return f"{origin}/" if is_direct and is_public(host) and not is_wildcard(host) else ""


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
        self._files = _load(folder, gate.world.venue.name)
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
            case path if path in self._files:
                return self._files[path].respond(request)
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
        handshake = H11Handshake(ConnectionType.SERVER)
        try:
            handshake.initiate_upgrade_connection(request.headers, request.path)
            acceptance = handshake.send(events.AcceptConnection())
        except (ProtocolError, h11.ProtocolError, UnicodeError):
            return plain(HTTPStatus.BAD_REQUEST, "Hier gibt es nur WebSocket-Verbindungen.")
        if refusal := wire.count_as(wire.address, Use.SESSION):
            return plain(HTTPStatus.TOO_MANY_REQUESTS, refusal)
        assert handshake.connection is not None
        wire.origin = _usable_origin(request)
        wire.write(acceptance)
        wire.peer = WebLink(wire, handshake.connection, self._requests)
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
