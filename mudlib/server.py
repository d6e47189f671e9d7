"""Putting a world together and serving it."""

import resource
import sys
from collections.abc import Mapping
from contextlib import closing, suppress
from functools import cached_property
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from attrs import evolve, field, frozen
from twisted.internet.error import CannotListenError
from twisted.internet.protocol import Factory
from twisted.internet.threads import deferToThread

from mudlib import sweeper
from mudlib.clock import Clock, SystemClock
from mudlib.commands import VERBS
from mudlib.limits import Limits
from mudlib.net.gate import Gate
from mudlib.net.page_requests import Requests
from mudlib.net.telnet import TelnetFactory
from mudlib.store import files
from mudlib.store.database import Database
from mudlib.store.passwords import Passwords
from mudlib.venue import Venue
from mudlib.world.blueprint import Blueprint
from mudlib.world.plugins import installed_types
from mudlib.world.things import Thing
from mudlib.world.world import World

BACKLOG = 1024
# Time for the goodbyes to leave the sockets.
SHUTDOWN_SECONDS = 0.1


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
    requests: Requests = field(factory=dict)


def open_world(
    world_file: Path,
    db: Database,
    clock: Clock,
    passwords: Passwords,
    limits: Limits,
    seed: int | None,
    types: Mapping[str, type[Thing]],
    venue: Venue | None = None,
) -> World:
    random = SystemRandom() if seed is None else Random(seed)
    world = World(
        clock=clock,
        db=db,
        passwords=passwords,
        limits=limits,
        random=random,
        types=types,
        verbs=VERBS,
    )
    world.venue = venue or Venue()  # type: ignore[attr-defined, unused-ignore]
    world.blueprint = Blueprint(world, world_file)
    return world


def _read_text(path: Path | None) -> str:
    try:
        return path.read_text("utf-8-sig").strip() if path else ""
    except (OSError, UnicodeError) as error:
        raise StartError(f"cannot read {path} as UTF-8 text: {error}") from error


def _venue(options: Options) -> Venue:
    texts = _read_text(options.imprint), _read_text(options.privacy)
    return Venue(options.listing["NAME"], *texts, options.public_url)


class _WebOnDemand(Factory[Any]):
    """Twisted's web server costs 6 MiB, so it is loaded when the first browser comes."""

    def __init__(self, gate: Gate, options: Options) -> None:
        self._gate, self._options = gate, options

    @cached_property
    def _web(self) -> Any:
        from mudlib.net.web import WebFactory

        options = self._options
        return WebFactory(
            self._gate, options.page, options.origins, options.proxies, options.requests
        )

    def buildProtocol(self, addr: object) -> Any:
        return self._web.buildProtocol(addr)


def _tls_context(tls: Tls) -> Any:
    from cryptography import x509
    from OpenSSL import SSL, crypto
    from twisted.internet.ssl import CertificateOptions

    try:
        own, *chain = map(
            crypto.X509.from_cryptography,
            x509.load_pem_x509_certificates(tls.certificate.read_bytes()),
        )
        key = crypto.load_privatekey(crypto.FILETYPE_PEM, tls.key.read_bytes(), passphrase=b"")
        # A browser's handshake fails unless one of the protocols it offers is accepted.
        context = CertificateOptions(
            privateKey=key, certificate=own, extraCertChain=chain, acceptableProtocols=[b"http/1.1"]
        )
        context.getContext()
    except (OSError, ValueError, crypto.Error, SSL.Error) as error:
        pair = f"certificate {tls.certificate} with key {tls.key}"
        raise StartError(f"cannot use {pair} (PEM, no passphrase): {error}") from error
    return context


def _listen(reactor: Any, gate: Gate, options: Options) -> list[str]:
    telnet: Any = TelnetFactory(gate)
    web: Any = _WebOnDemand(gate, options)
    tls, host = options.tls, options.host
    services: list[tuple[str, int, Any]] = []
    if tls is None or not tls.only:
        services += [("telnet", options.port, telnet), ("http", options.web_port, web)]
    if tls is not None:
        from twisted.protocols.tls import TLSMemoryBIOFactory

        context = _tls_context(tls)
        for scheme, port, plain in (
            ("telnets", tls.telnet_port, telnet),
            ("https", tls.web_port, web),
        ):
            services.append((scheme, port, TLSMemoryBIOFactory(context, False, plain)))
    urls = []
    for scheme, port, factory in services:
        factory.noisy = False
        try:
            bound = reactor.listenTCP(port, factory, BACKLOG, host).getHost().port
        except CannotListenError as error:
            raise StartError(f"cannot listen on {host} port {port}: {error.socketError}") from error
        if scheme.startswith("telnet"):
            gate.listing["PORT" if scheme == "telnet" else "SSL"] = str(bound)
        shown_host = f"[{host}]" if ":" in host else host
        urls.append(f"{scheme}://{shown_host}:{bound}{'/' * scheme.startswith('http')}")
    return urls


def _allow_many_sockets() -> None:
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard, hard))


def serve(options: Options) -> None:
    """Run until SIGTERM or SIGINT. Raises StartError, DataError or WorldError before that."""
    from twisted.internet import reactor as installed
    from twisted.internet.task import deferLater

    reactor: Any = installed
    clock, venue = SystemClock(reactor), _venue(options)
    _allow_many_sockets()
    with (
        files.lock(options.data),
        closing(Database(files.connect(options.data, as_server=True))) as db,
    ):
        passwords = Passwords(options.limits, deferToThread)
        reactor.suggestThreadPoolSize(options.limits.concurrent_hashes)
        world = open_world(
            options.world_file,
            db,
            clock,
            passwords,
            options.limits,
            options.seed,
            installed_types(),
            venue,
        )
        urls = _listen(reactor, Gate(world, options.listing), options)
        page = [url for url in urls if url.startswith("http")][-1]
        world.venue = evolve(venue, url=venue.url or page)  # type: ignore[attr-defined, unused-ignore]

        def announce() -> None:
            sys.stdout.write("".join(f"Listening on {url}\n" for url in urls))
            sys.stdout.flush()

        def stop() -> object:
            world.stop()
            return deferLater(reactor, SHUTDOWN_SECONDS)

        sweeper.start(clock)
        # Announced from inside the reactor, when its signal handlers are in place.
        reactor.callLater(0, announce)
        reactor.addSystemEventTrigger("before", "shutdown", stop)
        reactor.run()
