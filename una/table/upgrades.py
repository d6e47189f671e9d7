"""Bringing a table that an earlier release has stored into the host's form."""

from typing import Any

from mudlib.games.botnames import BOT_IDS
from mudlib.games.evening.votes import CANCEL, PAUSE
from una import catalogue
from una.table.game import CardGame

Stored = dict[str, Any]


def _who(old: Stored) -> Stored:
    seat_id = BOT_IDS[old["name"]] if old["bot"] else old["player"]
    return {"id": seat_id, "name": old["name"], "bot": old["bot"], "guest": old["guest"]}


def _entrant(old: Stored, counted: bool, seated: set[str]) -> Stored:
    stands_in = counted and (old["bot"] or old["guest"])
    return _who(old) | {
        "began_with": old["began_with"],
        # The giver's name was not kept.
        "giver": {"id": old["began_with"], "name": old["name"]} if stands_in else None,
        "catches": old["catches"],
        "caught": old["caught"],
        "gone": old["name"] not in seated,
    }


def _from_1(old: Stored) -> Stored:
    """It knew seats by name, and kept the totals on them."""
    seats, deal = old["seats"], old["deal"]
    ids = {seat["name"]: _who(seat)["id"] for seat in seats}
    playing_for_points = old["match_rounds"] or (
        deal is not None
        and deal["round"]["result"] is None
        and any(option.partition("=")[0] == "ziel" for option in deal["options"])
    )
    totals = {
        ids[seat["name"]]: {
            "name": seat["name"],
            "wins": seat["wins"],
            # One field held either kind, and the rules in force say which is shown.
            "points": seat["points"],
            "minus": seat["points"],
            "match": seat["match_points"],
            "match_rounds": old["match_rounds"],
        }
        for seat in seats
    }
    if deal is not None:
        entrants = [_entrant(entrant, deal["counted"], set(ids)) for entrant in deal["entrants"]]
        deal = deal | {"entrants": entrants, "accounts": deal["counted"]}
    chosen = {"rules": old["rules"], "options": old["options"]}
    return {
        "seats": [_who(seat) for seat in (*seats, *old["queue"])],
        "totals": totals,
        "rounds": old["rounds"],
        "match": list(ids.values()) if playing_for_points else [],
        "choice": None if old["rules"] is None else chosen,
        "tempo": old["tempo"],
        "next_dealer": ids.get(old["next_dealer"]),
        "deal": deal,
    }


def _giver(entrant: Stored, names: dict[int, str]) -> Stored | None:
    """One was noted only where a bot or a guest took over a counted round."""
    first = entrant.get("began_with")
    if entrant.get("giver") or first in (None, entrant["id"]):
        return entrant.get("giver")
    return {"id": first, "name": names.get(first, entrant["name"])}


def _round(deal: Stored, names: dict[int, str]) -> Stored:
    state, result = deal["round"], deal["round"]["result"]
    entrants = [
        entrant
        | {
            "giver": _giver(entrant, names),
            "tallies": {name: entrant.get(name, 0) for name in ("catches", "caught")},
            "timeouts": timeouts,
        }
        for entrant, timeouts in zip(deal["entrants"], state["timeouts"], strict=True)
    ]
    return deal | {
        "terms": {key: deal.get(key, []) for key in ("rules", "options", "cards")},
        "entrants": entrants,
        "state": state,
        "result": result and result | {"cut_short": state.get("cut_short", False)},
    }


def _match(old: Stored, totals: dict[int, Stored], built: CardGame) -> Stored:
    chosen = old["deal"] or old["choice"]
    game = CardGame(catalogue.build(chosen["rules"], chosen["options"])) if chosen else built
    members = {
        member: {"points": totals[member]["match"], "rounds": totals[member]["match_rounds"]}
        for member in old["match"]
    }
    return {"goal": game.goal, "minus": game.minus, "members": members}


def _from_2(old: Stored, built: CardGame) -> Stored:
    """It was the card table's own, with the match in the totals."""
    totals = {int(person): total for person, total in old["totals"].items()}
    names = {person: total["name"] for person, total in totals.items()}
    motions = {"pause": (PAUSE, None), "abbrechen": (CANCEL, old.get("wish"))}
    return old | {
        "match": _match(old, totals, built) if old["match"] else None,
        "votes": {
            motions[verb][0]: {"backers": backers, "wish": motions[verb][1]}
            for verb, backers in old.get("votes", {}).items()
        },
        "round": old["deal"] and _round(old["deal"], names),
    }


def upgrade(stored: Stored, built: CardGame) -> Stored:
    """`built` is what the table plays unless its players have chosen otherwise."""
    version, table = stored["version"], stored["table"]
    if version == 1:
        version, table = 2, _from_1(table)
    if version == 2:
        version, table = 3, _from_2(table, built)
    return {"version": version, "table": table}
