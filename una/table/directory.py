"""The verbs that reach beyond one table: leaderboards, statistics and the list of tables."""

from collections.abc import Sequence
from functools import cached_property

from mudlib import (
    Command,
    Period,
    Player,
    Refusal,
    fold,
    games_near,
    suggestion,
    verb,
)
from una import catalogue
from una.german import standings
from una.german.standings import MINUS_RANKING, STRENGTH_RANKING, Board, Order
from una.table.base import starred
from una.table.boards import PRACTICE, practice_board
from una.table.card_table import CardTable

TOP_PLACES = 10
LAST_ROUNDS = 5
TABLES_LISTED = 20
BOARDS_NAMED = 10
LONGEST_ECHO = 40

PERIODS: dict[str, Period] = {"woche": "week", "monat": "month", "jahr": "year"}
STRENGTH = "staerke"
_NO_ROUNDS = "Unter diesem Namen ist keine Runde verzeichnet."
_BESTE = tuple("bestenliste"[:length] for length in range(5, 12))


class _Boards:
    """The boards that one player may know of, for the length of one verb."""

    def __init__(self, player: Player) -> None:
        self._player = player

    @cached_property
    def _of_tables(self) -> dict[str, bool]:
        """The tables' own boards, and whether one of their tables is open to the player."""
        is_open: dict[str, bool] = {}
        for table in self._player.world.things_of(CardTable):  # type: ignore[type-abstract]
            if (name := table.board) and not is_open.get(name):
                is_open[name] = table.room is None or table.room.admits(self._player)
        return is_open

    def get(self, name: str) -> Board | None:
        rules = name.removeprefix(practice_board(""))
        if rules in catalogue.NAMES:
            minus = catalogue.build(rules).scoring.minus
            return Board(name, catalogue.title(rules), rules != name, minus)
        return Board(name) if self._of_tables.get(name, True) else None

    def _others(self, names: Sequence[str]) -> dict[str, Board]:
        boards = filter(None, map(self.get, names))
        return {fold(board.name): board for board in boards if not board.title}

    def in_use(self) -> list[str]:
        """Those beside the rule sets' that somebody stands on."""
        return [board.name for board in self._others(self._recorded).values()]

    @cached_property
    def _recorded(self) -> list[str]:
        return self._player.world.leaderboards.boards()

    def has_outside(self, typed: str) -> bool:
        return typed in self._others(self._recorded)

    def named(self, typed: str, *, practice: bool) -> Board:
        if rules := catalogue.named(typed):
            board = self.get(practice_board(rules) if practice else rules)
            assert board is not None
            return board
        others = self._others([*self._recorded, *self._of_tables])
        if typed not in others:
            typed = typed[:LONGEST_ECHO]
            hint = suggestion(typed, [*catalogue.NAMES, PRACTICE, *PERIODS, STRENGTH, *others])
            raise Refusal(f"Eine Bestenliste „{typed}“ gibt es nicht. {hint}")
        if practice:
            raise Refusal(f"Eine Übungsliste haben nur die Varianten. Tippe: beste {typed}")
        return others[typed]


def _order_and_period(board: Board, keywords: set[str]) -> tuple[Order, Period | None]:
    chosen = keywords - {PRACTICE}
    if len(chosen) > 1:
        raise Refusal(f"Nimm nur eins davon: {', '.join((*PERIODS, STRENGTH))}.")
    if STRENGTH not in chosen:
        return MINUS_RANKING if board.minus else None, PERIODS[chosen.pop()] if chosen else None
    if board.practice:
        raise Refusal(f"Übungsrunden zählen nicht für die Stärke. Tippe: beste {STRENGTH}")
    return STRENGTH_RANKING, None


class DirectoryVerbs(CardTable):
    @verb("tische", help="die Tische in der Nähe und die, an denen etwas los ist", everywhere=True)
    def show_tables(self, command: Command) -> None:
        games = games_near(command.player, TABLES_LISTED)
        if not games:
            raise Refusal("Es gibt keinen Tisch, an den Du Dich setzen könntest.")
        more = ["Das sind nur die nächsten und die belebtesten."]
        command.player.page(standings.tables(games), *(more if len(games) == TABLES_LISTED else ()))

    @verb(
        *starred(*_BESTE),
        usage="beste [LISTE]",
        help="die Bestenliste; auch mit woche, monat, jahr, staerke oder uebung",
        everywhere=True,
    )
    def show_board(self, command: Command) -> None:
        player, words = command.player, self.addressed(command, carried_too=True)
        boards, keywords = _Boards(player), {PRACTICE, STRENGTH, *PERIODS}.intersection(words)
        # A package's board may have such a word in its name.
        if keywords and set(words) != keywords and boards.has_outside(" ".join(words)):
            keywords = set()
        typed = " ".join(word for word in words if word not in keywords)
        # From afar just any table answers, and it may stand in a closed room.
        known = self.room is None or self.room.admits(player)
        typed = typed or (self.rules.name if known else catalogue.DEFAULT)
        board = boards.named(typed, practice=PRACTICE in keywords)
        order, period = _order_and_period(board, keywords)
        heading = standings.heading(board, order, period)
        leaderboards = self.world.leaderboards
        if ranked := leaderboards.ranking(board.name, TOP_PLACES, player.id, order, period):
            messages = [f"{heading}:", *standings.ranking(ranked, player.id, order)]
        elif board.title and not board.practice:
            messages = [
                f"{heading} ist noch leer. Runden mit Bots oder Gästen stehen in: beste {PRACTICE}"
            ]
        else:
            messages = [f"{heading} ist noch leer."]
        if not words:
            others = [*PERIODS, STRENGTH, *boards.in_use()[:BOARDS_NAMED]]
            messages.append(f"Weitere Listen: {', '.join(f'beste {name}' for name in others)}")
            if self.room is player.room and self.board:
                messages.append(f"Dieser Tisch führt eine eigene Liste: beste {self.board}")
        player.page(*messages)

    @verb("statistik", usage="statistik [NAME]", help="Runden, Siege und Rekorde", everywhere=True)
    def show_statistics(self, command: Command) -> None:
        player, words, leaderboards = command.player, command.words, self.world.leaderboards
        boards = _Boards(player)
        totals = leaderboards.of(words[0] if words else fold(player.name))
        entries = [(board, total) for total in totals if (board := boards.get(total.board))]
        if not entries:
            raise Refusal(_NO_ROUNDS if words else "Du hast noch keine Runde zu Ende gespielt.")
        messages = standings.statistics(entries, graphics=player.screen.graphics)
        # With whom and when somebody else plays is their own business.
        if totals[0].player == player.id:
            rounds = leaderboards.last_rounds(player.id, LAST_ROUNDS)
            last = [(boards.get(played.board) or Board(played.board), played) for played in rounds]
            messages += standings.last_rounds(last, player.id)
        player.page(*messages)

    @verb(
        "bilanz",
        usage="bilanz NAME",
        help="wie es zwischen Dir und jemandem steht",
        everywhere=True,
    )
    def show_balance(self, command: Command) -> None:
        player, words, leaderboards = command.player, command.words, self.world.leaderboards
        if not words or words[-1] == fold(player.name):
            raise Refusal("Gegen wen? Tippe: bilanz NAME. Deine eigenen Zahlen zeigt: statistik")
        totals = leaderboards.of(words[-1])
        if not totals:
            raise Refusal(_NO_ROUNDS)
        other, boards = totals[0], _Boards(player)
        shared = leaderboards.between(player.id, other.player)
        entries = [(board, balance) for balance in shared if (board := boards.get(balance.board))]
        if not entries:
            raise Refusal(f"Mit {other.name} hast Du noch keine Runde zu Ende gespielt.")
        player.page(*standings.balances(entries, other.name))
