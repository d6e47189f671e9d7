"""`una simulate`."""

import argparse

from una import catalogue, simulate
from una.bots import LEVELS
from una.cli.arguments import (
    AddCommand,
    UsageError,
    whole_number,
)


def _simulate(args: argparse.Namespace) -> None:
    name = catalogue.named(args.rules)
    if name is None:
        raise UsageError(f"unknown rule set {args.rules!r}; there are {', '.join(catalogue.NAMES)}")
    options = [catalogue.option_named(option) for option in args.option]
    for option, reason, other in catalogue.sift(name, options)[1]:
        if other:
            raise UsageError(f"the options {other} and {option} clash")
        raise UsageError(f"{name} has no option {option!r}: {reason}")
    rules = catalogue.build(name, options)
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


def declare(command: AddCommand) -> None:
    add = command(_simulate, "let bots play each other").add_argument
    add("--rules", required=True, metavar="NAME")
    add("--option", action="append", default=[], metavar="NAME")
    add("--bots", metavar="LEVEL,LEVEL,...", help="default: the fewest players, all normal")
    add("--games", type=whole_number(1), default=1000, metavar="N")
    add("--seed", type=int, metavar="N")
    add("--json", action="store_true")
