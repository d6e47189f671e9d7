"""The `una` command."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import tomli_w
from attrs import evolve, fields
from twisted.logger import LogLevel, formatEventAsClassicLogText, globalLogBeginner

from mudlib import server
from mudlib.limits import Limits
from mudlib.store import files
from mudlib.store.accounts import ROLES, Accounts
from mudlib.store.database import Database, StorageError
from mudlib.world import overlay, worldfile
from mudlib.world.plugins import installed_types
from mudlib.world.spec import WorldError
from una import rulesets, simulate
from una.bots import LEVELS
from una.german.choices import option_named, rule_set_named

PACKAGE = Path(__file__).parent
SHIPPED_WORLD = PACKAGE / "world.toml"
PORT, WEB_PORT, TLS_PORT, HTTPS_PORT = 4711, 4712, 4713, 4714
# A tool may wait for the server's writes much longer than the server waits for a tool's.
TOOL_LOCK_WAIT_MS = 10_000
_LIMITS = [field.name for field in fields(Limits) if field.type is int]


class UsageError(Exception):
    pass


def _log(event: dict[str, Any]) -> None:
    is_chatter = event.get("log_namespace", "").startswith(("twisted", "log_legacy"))
    if event["log_level"] >= (LogLevel.warn if is_chatter else LogLevel.info):
        # A full disk must not turn each log line into another failure.
        try:
            sys.stderr.write(formatEventAsClassicLogText(event) or "")
            sys.stderr.flush()
        except OSError:
            return


def _whole_number(least: int, most: int = 10**12) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {least} to {most}"
            )
        return int(text)

    return parse


def _limit(text: str) -> tuple[str, int]:
    name, _, value = text.replace("-", "_").partition("=")
    if name not in _LIMITS:
        raise argparse.ArgumentTypeError(f"unknown limit {name!r}; there are {', '.join(_LIMITS)}")
    return name, _whole_number(1)(value)


def _serve(args: argparse.Namespace) -> None:
    def port(chosen: int | None, default: int) -> int:
        return chosen if chosen is not None else default if args.port else 0

    tls = None
    if args.tls_cert and args.tls_key:
        ports = port(args.tls_port, TLS_PORT), port(args.https_port, HTTPS_PORT)
        tls = server.Tls(args.tls_cert, args.tls_key, *ports, args.tls_only)
    elif args.tls_cert or args.tls_key or args.tls_only or args.tls_port or args.https_port:
        raise UsageError("TLS needs both --tls-cert and --tls-key")
    limits = Limits().without_rates() if args.no_rate_limits else Limits()
    server.serve(
        server.Options(
            data=args.data,
            world_file=args.world,
            page=PACKAGE / "web",
            listing={"NAME": args.name, "CODEBASE": "una-mud"},
            host=args.host,
            port=args.port,
            web_port=port(args.web_port, WEB_PORT),
            tls=tls,
            origins=tuple(origin.rstrip("/") for origin in args.origin),
            proxies=tuple(args.proxy),
            seed=args.seed,
            limits=evolve(limits, **dict(args.limit)),
        )
    )


def _most_world_bytes(args: argparse.Namespace) -> int:
    return evolve(Limits(), **dict(args.limit)).world_file_bytes


def _check(args: argparse.Namespace) -> None:
    spec = worldfile.read(args.world, installed_types(), _most_world_bytes(args))
    print(f"{args.world}: ok, {len(spec.rooms)} room(s), {len(spec.objects)} object(s)")


def _database(folder: Path) -> closing[Database]:
    return closing(Database(files.connect(folder, as_server=False), TOOL_LOCK_WAIT_MS))


def _grant(args: argparse.Namespace) -> None:
    with _database(args.data) as db:
        accounts = Accounts(db)
        account = accounts.named(args.name)
        if account is None or account.guest:
            raise UsageError(f"there is no account {args.name!r}; log in with `neu` first")
        accounts.set(account.id, "role", args.role)
    print(f"{account.name} is now {args.role}")


def _export(args: argparse.Namespace) -> None:
    types = installed_types()
    spec = worldfile.read(args.world, types, _most_world_bytes(args))
    if (args.data / files.FILE_NAME).exists():
        with _database(args.data) as db:
            spec = overlay.merge(spec, overlay.usable(spec, overlay.load(db), types), types)
    else:
        print(f"una: no database in {args.data}, so no in-game changes", file=sys.stderr)
    sys.stdout.buffer.write(tomli_w.dumps(spec.document()).encode())


def _backup(args: argparse.Namespace) -> None:
    files.backup(args.data, args.file)
    print(f"wrote {args.file}")


def _restore(args: argparse.Namespace) -> None:
    files.restore(args.file, args.data)
    print(f"restored {args.file} into {args.data}")


def _simulate(args: argparse.Namespace) -> None:
    name = rule_set_named(args.rules)
    if name is None:
        raise UsageError(
            f"unknown rule set {args.rules!r}; there are {', '.join(rulesets.RULE_SETS)}"
        )
    options = [option_named(option) for option in args.option]
    for conflict in rulesets.conflicts(name, options):
        if conflict.other:
            raise UsageError(f"the options {conflict.other} and {conflict.option} clash")
        known = ", ".join(rulesets.option_names(name)) or "none"
        raise UsageError(f"{name} has no option {conflict.option!r}; it has {known}")
    rules = rulesets.build(name, options)
    levels = (
        args.bots.lower().replace(",", " ").split() if args.bots else ["normal"] * rules.seats[0]
    )
    if unknown := [level for level in levels if level not in LEVELS]:
        raise UsageError(f"unknown bot level {unknown[0]!r}; there are {', '.join(LEVELS)}")
    if len(levels) not in rules.seats:
        counts = ", ".join(map(str, rules.seats))
        raise UsageError(
            f"{name} cannot be played by {len(levels)}; --bots needs one of {counts} levels"
        )
    simulate.run(rules, levels, args.games, args.seed, as_json=args.json)


def _add_serve_arguments(serve: argparse.ArgumentParser) -> None:
    port = _whole_number(0, 65535)
    add = serve.add_argument
    add("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
    add(
        "--port",
        type=port,
        default=PORT,
        help="telnet port; 0 picks free ports (default: %(default)s)",
    )
    add("--web-port", type=port, help=f"port of the web page (default: {WEB_PORT})")
    add("--name", default="Una MUD", help="the MUD's name in the greeting and in MSSP")
    add("--seed", type=int, help="make shuffles repeatable; for tests only")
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
        action="append",
        default=[],
        metavar="ADDRESS",
        help="a proxy whose X-Forwarded-For is believed",
    )


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="una", description="A German MUD with a card table.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    shared: dict[str, dict[str, Any]] = {
        "--data": {
            "type": Path,
            "default": Path("una-data"),
            "metavar": "DIR",
            "help": "data folder (default: una-data)",
        },
        "--world": {
            "type": Path,
            "default": SHIPPED_WORLD,
            "metavar": "FILE",
            "help": "world file (default: the shipped tavern)",
        },
        "--limit": {
            "type": _limit,
            "action": "append",
            "default": [],
            "metavar": "NAME=N",
            "help": "change a limit",
        },
    }

    def command(
        run: Callable[[argparse.Namespace], None], text: str, *flags: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            run.__name__.lstrip("_"), help=text, description=text, allow_abbrev=False
        )
        sub.set_defaults(run=run)
        for flag in flags:
            sub.add_argument(flag, **shared[flag])
        return sub

    _add_serve_arguments(command(_serve, "run the server", *shared))
    command(_check, "validate a world file", "--limit").add_argument(
        "world", type=Path, metavar="FILE"
    )
    grant = command(_grant, "give an account a role", "--data")
    grant.add_argument("name", metavar="NAME")
    grant.add_argument("role", choices=ROLES)
    command(_export, "print the world with its in-game changes", *shared)
    command(_backup, "copy the database, also while the server runs", "--data").add_argument(
        "file", type=Path, metavar="FILE"
    )
    command(_restore, "fill an empty data folder from a backup", "--data").add_argument(
        "file", type=Path, metavar="FILE"
    )
    add = command(_simulate, "let bots play each other").add_argument
    add("--rules", required=True, metavar="NAME")
    add("--option", action="append", default=[], metavar="NAME")
    add("--bots", metavar="LEVEL,LEVEL,...", help="default: the fewest players, all normal")
    add("--games", type=_whole_number(1), default=1000, metavar="N")
    add("--seed", type=int, metavar="N")
    add("--json", action="store_true")
    return parser


def main() -> int:
    globalLogBeginner.beginLoggingTo([_log], redirectStandardIO=False)  # type: ignore[list-item]
    return run(sys.argv[1:])


def run(argv: Sequence[str]) -> int:
    args = _parser().parse_args(argv)
    try:
        args.run(args)
    except WorldError as error:
        print("\n".join(f"{args.world}: {problem}" for problem in error.problems), file=sys.stderr)
        return 1
    except (UsageError, files.DataError, server.StartError, StorageError) as error:
        print(f"una: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
