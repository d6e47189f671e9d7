"""Reading a table of version 1, which knew seats by name and kept the totals on them."""

from typing import Any

from una.table.botnames import BOT_IDS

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
        # That was not noted, so the round is scored as it would have been.
        "has_moved": True,
        "gone": old["name"] not in seated,
    }


def upgrade(old: Stored) -> Stored:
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
        "deck": old["deck"],
        "next_dealer": ids.get(old["next_dealer"]),
        "deal": deal,
    }
