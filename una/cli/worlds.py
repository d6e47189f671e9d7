"""`una check` and `una export`."""

import argparse
import sys
from pathlib import Path

import tomli_w
from attrs import evolve

from mudlib.limits import Limits
from mudlib.store import files
from mudlib.world import overlay, worldfile
from mudlib.world.plugins import installed_types
from una.cli.arguments import (
    AddCommand,
    database,
)


def _most_world_bytes(args: argparse.Namespace) -> int:
    return evolve(Limits(), **dict(args.limit)).world_file_bytes


def _check(args: argparse.Namespace) -> None:
    spec = worldfile.read(args.world, installed_types(), _most_world_bytes(args))
    print(f"{args.world}: ok, {len(spec.rooms)} room(s), {len(spec.objects)} object(s)")


def _export(args: argparse.Namespace) -> None:
    types = installed_types()
    spec = worldfile.read(args.world, types, _most_world_bytes(args))
    if (args.data / files.FILE_NAME).exists():
        with database(args.data) as db:
            spec = overlay.merge(spec, overlay.usable(spec, overlay.load(db), types), types)
    else:
        print(f"una: no database in {args.data}, so no in-game changes", file=sys.stderr)
    sys.stdout.buffer.write(tomli_w.dumps(spec.document()).encode())


def declare(command: AddCommand) -> None:
    command(_check, "validate a world file", "--limit").add_argument(
        "world", type=Path, metavar="FILE"
    )
    command(_export, "print the world with its in-game changes", "--data", "--world", "--limit")
