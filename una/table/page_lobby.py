"""A table between rounds as the page draws it, and what it offers beside the moves."""

from collections.abc import Mapping

from mudlib import Thing, capital, listing
from mudlib.games.rooms.room import BackRoom
from una import catalogue
from una.bots import LEVELS
from una.german.vocabulary import seat_range, seconds, with_umlauts
from una.table.page_deck import Json, house_rules
from una.table.update import Lobby, SeatInfo, Update

_MOTIONS = {"pause": "eine Pause machen", "abbrechen": "abbrechen"}


def action(label: str, *lines: str, **more: object) -> Json:
    return {"label": label, "lines": lines, **more}


def opening(label: str, request: str, data: object = None, **more: object) -> Json:
    return {"label": label, "panel": (request, data), **more}


def table_name(table: Thing) -> str:
    """The tables of back rooms all have the same name, so they go by their room's."""
    room = table.room
    return room.name if isinstance(room, BackRoom) else capital(table.name.nominative)


def _is_in_round(update: Update) -> bool:
    state = update.state
    playing = state["phase"] == "playing"
    return playing and any(player["name"] == state["you"] for player in state["players"])


def leave(update: Update, lobby: Lobby | None) -> Json:
    """The way back to the room."""
    away = f"wegsehen am {update.thing.id}"
    if lobby is None:
        question = "Die Lektion beginnt beim nächsten Mal von vorn. Willst Du aufhören?"
        return (
            action("Aufhören", "aufgeben", confirm=question) if update.seated else action("Zurück")
        )
    if not update.seated:
        return action("Zurück", away)
    if _is_in_round(update):
        question = "Wenn Du jetzt gehst, ist die Runde für Dich verloren. Willst Du aufgeben?"
        return action("Aufgeben", "aufgeben", away, confirm=question)
    match = "Die Partie läuft noch. " if lobby.in_match else ""
    question = f"{match}Willst Du Deinen Platz am Tisch räumen?"
    return action("Aufstehen", "aufgeben", away, confirm=question)


def menu(update: Update, lobby: Lobby | None) -> list[Json]:
    if lobby is None:
        return []
    where = f"am {update.thing.id}"
    entries = [action("Die letzten Züge", f"verlauf {where}", shows="page", icon="clock")]
    if _is_in_round(update):
        question = "Die Runde endet ohne Wertung, wenn alle zustimmen."
        entries += [
            action("Tipp", "tipp", shows="note", icon="info"),
            action("Pause", "pause", icon="clock"),
            action("Abbrechen", "abbrechen", confirm=question, icon="close"),
        ]
        entries += [
            action(f"{seat.name} hinauswerfen", f"kicke {seat.name}", icon="door")
            for seat in lobby.seats
            if seat.away
        ]
    elif update.seated and lobby.in_match:
        question = "Die Partie endet ohne Sieg, wenn alle zustimmen."
        entries.append(action("Abbrechen", "abbrechen", confirm=question, icon="close"))
    if update.seated:
        entries.append(opening("Freunde einladen", "Page.Invite", icon="plus"))
    return entries


def _vote(update: Update) -> Json | None:
    you = update.state["you"]
    for motion, backers in update.votes.items():
        if backers and motion in _MOTIONS:
            wish = f"{'will' if len(backers) == 1 else 'wollen'} {_MOTIONS[motion]}"
            replies = [action("Ich auch", motion, primary=True), action("Nein", "weiter")]
            if you in backers:
                replies = [action("Doch nicht", "weiter")]
            text = f"{listing(backers)} {wish}."
            return {"text": text, "actions": replies if update.seated else []}
    return None


def notice(update: Update) -> Json | None:
    """What stands between this viewer and play."""
    state, scene = update.state, update.scene
    if state["phase"] != "playing" or _is_in_round(update):
        if state.get("paused"):
            return {"text": "Pause.", "actions": [action("Weiter", "weiter", primary=True)]}
        return _vote(update)
    if scene is not None and scene.seat is not None:
        text = "Du bist aus dieser Runde raus und siehst zu."
    else:
        text = "Du spielst ab der nächsten Runde mit." if update.seated else "Du siehst zu."
    join = action("Mitspielen", f"zocke am {update.thing.id}", primary=True)
    return {"text": text, "actions": [] if update.seated else [join]}


def _seat(update: Update, lobby: Lobby, seat: SeatInfo, partner: str) -> Json:
    own = update.seated and seat.name == update.state["you"]
    decides = update.seated and lobby.may_decide
    states = {
        f"Bot, {seat.bot}": seat.bot,
        "Verbindung weg": seat.away,
        "setzt aus": seat.afk,
        "wartet": seat.waiting,
        f"mit {partner}": partner,
    }
    actions = []
    if own and not seat.afk:
        actions.append(action("Aussetzen", "afk"))
    if decides and partner and not own and partner != update.state["you"] and not lobby.in_match:
        actions.append(action("Ins Team", f"partner {seat.name}"))
    if decides and seat.waiting and lobby.in_match and not seat.bot:
        actions.append(action("Aufnehmen", f"einladen {seat.name}"))
    if decides and seat.bot:
        actions.append(action("Entfernen", f"bot weg {seat.name}"))
    elif update.seated and seat.away:
        actions.append(action("Platz räumen", f"kicke {seat.name}"))
    notes = [note for note, holds in states.items() if holds]
    return {"name": seat.name, "you": own, "notes": notes, "actions": actions}


def _partners(update: Update, lobby: Lobby) -> dict[str, str]:
    rules, names = update.rules, [seat.name for seat in lobby.seats if not seat.waiting]
    if not rules.has_teams or len(names) not in rules.seats:
        return {}
    return {
        name: listing(names[mate] for mate in rules.team(place, len(names)) if mate != place)
        for place, name in enumerate(names)
    }


def _settings(update: Update, lobby: Lobby) -> list[Json]:
    rules, room = update.rules, update.thing.room
    reading = {"label": "Regeln lesen", "opens": ["regeln"], "icon": "book"}
    entries = []
    if update.seated:
        code = f"Code {room.code}" if isinstance(room, BackRoom) else ""
        invite = opening("Freunde einladen", "Page.Invite", icon="plus", detail=code)
        entries.append(invite | {"primary": bool(code) and len(lobby.seats) == 1})
    if not lobby.may_decide or lobby.locked:
        reading["detail"] = catalogue.full_title(rules)
    else:
        chosen = house_rules(rules) or "keine"
        entries += [
            opening("Variante", "Page.Variants", icon="cards", detail=catalogue.title(rules.name)),
            opening("Hausregeln", "Page.Options", icon="sliders", detail=chosen),
        ]
    if lobby.may_decide:
        pace = f"{with_umlauts(lobby.tempo)}, {seconds(lobby.turn_seconds)}"
        entries.append(opening("Tempo", "Page.Tempo", icon="clock", detail=pace))
    return [*entries, reading]


def _next_step(update: Update, lobby: Lobby) -> tuple[str, Json | None]:
    rules, you = update.rules, update.state["you"]
    join = f"zocke am {update.thing.id}"
    if not update.seated or any(seat.name == you and seat.afk for seat in lobby.seats):
        return "", action("Mitspielen", join, primary=True)
    if not lobby.may_decide and lobby.in_match:
        return "Hier läuft eine Partie. Du bist dabei, wenn sie endet oder man Dich aufnimmt.", None
    if not lobby.may_decide:
        return "Warte, bis die anderen austeilen.", None
    ready = sum(not (seat.afk or seat.waiting) for seat in lobby.seats)
    label = "Noch eine Runde" if update.state["phase"] == "over" else "Austeilen"
    if ready in rules.seats:
        return lobby.practice_reason, action(label, "austeilen", primary=True)
    hint = f"Gespielt wird mit {seat_range(rules)} Leuten."
    missing = min((count - ready for count in rules.seats if count > ready), default=0)
    if missing and lobby.bots_allowed and not lobby.in_match:
        label = "Mit Bot spielen" if missing == 1 else "Mit Bots spielen"
        lines = ["bot"] * missing
        return f"{hint} Warte auf andere oder leg gleich los.", action(label, *lines, "austeilen")
    return hint, action(label, "austeilen")


def between_rounds(update: Update, lobby: Lobby | None) -> Json:
    if lobby is None:
        onward = action("Weiter", primary=True)
        return {"seats": [], "hint": "", "main": onward, "bots": [], "settings": []}
    hint, main = _next_step(update, lobby)
    partners = _partners(update, lobby)
    has_room = len(lobby.seats) < update.rules.seats[-1]
    fetches = update.seated and lobby.may_decide and lobby.bots_allowed and has_room
    return {
        "seats": [_seat(update, lobby, seat, partners.get(seat.name, "")) for seat in lobby.seats],
        "hint": hint,
        "main": main,
        "bots": [action(f"Bot: {level}", f"bot {level}") for level in LEVELS] if fetches else [],
        "settings": _settings(update, lobby),
    }


def _scores(update: Update) -> tuple[list[str], list[list[str]]]:
    result, scoring = update.state["result"], update.rules.scoring
    totals: Mapping[str, Mapping[str, int]] = update.state["totals"]
    columns = {"wins": "Siege", "points": "Minus" if scoring.minus else "Punkte"}
    if scoring.match_target:
        columns["match"] = "Partie"
    left = dict.fromkeys(result["winners"], "–") | dict(
        sorted(result["points"].items(), key=lambda entry: entry[1])
    )
    rows = [
        [name, str(points), *(str(totals.get(name, {}).get(key, "")) for key in columns)]
        for name, points in left.items()
    ]
    return ["Name", "Handwert", *columns.values()], rows if result["winners"] else []


def result(update: Update) -> Json | None:
    state = update.state
    if state["result"] is None:
        return None
    winners, you = state["result"]["winners"], state["you"]
    if you in winners:
        heading = "Du gewinnst!" if len(winners) == 1 else "Ihr gewinnt!"
    elif winners:
        heading = f"{listing(winners)} {'gewinnt' if len(winners) == 1 else 'gewinnen'}"
    else:
        heading = "Keine Wertung"
    columns, rows = _scores(update)
    lines = [str(line) for line in update.result_lines]
    return {
        "heading": heading,
        "won": you in winners,
        "winners": winners,
        "lines": lines,
        "columns": columns,
        "rows": rows,
    }
