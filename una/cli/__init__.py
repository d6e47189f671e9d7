"""The `una` command."""

import argparse
import sys
from collections.abc import Sequence
from functools import partial
from typing import Any

from twisted.logger import LogLevel, formatEventAsClassicLogText, globalLogBeginner

from mudlib.server.starting import StartError
from mudlib.store import files
from mudlib.store.database import StorageError
from mudlib.world.spec import WorldError
from una.cli import data, serving, simulating, verifying, worlds
from una.cli.arguments import SHIPPED_WORLD, UsageError, subcommand

__all__ = ["SHIPPED_WORLD", "main", "run"]


def _log(event: dict[str, Any]) -> None:
    is_chatter = event.get("log_namespace", "").startswith(("twisted", "log_legacy"))
    if event["log_level"] >= (LogLevel.warn if is_chatter else LogLevel.info):
        # A full disk must not turn each log line into another failure.
        try:
            sys.stderr.write(formatEventAsClassicLogText(event) or "")
            sys.stderr.flush()
        except OSError:
            return


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="una", description="A German MUD with a card table.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for group in (serving, worlds, data, verifying, simulating):
        group.declare(partial(subcommand, commands))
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
    except (UsageError, files.DataError, StartError, StorageError) as error:
        print(f"una: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
