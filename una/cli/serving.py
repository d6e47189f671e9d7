"""`una serve`."""

import argparse
from pathlib import Path
from urllib.parse import urlsplit

from attrs import evolve

from mudlib import page
from mudlib.games import sheets as table_sheets
from mudlib.games.lists import page as list_page
from mudlib.games.rooms import page as room_page
from mudlib.games.tournaments import page as tournament_page
from mudlib.limits import Limits
from mudlib.net.page_address import is_wildcard
from mudlib.net.page_requests import Requests
from mudlib.net.proxies import networks_named
from mudlib.server import starting
from mudlib.sheets.features import Feature
from una import page as card_page
from una.cli.arguments import (
    PACKAGE,
    AddCommand,
    UsageError,
    whole_number,
)
from una.table import page_records

PORT, WEB_PORT, TLS_PORT, HTTPS_PORT = 4711, 4712, 4713, 4714
PAGE = PACKAGE / "web"
# What they add to the page, in the order of its menu.
FEATURES: tuple[Feature, ...] = (
    card_page.FEATURE,
    list_page.FEATURE,
    page_records.FEATURE,
    tournament_page.FEATURE,
    room_page.FEATURE,
    table_sheets.FEATURE,
)
REQUESTS: Requests = {
    **page.requests(*FEATURES),
    **room_page.REQUESTS,
}


def _public_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment:
        raise argparse.ArgumentTypeError(f"{text!r} is not like https://example.org/una/")
    if is_wildcard(url.hostname):
        raise argparse.ArgumentTypeError(f"nobody can open {text!r}; give your host's name")
    return text.rstrip("/") + "/"


def _proxy(text: str) -> str:
    try:
        networks_named(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
    return text


def _serve(args: argparse.Namespace) -> None:
    def port(chosen: int | None, default: int) -> int:
        return chosen if chosen is not None else default if args.port else 0

    tls = None
    if args.tls_cert and args.tls_key:
        ports = port(args.tls_port, TLS_PORT), port(args.https_port, HTTPS_PORT)
        tls = starting.Tls(args.tls_cert, args.tls_key, *ports, args.tls_only)
    elif args.tls_cert or args.tls_key or args.tls_only or args.tls_port or args.https_port:
        raise UsageError("TLS needs both --tls-cert and --tls-key")
    limits = Limits().without_rates() if args.no_rate_limits else Limits()
    starting.serve(
        starting.Options(
            data=args.data,
            world_file=args.world,
            page=PAGE,
            requests=REQUESTS,
            listing={"NAME": args.name, "CODEBASE": "una-mud"},
            host=args.host,
            port=args.port,
            web_port=port(args.web_port, WEB_PORT),
            tls=tls,
            origins=tuple(origin.rstrip("/") for origin in args.origin),
            proxies=tuple(args.proxy),
            web_host=args.web_host,
            metrics_port=args.metrics_port,
            seed=args.seed,
            imprint=args.imprint,
            privacy=args.privacy,
            public_url=args.public_url or "",
            limits=evolve(limits, **dict(args.limit)),
        )
    )


def declare(command: AddCommand) -> None:
    serve = command(_serve, "run the server", "--data", "--world", "--limit")
    port = whole_number(0, 65535)
    add = serve.add_argument
    add("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    add(
        "--port",
        type=port,
        default=PORT,
        help="telnet port; 0 picks free ports (default: %(default)s)",
    )
    add("--web-port", type=port, help=f"port of the web page (default: {WEB_PORT})")
    add("--web-host", help="address for the web page, if not that of --host")
    add("--metrics-port", type=port, help="port on 127.0.0.1 for Prometheus (default: none)")
    add("--name", default="Una MUD", help="the MUD's name in the greeting and in MSSP")
    add("--imprint", type=Path, metavar="FILE", help="the operator's imprint, as plain text")
    add("--privacy", type=Path, metavar="FILE", help="the privacy notice, as plain text")
    add("--public-url", type=_public_url, metavar="URL", help="where visitors reach the page")
    add("--seed", type=int, help="make shuffles repeatable; for tests on 127.0.0.1 only")
    add(
        "--no-rate-limits",
        action="store_true",
        help="lift the limits on rates and counts, for load tests",
    )
    add("--tls-cert", type=Path, metavar="FILE", help="certificate chain in PEM format")
    add("--tls-key", type=Path, metavar="FILE", help="its private key in PEM format")
    add("--tls-port", type=port, help=f"port for telnet over TLS (default: {TLS_PORT})")
    add("--https-port", type=port, help=f"port for the page over TLS (default: {HTTPS_PORT})")
    add("--tls-only", action="store_true", help="do not open the unencrypted ports")
    add(
        "--origin",
        action="append",
        default=[],
        metavar="URL",
        help="another origin that may open the WebSocket",
    )
    add(
        "--proxy",
        type=_proxy,
        action="append",
        default=[],
        metavar="ADDRESS",
        help="address or network of a proxy whose X-Forwarded-For is believed",
    )
