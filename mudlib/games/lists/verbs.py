"""`beste`, `statistik`, `bilanz` and `tische`."""

from mudlib.games.furniture import PRACTICE
from mudlib.games.lists import season, wording
from mudlib.games.lists.boards import (
    CLUB,
    EVERY_PLACE,
    KEYWORDS,
    MINUS_RANKING,
    PERIODS,
    SEASON,
    STRENGTH,
    STRENGTH_RANKING,
    Board,
    Boards,
)
from mudlib.games.lists.nearby import games_near
from mudlib.games.lists.wording import Order
from mudlib.sheets.features import show_sheet
from mudlib.store.periods import Period
from mudlib.text.charsets import fold
from mudlib.text.hints import Hinted, Offer, hint
from mudlib.text.messages import Message
from mudlib.world.model import Player
from mudlib.world.regulars import regular_named
from mudlib.world.verb_sets import standard
from mudlib.world.verbs import Command, Refusal

TOP_PLACES = 10
# Of `beste alle`, which goes on with a page's number.
PLACES_PER_PAGE = 200
LAST_ROUNDS = 5
TABLES_LISTED = 20
BOARDS_NAMED = 10
MOST_WORDS = 24

_NO_ROUNDS = "Unter diesem Namen ist keine Runde verzeichnet."
_BESTE = tuple("bestenliste"[:length] for length in range(5, 12))


@standard("tische", help="die Tische in der Nähe und die, an denen etwas los ist")
def show_tables(command: Command) -> None:
    games = games_near(command.player, TABLES_LISTED)
    if not games:
        raise Refusal("Es gibt keinen Tisch, an den Du Dich setzen könntest.")
    show_sheet(command.player, "tische")
    more = ["Das sind nur die nächsten und die belebtesten."]
    command.player.page(wording.tables(games), *(more if len(games) == TABLES_LISTED else ()))


def _order_and_period(board: Board, keywords: set[str]) -> tuple[Order, Period | None]:
    chosen = keywords - {PRACTICE, EVERY_PLACE}
    if len(chosen) > 1:
        raise Refusal(f"Nimm nur eins davon: {', '.join((*PERIODS, STRENGTH))}.")
    if STRENGTH not in chosen:
        return MINUS_RANKING if board.minus else None, PERIODS[chosen.pop()] if chosen else None
    if board.practice:
        raise Refusal(
            "Übungsrunden zählen nicht für die Stärke.", Offer("Stärkeliste", f"beste {STRENGTH}")
        )
    return STRENGTH_RANKING, None


def _further_lists(player: Player, boards: Boards) -> list[Message]:
    of_club = (CLUB, SEASON) if boards.club_here else ()
    others = [*of_club, *PERIODS, STRENGTH, EVERY_PLACE, *boards.in_use()[:BOARDS_NAMED]]
    messages: list[Message] = [
        Hinted(f"Weitere Listen: {', '.join(f'beste {name}' for name in others)}")
    ]
    table = boards.table_at_hand
    if table is not None and table.room is player.room and table.board:
        own = Offer("Liste dieses Tisches", f"beste {table.board}")
        messages.append(hint("", own, lead="Dieser Tisch führt eine eigene Liste"))
    return messages


@standard(
    *_BESTE,
    "ubeste",
    usage="beste [LISTE]",
    help=f"die Bestenliste; auch mit {', '.join(KEYWORDS[1:])} oder {PRACTICE}",
)
def show_board(command: Command) -> None:
    player, words, page = command.player, command.words[:MOST_WORDS], 1
    boards, keywords = Boards(player), set(KEYWORDS).intersection(words)
    # A package's or a builder's board may have such a word in its name.
    if keywords and boards.has_outside(" ".join(words)):
        keywords = set()
    if EVERY_PLACE in keywords and words[-1].isdecimal() and len(words[-1]) < 6:
        page = max(int(words.pop()), 1)
    typed = " ".join(word for word in words if word not in keywords)
    if typed.partition(" ")[0] == SEASON and boards.is_clubs(SEASON):
        season.show(player, typed.partition(" ")[2])
        return
    board = boards.named(typed, practice=PRACTICE in keywords)
    order, period = _order_and_period(board, keywords)
    heading = wording.heading(board, order, period)
    count = PLACES_PER_PAGE if EVERY_PLACE in keywords else TOP_PLACES
    ranked = player.world.leaderboards.ranking(
        board.name, count, player.id, order, period, skip=(page - 1) * count
    )
    messages: list[Message]
    if ranked:
        messages = [f"{heading}:", *wording.ranking(ranked, player.id, order)]
    elif board.title and not board.practice:
        practice = Offer("Übungsliste", f"beste {PRACTICE}")
        lead = "Runden mit Bots oder Gästen stehen in"
        messages = [hint(f"{heading} ist noch leer.", practice, lead=lead)]
    else:
        messages = [f"{heading} ist noch leer."]
    if EVERY_PLACE in keywords and len(ranked) >= count:
        onward = Offer("Weitere Plätze", f"beste {' '.join(words)} {page + 1}")
        messages.append(hint("", onward, lead="Weitere Plätze"))
    player.page(*messages, *(() if words else _further_lists(player, boards)))


@standard("statistik", usage="statistik [NAME]", help="Runden, Siege und Rekorde")
def show_statistics(command: Command) -> None:
    player, words = command.player, command.words
    boards, leaderboards = Boards(player), player.world.leaderboards
    totals = leaderboards.of(words[0] if words else fold(player.name))
    entries = [(board, total) for total in totals if (board := boards.get(total.board))]
    if not entries:
        raise Refusal(_NO_ROUNDS if words else "Du hast noch keine Runde zu Ende gespielt.")
    messages = wording.statistics(entries, graphics=player.screen.graphics)
    # With whom and when somebody else plays is their own business.
    if totals[0].player == player.id:
        rounds = leaderboards.last_rounds(player.id, LAST_ROUNDS)
        last = [(boards.get(played.board) or Board(played.board), played) for played in rounds]
        recorded = [r.number for r in rounds if player.world.records.finished(r.number, player.id)]
        messages += wording.last_rounds(last, player.id, recorded)
    player.page(*messages)


@standard("bilanz", usage="bilanz NAME", help="wie es zwischen Dir und jemandem steht")
def show_balance(command: Command) -> None:
    player, words, world = command.player, command.words, command.player.world
    leaderboards = world.leaderboards
    if not words or words[-1] == fold(player.name):
        raise Refusal(
            "Gegen wen?", Offer("Bilanz", "bilanz NAME"), Offer("Deine Zahlen", "statistik")
        )
    totals = leaderboards.of(words[-1])
    boards = Boards(player)
    if any(boards.get(total.board) for total in totals):
        name, shared = totals[0].name, leaderboards.between(player.id, totals[0].player)
    elif not world.accounts.named(words[-1]) and (
        bot := regular_named(world.types.values(), words[-1])
    ):
        name, shared = bot.name, leaderboards.against_bot(player.id, bot.name)
    else:
        raise Refusal(_NO_ROUNDS)
    entries = [(board, balance) for balance in shared if (board := boards.get(balance.board))]
    if not entries:
        raise Refusal(f"Mit {name} hast Du noch keine Runde zu Ende gespielt.")
    player.page(*wording.balances(entries, name))
