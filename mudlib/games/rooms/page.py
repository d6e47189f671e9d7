"""The page's sheet for inviting friends, with the host's powers."""

from itertools import islice
from typing import Any

import segno

from mudlib.games.furniture import Table, premises_of
from mudlib.games.rooms.room import BackRoom
from mudlib.world.model import Player, World

Json = dict[str, Any]

PEOPLE_LISTED = 24
LONGEST_LINK = 300


def action(label: str, *lines: str, **more: object) -> Json:
    return {"label": label, "lines": lines, **more}


def _host_groups(room: BackRoom, host: Player) -> list[Json]:
    door = [
        action("Nur mit Code", "oeffentlich aus", on=not room.public),
        action("Offen für alle", "oeffentlich", on=room.public),
    ]
    guests = [
        action(
            "Hinausweisen",
            f"rauswerfen {other.name}",
            detail=other.name,
            confirm=f"{other.name} kommt dann nicht mehr in dieses Zimmer.",
        )
        for other in room.players[:PEOPLE_LISTED]
        if other is not host
    ]
    return [{"title": "Die Tür", "actions": door}, {"actions": guests}]


def _invite(world: World, player: Player | None, data: object) -> Json:
    table = player.engaged_with if player is not None else None
    if player is None or not isinstance(table, Table):
        return {"title": "Du sitzt an keinem Tisch.", "groups": []}
    room, groups = table.room, []
    free = (other for other in world.players.values() if other.engaged_with is None)
    people = [
        action(other.name, f"einladen {other.name}", shows="note")
        for other in islice(free, PEOPLE_LISTED)
    ]
    if premises_of(table).may_seek:
        people.insert(0, action("Alle fragen", "suche", shows="note"))
    if people:
        groups.append({"title": "Wer gerade nicht spielt", "actions": people})
    if isinstance(room, BackRoom):
        hosting = _host_groups(room, player) if room.host == player.id else []
        return {"title": "Freunde einladen", "code": room.code, "groups": groups + hosting}
    if world.limits.back_rooms:
        question = "Dafür stehst Du von diesem Tisch auf."
        own = action("Eigenen Tisch eröffnen", "eroeffne", confirm=question)
        text = "Im Hinterzimmer seid Ihr unter Euch, und es gibt einen Link dorthin."
        groups.append({"title": "Per Link", "text": text, "actions": [own]})
    return {"title": "Freunde einladen", "groups": groups}


def _qr_code(world: World, player: Player | None, link: object) -> list[str]:
    """Rows of 0 and 1. The page names the link, since only it knows how it was reached."""
    if not (player and isinstance(link, str) and link.isascii() and 0 < len(link) <= LONGEST_LINK):
        return []
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


REQUESTS = {"Page.Invite": _invite, "Page.QR": _qr_code}
