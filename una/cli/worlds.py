"""`una check` and `una export`."""

import argparse
import sys
from contextlib import nullcontext
from pathlib import Path

from attrs import evolve

from mudlib.building import saving, wording, worldfile
from mudlib.limits import Limits
from mudlib.store import files
from mudlib.world.plugins import installed_types
from una.cli.arguments import AddCommand, UsageError, database


def _most_world_bytes(args: argparse.Namespace) -> int:
    return evolve(Limits(), **dict(args.limit)).world_file_bytes


def _check(args: argparse.Namespace) -> None:
    spec = worldfile.read(args.world, installed_types(), _most_world_bytes(args))
    print(f"{args.world}: ok, {len(spec.rooms)} room(s), {len(spec.objects)} object(s)")


def _write(target: Path, content: bytes, data: Path) -> None:
    is_in_data = target.resolve().parent == data.resolve()
    if is_in_data and target.resolve().name.startswith((files.FILE_NAME, files.LOCK_NAME)):
        raise UsageError(f"{target} belongs to the database; choose another name")
    try:
        if target.exists() and not _may_replace(target):
            raise UsageError(f"{target} is not a world file, so it stays; choose another name")
        saving.replace(target, content)
    except OSError as error:
        raise UsageError(f"cannot write {target}: {error.strerror}") from error


def _may_replace(target: Path) -> bool:
    """Not a folder or a device, and not a backup."""
    if not target.is_file():
        return False
    with target.open("rb") as file:
        return file.read(16) != b"SQLite format 3\0"


def _export(args: argparse.Namespace) -> None:
    types, most_bytes = installed_types(), _most_world_bytes(args)
    file = worldfile.read(args.world, types, most_bytes)
    has_database = (args.data / files.FILE_NAME).exists()
    if not has_database:
        print(f"una: no database in {args.data}, so no in-game changes", file=sys.stderr)
    with database(args.data) if has_database else nullcontext() as db:
        merged, stamp = saving.merged_with(db, file, types)
    for line in wording.passed_over(merged):
        print(f"una: passing over in-game changes: {line}", file=sys.stderr)
    if args.output is None:
        sys.stdout.buffer.write(saving.exported(merged, stamp))
    elif args.output.resolve() == args.world.resolve():
        saving.write_into(args.world, merged, most_bytes, stamp)
    else:
        _write(args.output, saving.exported(merged, stamp), args.data)


def declare(command: AddCommand) -> None:
    command(_check, "validate a world file", "--limit").add_argument(
        "world", type=Path, metavar="FILE"
    )
    command(
        _export, "print the world with its in-game changes", "--data", "--world", "--limit"
    ).add_argument(
        "--output", type=Path, metavar="FILE", help="write it there; may be the world file itself"
    )
