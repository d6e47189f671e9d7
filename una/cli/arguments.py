"""What the subcommands share: flags, number types and the open database."""

import argparse
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any

from attrs import fields

from mudlib.limits import CLOSABLE, Limits
from mudlib.store import files
from mudlib.store.database import Database

PACKAGE = Path(__file__).parent.parent
SHIPPED_WORLD = PACKAGE / "world.toml"
# A tool may wait for the server's writes much longer than the server waits for a tool's.
TOOL_LOCK_WAIT_MS = 10_000
_LIMITS = [field.name for field in fields(Limits) if field.type is int]


class UsageError(Exception):
    pass


AddCommand = Callable[..., argparse.ArgumentParser]


def whole_number(least: int, most: int = 10**12) -> Callable[[str], int]:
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
    return name, whole_number(0 if name in CLOSABLE else 1)(value)


def database(folder: Path) -> closing[Database]:
    return closing(Database(files.connect(folder, as_server=False), TOOL_LOCK_WAIT_MS))


_SHARED: dict[str, dict[str, Any]] = {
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


def subcommand(
    commands: Any, run: Callable[[argparse.Namespace], None], text: str, *flags: str
) -> argparse.ArgumentParser:
    sub: argparse.ArgumentParser = commands.add_parser(
        run.__name__.lstrip("_"), help=text, description=text, allow_abbrev=False
    )
    sub.set_defaults(run=run)
    for flag in flags:
        sub.add_argument(flag, **_SHARED[flag])
    return sub
