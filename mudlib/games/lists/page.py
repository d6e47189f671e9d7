"""The leaderboards and a person's figures as sheets of the page."""

from collections.abc import Iterator

from mudlib.games.furniture import PRACTICE, Variant
from mudlib.games.lists import season, wording
from mudlib.games.lists.boards import (
    EVERY_PLACE,
    MINUS_RANKING,
    PERIODS,
    SEASON,
    STRENGTH,
    STRENGTH_RANKING,
    Board,
    Boards,
    board_of,
)
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Grid, Heading, Part, Person, Sheet
from mudlib.store.accounts import Account
from mudlib.text.charsets import fold
from mudlib.text.messages import Columns
from mudlib.world.faults import Refusal
from mudlib.world.model import Player

TOP_PLACES, MOST_PLACES = 10, 200
_LISTS = {
    "": "Ewig",
    "heute": "Heute",
    "woche": "Woche",
    "vorwoche": "Vorwoche",
    "monat": "Monat",
    "jahr": "Jahr",
    STRENGTH: "Stärke",
    PRACTICE: "Übung",
}


def _ranking(player: Player, board: Board, chosen: str, count: int) -> tuple[list[Part], bool]:
    """And whether it may go on."""
    order = STRENGTH_RANKING if chosen == STRENGTH else MINUS_RANKING if board.minus else None
    period = PERIODS.get(chosen)
    ranked = player.world.leaderboards.ranking(board.name, count, player.id, order, period)
    heading = wording.heading(board, order, period)
    if not ranked:
        if board.practice or not board.title:
            return [f"{heading} ist noch leer."], False
        practice = Button("Zur Übungsliste", opens=("beste", board.name, PRACTICE), on=False)
        why = "Runden mit Bots oder Gästen stehen unter „Übung“."
        return [f"{heading} ist noch leer. {why}", Buttons([practice])], False
    columns, remark = wording.ranking(ranked, player.id, order)
    assert isinstance(columns, Columns)
    merit, *figures = (row[2] for row in columns.rows)
    rows = [
        (
            one.rank if one.wins else str(one.rank),
            Person(one.name),
            figure + "*" * (not one.established),
            f"{one.wins}/{one.rounds}",
        )
        for one, figure in zip(ranked, figures, strict=True)
    ]
    grid = Grid(("", "Name", merit, "Siege"), rows, right=(2, 3), medals=True)
    settled = all(entry.established for entry in ranked)
    return [grid, remark if settled else f"{remark}\n* vorläufig"], len(ranked) >= count


def _first_list(player: Player, variant: Variant) -> str:
    """The practice list while it alone has anyone on it."""
    counted, practice = (
        player.world.leaderboards.ranking(board_of(variant, practice=kind).name, 1, player.id)
        for kind in (False, True)
    )
    return PRACTICE if practice and not counted else ""


def _board(player: Player, name: str = "", chosen: str = "", length: str = "") -> Sheet:
    boards = Boards(player)
    at_hand, table = boards.variant_at_hand, boards.table_at_hand
    if not name and at_hand:
        name, chosen = at_hand.name, chosen or _first_list(player, at_hand)
    variant = boards.variants.get(name)
    lists = {word: label for word, label in _LISTS.items() if variant or word != PRACTICE}
    chosen = chosen if chosen in lists else ""
    board = board_of(variant, practice=chosen == PRACTICE) if variant else boards.get(name)
    if board is None or not name:
        raise Refusal("Diese Bestenliste gibt es nicht.")
    own = [boards.get(table.board) if table and table.board else None, None if variant else board]
    titles = {one.name: one.label for one in own if one}
    titles |= {one.name: one.title for one in boards.variants.values()}
    names = [
        Button(title, opens=("beste", key, chosen), on=key == name) for key, title in titles.items()
    ]
    periods = [
        Button(label, opens=("beste", name, word), on=word == chosen)
        for word, label in lists.items()
    ]
    parts, goes_on = _ranking(player, board, chosen, MOST_PLACES if length else TOP_PLACES)
    more = [Button("Deine Zahlen", opens=("zahlen", player.name))]
    if goes_on and not length:
        more.insert(0, Button("Mehr Plätze", opens=("beste", name, chosen, EVERY_PLACE), on=False))
    tabs = [Buttons(names, strip=True), Buttons(periods, strip=True, tabs=True)]
    return Sheet("Bestenlisten", [*tabs, *parts, Buttons(more)], tall=True)


def _balance(viewer: Player, boards: Boards, other: int, name: str) -> list[Part]:
    shared = viewer.world.leaderboards.between(viewer.id, other)
    rows = [
        (board.label, balance.rounds, f"{balance.wins} : {balance.losses}")
        for balance in shared
        if (board := boards.get(balance.board))
    ]
    grid = Grid(("Liste", "Runden", "Siege"), rows, right=(1, 2))
    return [Heading(f"Du gegen {name}"), grid] if rows else []


def _figures(viewer: Player, name: str) -> Sheet:
    boards, totals = Boards(viewer), viewer.world.leaderboards.of(fold(name))
    entries = [(board, total) for total in totals if (board := boards.get(total.board))]
    if not entries:
        return Sheet(f"Die Zahlen von {name}", ["Hier steht noch keine Runde."])
    player, name = entries[0][1].player, entries[0][1].name
    parts = [] if player == viewer.id else _balance(viewer, boards, player, name)
    if player == viewer.id and viewer.world.records.last_of(player, 1):
        parts.append(Buttons([Button("Letzte Runden nachspielen", "nachspielen liste")]))
    for board, total in entries:
        rows: list[tuple[str, int | str]] = [
            ("Siege", f"{total.wins} von {total.rounds}"),
            ("Beste Runde", wording.points(total.best)),
            ("Siege in Folge", f"{total.streak}, Rekord {total.best_streak}"),
        ]
        if {"catches", "caught"} <= total.tallies.keys():
            rows += [
                ("Andere ertappt", total.tallies["catches"]),
                ("Selbst erwischt", total.tallies["caught"]),
            ]
        if not board.practice:
            rows.append(("Stärke", total.strength))
        parts += [Heading(board.label), Grid((), rows, right=(1,))]
    return Sheet(f"Die Zahlen von {name}", parts)


def _record(viewer: Player, other: Account) -> Iterator[Button]:
    label = "Deine Zahlen" if other.id == viewer.id else "Zahlen und Bilanz"
    yield Button(label, opens=("zahlen", other.name), icon="chart")


FEATURE = Feature(
    sheets={"beste": _board, "zahlen": _figures, SEASON: season.sheet},
    menu=lambda player: [Button("Bestenlisten", opens="beste", icon="cup")],
    person=_record,
)
