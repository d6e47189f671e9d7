"""What reaches beyond one table: leaderboards, statistics, the list of tables, invitations."""

from collections.abc import Sequence

from mudlib import Columns, Message, Player, Refusal, Room, capital, fold
from una import rulesets
from una.german import results
from una.german.choices import rule_set_named, title, unknown_rule_set
from una.german.rules_table import MINUS_RANKING
from una.table.base import CardThing
from una.table.rounds import PRACTICE, practice_board

TOP_PLACES = 10


def show_board(player: Player, words: Sequence[str], default: str) -> None:
    typed = " ".join(word for word in words if word != PRACTICE)
    name = rule_set_named(typed) if typed else default
    if name is None:
        raise Refusal(f"{unknown_rule_set(typed)} Die Übungsliste zeigt: beste {PRACTICE}")
    practice, minus = PRACTICE in words, rulesets.build(name).scoring.minus
    board = practice_board(name) if practice else name
    standings = player.world.leaderboards.ranking(
        board, TOP_PLACES, player.id, MINUS_RANKING if minus else None
    )
    heading = f"Die {'Übungsliste' if practice else 'ewige Bestenliste'} von {title(name)}"
    if standings:
        player.page(f"{heading}:", *results.board_table(standings, player.id, minus=minus))
    else:
        other = f" Runden mit Bots oder Gästen stehen in: beste {PRACTICE}" * (not practice)
        player.tell(f"{heading} ist noch leer.{other}")


def show_statistics(player: Player, words: Sequence[str]) -> None:
    entries = []
    for standing in player.world.leaderboards.of(words[0] if words else fold(player.name)):
        practice, _, name = standing.board.rpartition(":")
        if name in rulesets.RULE_SETS:
            entries.append((title(name) + " (Übung)" * bool(practice), standing))
    if not entries:
        raise Refusal(
            "Unter diesem Namen ist keine Runde verzeichnet."
            if words
            else "Du hast noch keine Runde zu Ende gespielt."
        )
    heading = f"Die Zahlen von {entries[0][1].name} (Serie: Siege in Folge, dahinter der Rekord):"
    if not player.screen.graphics:
        heading = f"Die Zahlen von {entries[0][1].name}:"
    player.page(heading, results.statistics_table(entries))


def _way(routes: dict[Room, list[str]], room: Room | None) -> str:
    if room is None:
        return "wird getragen"
    return (", ".join(routes[room]) or "hier") if room in routes else "kein Weg dorthin"


def show_tables(player: Player) -> None:
    routes = player.world.routes_from(player.room)
    tables = player.world.things_of(CardThing)  # type: ignore[type-abstract]
    tables.sort(
        key=lambda table: len(routes.get(table.room, routes)) if table.room else len(routes)
    )
    entries = [(capital(t.name.nominative), t.status(), _way(routes, t.room)) for t in tables]
    rows = [("Tisch", "Weg", "Spiel"), *((name, way, status) for name, status, way in entries)]
    spoken: list[str] = [f"{name}: {status}. Weg: {way}." for name, status, way in entries]
    table: Message = Columns(rows, spoken)
    player.page(table)


def invite(table: CardThing, host: Player, words: Sequence[str]) -> None:
    names = [word for word in words if word != "ein"]
    guest = host.world.player_named(names[0]) if names else None
    if guest is None or guest is host:
        raise Refusal("Wen? Nenne den ganzen Namen von jemandem, der da ist. Die Liste zeigt: wer")
    if guest.engaged_with is table:
        raise Refusal(f"{guest.name} sitzt schon hier.")
    host.tell(f"Du lädst {guest.name} ein.")
    if guest.hears(host):
        way = _way(host.world.routes_from(guest.room), table.room)
        directions = "" if way == "hier" else f" Der Weg: {way}."
        what = f"zu {title(table.rules.name)} {table.name.at}"
        guest.tell(f"{host.name} lädt Dich {what} ein.{directions} Platz nehmen: zocke")
