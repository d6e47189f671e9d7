"""A table as the page shows it around the game: offers as buttons, the seats and the result."""

from collections.abc import Callable, Iterable, Sequence

from mudlib.games.evening import choices, sealing
from mudlib.games.evening.customs import SLOW, TEMPOS, Kind
from mudlib.games.evening.happenings import is_allowed
from mudlib.games.evening.state import Seat
from mudlib.games.game import TURN, Json, Placed
from mudlib.games.patience import in_words
from mudlib.games.views import results, summary
from mudlib.games.views.display import Display
from mudlib.games.views.offers import Offers
from mudlib.games.views.snapshot import Snapshot
from mudlib.games.views.wording import plural
from mudlib.sheets.parts import Button, as_json
from mudlib.text.german import capital, listing
from mudlib.text.hints import bare, joined
from mudlib.world.model import Player, Thing


def table_name(table: Thing, code: str) -> str:
    """The tables of back rooms all have the same name, so they go by their room's."""
    return table.room.name if code and table.room else capital(table.name.nominative)


def _button(placed: Placed, *more: str) -> Json:
    label, line, first = placed.offer
    action: Json = as_json(
        Button(label, (line, *more), confirm=placed.confirm, primary=first, icon=placed.icon)
    )
    return action


def _at(offers: Offers, place: str, about: int = 0) -> list[Json]:
    return [_button(one) for one in offers.listed if (one.place, one.about) == (place, about)]


def _leave(shot: Snapshot, offers: Offers) -> Json:
    """The way back to the room."""
    is_solo = shot.sitting.customs.kind is Kind.SOLO
    away = () if is_solo else (f"wegsehen am {shot.table.id}",)
    for placed in offers.listed:
        if placed.place == "leave":
            return _button(placed, *away)
    return {"label": "Zurück", "lines": away}


def _inviting(shot: Snapshot, player: Player) -> Iterable[Button]:
    sitting, code = shot.sitting, shot.attendance.premises.code
    if sitting.seat_of(player.id) and sitting.customs.kind is Kind.OPEN:
        alone = bool(code) and len(sitting.evening.seats) == 1
        detail = f"Code {code}" if code and not sitting.running else ""
        yield Button(
            "Freunde einladen", opens="einladen", icon="plus", detail=detail, primary=alone
        )


def _menu(shot: Snapshot, player: Player, offers: Offers) -> list[Json]:
    more = list(_inviting(shot, player))
    if shot.sitting.evening.rounds or shot.sitting.evening.match:
        more.insert(0, Button("Punktestand", opens=("punkte", shot.table.id), icon="cup"))
    return [*_at(offers, "menu"), *as_json(more)]


def _notice(shot: Snapshot, player: Player, offers: Offers) -> Json | None:
    """What stands between this viewer and play."""
    texts, actions, sitting = [*offers.notices], _at(offers, "notice"), shot.sitting
    for seat in () if shot.waits else sitting.people:
        asks = seat.id != player.id and sitting.is_shut_out(seat) and not sitting.is_away(seat)
        if asks and (answers := _at(offers, "seat", seat.id)):
            texts.append(f"{seat.name} möchte in die Partie.")
            actions += answers
    if shot.waits and offers.next_step:
        watching = "" if sitting.seat_of(player.id) else "Du siehst zu."
        texts.append(bare(offers.next_step) or watching)
    return {"text": bare(joined(texts)), "actions": actions} if texts else None


def _seat(shot: Snapshot, player: Player, seat: Seat, offers: Offers) -> Json:
    sitting = shot.sitting
    teams = enumerate(sitting.pairs(), 1)
    number, team = next(((n, team) for n, team in teams if seat in team), (None, ()))
    notes = [
        seat.bot and f"Bot, {seat.bot}",
        *summary.marks(shot, seat),
        "wartet" if sitting.is_waiting(seat) else "",
        *(f"mit {mate.name}" for mate in team if mate is not seat),
    ]
    return {
        "name": seat.name,
        "you": seat.id == player.id,
        "leads": not seat.bot and bool(shot.attendance.premises.mark(seat.id)),
        "away": seat.afk or sitting.is_away(seat),
        "team": number,
        "notes": [*filter(None, notes)],
        "actions": _at(offers, "seat", seat.id),
    }


def _lobby(shot: Snapshot, player: Player, offers: Offers, display: Display) -> Json:
    sitting = shot.sitting
    may_choose = is_allowed(choices.any_rules(sitting, player.id))
    settings = [*_inviting(shot, player), *display.settings(shot, may_choose=may_choose)]
    if is_allowed(choices.choose_clock(sitting, player.id, {"tempo": SLOW})):
        pace = f"{TEMPOS[sitting.tempo]}, {in_words(sitting.seconds[TURN])}"
        settings.append(Button("Tempo", opens="tempo", icon="clock", detail=pace))
    main = next(iter(_at(offers, "main")), None)
    if sitting.customs.kind is Kind.SOLO:
        main = {"label": "Weiter", "primary": True}
    practice = summary.practice_reason(sitting) if sitting.seat_of(player.id) and main else ""
    return {
        "seats": [_seat(shot, player, seat, offers) for seat in sitting.evening.seats],
        "hint": bare(offers.next_step) or practice,
        "main": main,
        "bots": _at(offers, "bots"),
        "settings": as_json(settings),
    }


def scores(shot: Snapshot) -> tuple[list[str], list[list[str]]]:
    """The heads and rows of the standings, with what each was left with if a round is on show."""
    evening, result = shot.sitting.evening, shot.result
    left: dict[int, object] = {}
    if result is not None and result.winners:
        entrants = shot.sitting.entrants
        left = {entrants[place].id: "–" for place in result.winners}
        lost = [(p, e.giver or e) for p, e in zip(result.points, entrants, strict=True)]
        left |= {who.id: p for p, who in sorted(lost, key=lambda one: one[0] or 0) if p is not None}
    elif not results.has_standings(evening):
        return [], []
    rows, sign = results.rows(shot), 1 if shot.game.minus else -1
    ranked = sorted(
        dict.fromkeys([*left, *rows]),
        key=lambda who: (sign * (rows[who].match or 0), sign * rows[who].points),
    )
    columns: dict[str, Callable[[int], object] | None] = {
        "Name": lambda who: rows[who].name,
        "Handwert": (lambda who: left.get(who, "")) if left else None,
        "Siege": lambda who: rows[who].wins,
        "Minus" if shot.game.minus else "Punkte": lambda who: rows[who].points,
        "Partie": (lambda who: "raus" if rows[who].out else rows[who].match)
        if evening.match
        else None,
    }
    shown = {head: cell for head, cell in columns.items() if cell is not None}
    order = ranked if evening.match else dict.fromkeys([*left, *ranked])
    cells = [[cell(who) for cell in shown.values()] for who in order]
    return list(shown), [["" if one is None else str(one) for one in row] for row in cells]


def _victory(winners: Sequence[str], reader: str, what: str = "") -> str:
    if reader in winners:
        return f"{'Du gewinnst' if len(winners) == 1 else 'Ihr gewinnt'}{what}!"
    return f"{listing(winners)} {plural(winners, 'gewinnt', 'gewinnen')}{what}"


def _result(shot: Snapshot, player: Player) -> Json | None:
    """The last round, or once seats or rules have changed, the standings alone."""
    result, evening, (columns, rows) = shot.result, shot.sitting.evening, scores(shot)
    if shot.waits or (result is None and not rows):
        return None
    winners = [shot.names[place] for place in result.winners] if result else []
    # The heading and the grid tell how a match stands.
    told = results.match_line(evening), results.champions_line(evening, player.id)
    lines = [line for line in results.notes(shot, player.id) if line not in told]
    match = evening.match
    champions = [evening.totals[who].name for who in match.champions] if match else []
    left_over: list[str] = []
    if result and result.cut_short:
        left_over, winners = winners, []
    if champions:
        if winners and set(winners) != set(champions):
            lines.insert(0, f"Die letzte Runde geht an {listing(winners)}.")
        winners, heading = champions, _victory(champions, player.name, " die Partie")
    elif winners:
        heading = _victory(winners, player.name, " die Runde" if match else "")
    elif left_over:
        heading = f"Übrig {plural(left_over, 'bleibt', 'bleiben')} {listing(left_over)}"
        if player.name in left_over:
            heading = plural(left_over, "Du bleibst übrig", "Ihr bleibt übrig")
    else:
        heading = "Keine Wertung" if result else "Der Stand"
    if match and not champions:
        lines.append(f"Gespielt wird eine Partie {match.goal}.")
    if shot.play is not None and (number := shot.play.round.number):
        lines.append(f"Runde {number}")
    back = [Button(offer.label, offer.line) for offer in results.looking_back(shot, player.id)]
    return {
        "heading": heading,
        "won": player.name in winners,
        "winners": winners,
        "match": bool(champions),
        "lines": lines,
        "actions": as_json(back),
        "columns": columns,
        "rows": rows,
    }


def frame(shot: Snapshot, player: Player, offers: Offers, display: Display) -> Json:
    """The fields of the page's `Table` that no plain move changes."""
    premises = shot.attendance.premises
    fields = {
        "name": table_name(shot.table, premises.code),
        "deck": display.deck(shot.game),
        "phase": shot.phase,
        "round": shot.play.round.number if shot.play else 0,
        "seal": shot.sitting.seal_shown,
        "wants_share": sealing.wants_share(shot.sitting, player.id),
        "seated": shot.sitting.seat_of(player.id) is not None,
        "leave": _leave(shot, offers),
        "menu": _menu(shot, player, offers),
        "notice": _notice(shot, player, offers),
        "lobby": None if shot.waits else _lobby(shot, player, offers, display),
        "result": _result(shot, player),
    }
    if (director := premises.director_of(shot.table.id)) is not None:
        fields["caption"] = director.caption
    return display.frame(shot, shot.places.get(player.id), fields)
