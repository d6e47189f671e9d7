"""`una grant`, `una backup` and `una restore`."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from mudlib import fold
from mudlib.store import files
from mudlib.store.accounts import ROLES, Accounts
from una.cli.arguments import AddCommand, UsageError, database


def _grant(args: argparse.Namespace) -> None:
    with database(args.data) as db:
        # Not `Accounts.named`, which reads columns that older formats lack.
        query = "SELECT id, name FROM accounts WHERE key = ? AND NOT guest"
        if not (found := db.query(query, (fold(args.name),))):
            raise UsageError(f"there is no account {args.name!r}; log in with `neu` first")
        [(account, name)] = found
        with db.durably():
            Accounts(db).set(account, "role", args.role)
    print(f"{name} is now {args.role}")


@contextmanager
def _tidy_on_signals() -> Iterator[None]:
    """Python would die on the spot, and leave the unfinished copy behind."""
    with ExitStack() as undo:
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) == signal.SIG_DFL:
                signal.signal(number, lambda got, _: sys.exit(128 + got))
                undo.callback(signal.signal, number, signal.SIG_DFL)
        yield


def _backup(args: argparse.Namespace) -> None:
    # A Path would drop the slash, and with it the sign that a folder was meant.
    if args.file.endswith("/"):
        raise UsageError(f"{args.file} is a folder; name a file, such as {args.file}una.sqlite3")
    with _tidy_on_signals():
        files.backup(args.data, Path(args.file))
    print(f"wrote {args.file}")


def _restore(args: argparse.Namespace) -> None:
    with _tidy_on_signals():
        files.restore(args.file, args.data)
    print(f"restored {args.file} into {args.data}")


def declare(command: AddCommand) -> None:
    grant = command(_grant, "give an account a role", "--data")
    grant.add_argument("name", metavar="NAME")
    grant.add_argument("role", choices=ROLES)
    command(_backup, "copy the database, also while the server runs", "--data").add_argument(
        "file", metavar="FILE"
    )
    command(_restore, "fill an empty data folder from a backup", "--data").add_argument(
        "file", type=Path, metavar="FILE"
    )
