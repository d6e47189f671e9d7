"""`una verify`."""

import argparse
from pathlib import Path

from una.cli.arguments import AddCommand, UsageError
from una.records import verify


def _verify(args: argparse.Namespace) -> None:
    try:
        with args.file.open("rb") as file:
            record = verify.parse(file.read(verify.MOST_BYTES + 1))
        verify.check(record)
    except OSError as error:
        raise UsageError(f"cannot read {args.file}: {error.strerror}") from error
    except verify.Mismatch as mismatch:
        raise UsageError(f"{args.file}: {mismatch}") from mismatch
    print(f"round {record['round']}: the seal, every shuffle, every move and the result fit")
    print(f"seal: {record['seal']}")
    for share in record["shares"]:
        print(f"share: {share!r}")
    print("Compare the seal and the shares with those that you saw before the deal.")


def declare(command: AddCommand) -> None:
    command(_verify, "check the shuffles and moves of a saved Una.Record").add_argument(
        "file", type=Path, metavar="FILE"
    )
