"""`una simulate`."""

import argparse
from pathlib import Path

from mudlib import Refusal, fold
from mudlib.building import worldfile
from mudlib.limits import Limits
from mudlib.world.plugins import installed_types
from una import catalogue, simulate
from una.bots import LEVELS
from una.cli.arguments import (
    SHIPPED_WORLD,
    AddCommand,
    UsageError,
    whole_number,
)
from una.engine import Rules
from una.table import Table
from una.table.config import TableConfig


def _table_in(world: Path, table: str | None) -> TableConfig:
    types = installed_types()
    placed = worldfile.read(world, types, Limits().world_file_bytes).objects
    tables = {key: spec for key, spec in placed.items() if issubclass(types[spec.type], Table)}
    if table is None and len(tables) == 1:
        (table,) = tables
    if table is None or fold(table) not in tables:
        wanted = "name a table with --table" if table is None else f"no table {table!r}"
        raise UsageError(f"{wanted}; {world} has {', '.join(tables) or 'none'}")
    return TableConfig(**tables[fold(table)].config)


def _rules(args: argparse.Namespace) -> Rules:
    if args.world is not None or args.table is not None:
        if args.rules is not None:
            raise UsageError("give either --rules or a table of a world, not both")
        config = _table_in(args.world or SHIPPED_WORLD, args.table)
    elif args.rules is None:
        raise UsageError("name a rule set with --rules, or a table with --world and --table")
    elif (named := catalogue.named(args.rules)) is None:
        raise UsageError(f"unknown rule set {args.rules!r}; there are {', '.join(catalogue.NAMES)}")
    else:
        config = TableConfig(named)
    added = [catalogue.option_named(option) for option in args.option]
    replaced = {option.partition("=")[0] for option in added}
    options = [kept for kept in config.options if kept.partition("=")[0] not in replaced] + added
    for option, reason, other in catalogue.sift(config.rules, options)[1]:
        if other:
            raise UsageError(f"the options {other} and {option} clash")
        raise UsageError(f"{config.rules} has no option {option!r}: {reason}")
    try:
        return catalogue.choose(config.rules, options, config.cards)
    except Refusal as refusal:
        raise UsageError(f"these rules are refused: {refusal}") from None


def _simulate(args: argparse.Namespace) -> None:
    rules = _rules(args)
    levels = (
        args.bots.lower().replace(",", " ").split() if args.bots else ["normal"] * rules.seats[0]
    )
    if unknown := [level for level in levels if level not in LEVELS]:
        raise UsageError(f"unknown bot level {unknown[0]!r}; there are {', '.join(LEVELS)}")
    if len(levels) not in rules.seats:
        counts = ", ".join(map(str, rules.seats))
        raise UsageError(
            f"{rules.name} cannot be played by {len(levels)}; --bots needs one of {counts} levels"
        )
    simulate.run(rules, levels, args.games, args.seed, as_json=args.json)


def declare(command: AddCommand) -> None:
    add = command(_simulate, "let bots play each other").add_argument
    add("--rules", metavar="NAME")
    add("--world", type=Path, metavar="FILE", help="with --table; default: the shipped tavern")
    add("--table", metavar="ID", help="play by this table's rules, options and own cards")
    add("--option", action="append", default=[], metavar="NAME")
    add("--bots", metavar="LEVEL,LEVEL,...", help="default: the fewest players, all normal")
    add("--games", type=whole_number(1), default=1000, metavar="N")
    add("--seed", type=int, metavar="N")
    add("--json", action="store_true")
