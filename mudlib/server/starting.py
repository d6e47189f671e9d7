"""Putting a world together and serving it."""

import signal
import sys
from collections.abc import Callable, Mapping
from contextlib import closing
from datetime import UTC
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from attrs import evolve, field, frozen
from twisted.internet.error import CannotListenError
from twisted.internet.task import deferLater
from twisted.internet.threads import deferToThread
from twisted.logger import Logger, globalLogPublisher

from mudlib.building.blueprint import Blueprint
from mudlib.clock import Clock, SystemClock
from mudlib.commands import VERBS
from mudlib.games.lists import verbs as list_verbs
from mudlib.games.rooms import club, dates, hosting
from mudlib.games.rooms import verbs as room_verbs
from mudlib.games.rooms.directory import BackRooms
from mudlib.games.tournaments import verbs as tournament_verbs
from mudlib.games.tournaments.director import Director
from mudlib.limits import UNLIMITED, Limits
from mudlib.net.gate import Gate
from mudlib.net.page_address import PagePort, is_public, url_of
from mudlib.net.page_requests import Requests
from mudlib.net.site import Site
from mudlib.net.telnet import telnet_listener
from mudlib.net.tls import host_named_in, securing
from mudlib.net.wire import Listener
from mudlib.people import housekeeping
from mudlib.server import descriptors, status, sweeper
from mudlib.server.vitals import Vitals
from mudlib.store import files
from mudlib.store.database import Database, StorageError
from mudlib.store.disk import Disk
from mudlib.store.passwords import Passwords
from mudlib.text.saved import text_of
from mudlib.venue import Venue
from mudlib.world.events import Opened
from mudlib.world.faults import Refusal
from mudlib.world.model import Thing, World, tell_class
from mudlib.world.plugins import installed_types
from mudlib.world.spec import WorldError
from mudlib.world.verb_sets import compose

log = Logger()

# After a restart everyone comes back at once.
BACKLOG = 4096
# Time for the goodbyes to leave the sockets.
SHUTDOWN_SECONDS = 0.1
METRICS_HOST = "127.0.0.1"
_ALPN = {"telnets": b"telnet", "https": b"http/1.1"}


class StartError(Exception):
    """The server cannot start; the message is for the operator."""


@frozen
class Tls:
    certificate: Path
    key: Path
    telnet_port: int
    web_port: int
    only: bool = False


@frozen
class Options:
    data: Path
    world_file: Path
    page: Path
    # The fixed MSSP fields; NAME also greets.
    listing: Mapping[str, str]
    host: str
    port: int
    web_port: int
    tls: Tls | None = None
    origins: tuple[str, ...] = ()
    proxies: tuple[str, ...] = ()
    seed: int | None = None
    limits: Limits = field(factory=Limits)
    imprint: Path | None = None
    privacy: Path | None = None
    public_url: str = ""
    web_host: str | None = None
    metrics_port: int | None = None
    requests: Requests = field(factory=dict)

    @property
    def is_public(self) -> bool:
        return is_public(self.host) or is_public(self.web_host or self.host)


def open_world(
    world_file: Path,
    db: Database,
    clock: Clock,
    passwords: Passwords,
    limits: Limits,
    seed: int | None,
    types: Mapping[str, type[Thing]],
    venue: Venue,
) -> World:
    random = SystemRandom() if seed is None else Random(seed)
    world = World(
        clock=clock,
        db=db,
        passwords=passwords,
        limits=limits,
        random=random,
        types=types,
        verbs=compose(VERBS, status, list_verbs, room_verbs, hosting, club, tournament_verbs),
    )
    world.venue = venue
    world.add_part(Blueprint(world, world_file))
    world.part(BackRooms).start(Director)
    for kind in types.values():
        tell_class(kind, Opened(world))
    return world


def _read_text(path: Path | None) -> str:
    try:
        text = text_of(path.read_bytes()) if path else ""
    except OSError as error:
        raise StartError(f"cannot read {path}: {error.strerror}") from error
    if text is None:
        raise StartError(f"{path} is not plain text in UTF-8, UTF-16 or Windows-1252")
    if path and not text.strip():
        log.warn("{path} is empty, so visitors are told that there is no such text", path=path)
    return text.strip()


def _with_texts(venue: Venue, options: Options) -> Venue:
    return evolve(venue, imprint=_read_text(options.imprint), privacy=_read_text(options.privacy))


class _Server:
    def __init__(self, reactor: Any, world: World, options: Options) -> None:
        self._reactor, self._world, self._options = reactor, world, options
        self._gate = world.part(Gate)
        self._gate.listing |= options.listing
        self._listeners: dict[str, Listener] = {}
        self._ports: list[Any] = []
        self._urls: dict[str, str] = {}
        self._page_ports: dict[str, PagePort] = {}

    def listen(self) -> None:
        options, gate, tls = self._options, self._gate, self._options.tls
        site = Site(gate, options.page, options.requests, options.origins, options.proxies)
        host, web_host = options.host, options.web_host or options.host
        if tls is None or not tls.only:
            gate.listing["PORT"] = self._bind("telnet", host, options.port, telnet_listener(gate))
            self._bind("http", web_host, options.web_port, site.listener())
        if tls is not None:
            gate.listing["SSL"] = self._bind(
                "telnets", host, tls.telnet_port, telnet_listener(gate)
            )
            self._bind("https", web_host, tls.web_port, site.listener())
        if options.metrics_port is not None:
            # Few servers want it, and it takes memory and time to import.
            from mudlib.server.metrics import metrics_listener

            self._bind("metrics", METRICS_HOST, options.metrics_port, metrics_listener(gate))
        self._read_certificate()
        gate.page_port = self._best_page_port()
        if not options.public_url and (options.is_public or options.proxies):
            log.warn("without --public-url, some invitations have a code but no link")

    def _bind(self, scheme: str, host: str, port: int, listener: Listener) -> str:
        try:
            self._ports.append(self._reactor.listenTCP(port, listener, BACKLOG, host))
        except CannotListenError as error:
            raise StartError(f"cannot listen on {host} port {port}: {error.socketError}") from error
        bound = self._ports[-1].getHost().port
        self._listeners[scheme] = listener
        self._urls[scheme] = url_of(scheme, host, bound)
        if scheme.startswith("http"):
            self._page_ports[scheme] = PagePort(scheme, host, bound)
        return str(bound)

    def _best_page_port(self) -> PagePort | None:
        options, ports = self._options, self._page_ports
        if options.proxies:
            return None
        # Under any other name than its certificate's, a browser would refuse the page.
        if options.tls and (name := host_named_in(options.tls.certificate)):
            secure = ports["https"]
            if is_public(secure.host) == is_public(name):
                return evolve(secure, host=name)
        return ports.get("http")

    def _read_certificate(self) -> None:
        if (tls := self._options.tls) is None:
            return
        try:
            wrappers = {name: securing(tls.certificate, tls.key, _ALPN[name]) for name in _ALPN}
        except (OSError, ValueError) as error:
            pair = f"certificate {tls.certificate} with key {tls.key}"
            raise StartError(f"cannot use {pair} (PEM, no passphrase): {error}") from error
        for scheme, wrapper in wrappers.items():
            self._listeners[scheme].secure = wrapper

    def _read_texts(self) -> None:
        self._world.venue = _with_texts(self._world.venue, self._options)

    def _reload(self) -> None:
        """Each part on its own: a typo in the world file must not let a certificate expire."""
        options = self._options
        parts: list[tuple[str, Callable[[], object]]] = [
            ("the world", self._world.part(Blueprint).reload)
        ]
        if options.tls:
            parts.append(("the certificate", self._read_certificate))
        if options.imprint or options.privacy:
            parts.append(("the legal texts", self._read_texts))
        for what, read in parts:
            try:
                read()
            except (WorldError, StartError, Refusal, StorageError) as error:
                causes = error.problems if isinstance(error, WorldError) else [error]
                why = "; ".join(map(str, causes))
                log.warn("SIGHUP: kept {what} as before: {why}", what=what, why=why)
            except Exception:
                log.failure("SIGHUP: fault while reloading {what}", what=what)
            else:
                log.info("SIGHUP: reloaded {what}", what=what)

    def _notice_shortage(self, event: dict[str, Any]) -> None:
        # Twisted closes the connections that it has no descriptor for, and says so only in passing.
        if str(event.get("log_format")).startswith("EMFILE encountered"):
            self._gate.warn("out of file descriptors; raise the limit on open files")

    def _announce(self) -> None:
        sys.stdout.write("".join(f"Listening on {url}\n" for url in self._urls.values()))
        sys.stdout.flush()

    def _stop(self) -> object:
        for port in self._ports:
            port.stopListening()
        self._gate.stop()
        self._world.stop()
        return deferLater(self._reactor, SHUTDOWN_SECONDS)

    def run(self) -> None:
        reactor = self._reactor
        globalLogPublisher.addObserver(self._notice_shortage)  # type: ignore[arg-type]
        signal.signal(signal.SIGHUP, lambda *_: reactor.callFromThread(self._reload))
        sweeper.start(self._world.clock, self._world.players, lambda: self._gate.tls_events)
        housekeeping.start(self._world)
        Disk(self._world.db, self._world.clock, deferToThread).start()
        self._gate.keep_forgetting()
        self._world.part(Vitals).take_pulse()
        # Announced from inside the reactor, when its signal handlers are in place.
        reactor.callLater(0, self._announce)
        reactor.addSystemEventTrigger("before", "shutdown", self._stop)
        reactor.run()


def serve(options: Options) -> None:
    """Run until SIGTERM or SIGINT. Raises StartError, DataError or WorldError before that."""
    if options.seed is not None and options.is_public:
        raise StartError("--seed makes every shuffle predictable; it needs --host 127.0.0.1")
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    reactor = descriptors.reactor()
    venue = _with_texts(Venue(options.listing["NAME"], url=options.public_url), options)
    limits = options.limits
    limits = evolve(limits, connections=min(limits.connections, descriptors.room_for_sockets()))
    reactor.suggestThreadPoolSize(limits.concurrent_hashes)
    with (
        files.lock(options.data),
        closing(Database(files.connect(options.data, as_server=True))) as db,
    ):
        clock, passwords = SystemClock(reactor), Passwords(limits, deferToThread)
        settings = limits, options.seed, installed_types(), venue
        world = open_world(options.world_file, db, clock, passwords, *settings)
        server = _Server(reactor, world, options)
        server.listen()
        if limits.connections < options.limits.connections < UNLIMITED:
            log.warn("the limit on open files allows only {n} connections", n=limits.connections)
        if dates.zone() is UTC:
            log.warn("unknown time zone, so dates may be in UTC; try TZ=Europe/Berlin")
        server.run()
