"""What the MUD itself offers on the web page: forms, the room, people and settings.

Whatever is offered ends in lines that a player could have typed, so the page has no way of its
own into the world. The shapes are those of the page's `protocol.d.ts`.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from mudlib.commands import settings
from mudlib.people.dialogues import SHORTEST_PASSWORD
from mudlib.people.notices import NOTICES
from mudlib.text.german import capital, listing
from mudlib.world.model import Player, Thing, World, spec_of

Json = dict[str, Any]

MOST_NAMES = 12
MOST_THINGS = 30
_PHRASES = ("Hallo!", "Gut gespielt!", "Oh nein!", "Noch eine?")
_FEELINGS = {"Lachen": "lache", "Jubeln": "juble", "Applaus": "applaudiere", "Winken": "winke"}
_SWITCHES = {
    "glocke": ("Ton", "Ein kurzer Klang, wenn Du dran bist."),
    "rufe": ("Rufe", "Was Leute in anderen Räumen allen zurufen."),
    "farbe": ("Farbe im Text", ""),
    "grafik": ("Zeichnungen im Text", "Ohne sie stehen dort kurze Sätze, gut zum Vorlesen."),
}


def _field(key: str, label: str, kind: str, **more: object) -> Json:
    return {"key": key, "label": label, "kind": kind, **more}


def _form(title: str, line: str, submit: str, *fields: Json, text: str = "") -> Json:
    return {"title": title, "line": line, "submit": submit, "fields": fields, "text": text}


def _opening(form: Json, icon: str = "") -> Json:
    return {"label": form["title"], "form": form, "icon": icon}


def _page(label: str, line: str, icon: str = "") -> Json:
    return {"label": label, "lines": [line], "shows": "page", "icon": icon}


_PASSWORD = _field("password", "Passwort", "current-password")
_NEW_PASSWORD = (
    _field(
        "new_password",
        "Neues Passwort",
        "new-password",
        hint=f"Mindestens {SHORTEST_PASSWORD} Zeichen",
    ),
    _field("repeat_password", "Passwort wiederholen", "new-password"),
)
_GUEST = _form(
    "Als Gast",
    "gast",
    "Los geht’s",
    _field("", "Dein Name", "nickname", optional=True, hint="Damit Deine Freunde Dich erkennen"),
)
_LOGIN = _form("Anmelden", "", "Hereinkommen", _field("", "Name", "username"), _PASSWORD)
_REGISTRATION = _form(
    "Neues Konto",
    "neu",
    "Konto anlegen",
    _field("new_name", "Name", "username"),
    *_NEW_PASSWORD,
    text="Mit einem Konto bleiben Dir Name und Punkte.",
)
_NEW_SECRET = _form(
    "Passwort ändern",
    "passwort",
    "Ändern",
    _PASSWORD | {"label": "Bisheriges Passwort"},
    *_NEW_PASSWORD,
)
_DELETION = _form(
    "Konto löschen",
    "konto löschen",
    "Endgültig löschen",
    _PASSWORD,
    text="Dein Konto verschwindet samt Punkten, Briefen und Einstellungen. Das lässt sich nicht "
    "zurücknehmen.",
)
_REPORT = _form(
    "Etwas melden", "melde", "An die Admins schicken", _field("", "Worum geht es?", "off")
)


def _door(world: World, player: Player | None, data: object) -> Json:
    limits = world.limits
    forms = ((_GUEST, limits.guests), (_LOGIN, True), (_REGISTRATION, limits.accounts_per_hour))
    texts = {capital(word): notice.given(world.venue) for word, notice in NOTICES.items()}
    return {
        "forms": [form for form, is_open in forms if is_open],
        "pages": [{"label": label, "text": text} for label, text in texts.items() if text],
    }


def _me(player: Player) -> Json:
    loss = " Als Gast verlierst Du dabei Deinen Namen." if player.guest else ""
    seat = " Deinen Platz am Tisch gibst Du auf." if player.engaged_with else ""
    may_register = player.guest and player.world.limits.accounts_per_hour
    phrases = {phrase: f"sag {phrase}" for phrase in _PHRASES} | _FEELINGS
    return {
        "name": player.name,
        "sound": player.preferences.bell,
        "say": "sag",
        "phrases": [{"label": label, "lines": [line]} for label, line in phrases.items()],
        "menu": [
            _page("Wer ist da?", "wer", "people"),
            *([] if player.guest else [_page("Post", "post", "letter")]),
            *([_opening(_REGISTRATION, "key")] if may_register else []),
            {"label": "Einstellungen", "panel": ["Page.Settings", None], "icon": "sliders"},
            *(_page(capital(word), word, "info") for word in NOTICES),
            {
                "label": "Abmelden",
                "lines": ["ende"],
                "confirm": f"Willst Du wirklich gehen?{seat}{loss}",
                "icon": "door",
            },
        ],
    }


def _settings(player: Player) -> Json:
    values = settings.current(player)
    groups: list[Json] = [
        {
            "title": title,
            "text": text,
            "actions": [
                {"label": capital(value), "lines": [f"{word} {value}"], "on": values[word] == value}
                for value in ("an", "aus")
            ],
        }
        for word, (title, text) in _SWITCHES.items()
    ]
    forms = [_REPORT] if player.guest else [_NEW_SECRET, _REPORT, _DELETION]
    account: Json = {"title": "Dein Zugang", "actions": [_opening(form) for form in forms]}
    if code := player.return_code():
        account["text"] = f"Ist dieser Tab weg, meldest Du Dich als {player.name} mit {code} an."
    return {"title": "Einstellungen", "groups": [*groups, account]}


def _thing(thing: Thing) -> Json:
    world, actions = thing.world, [_page("Ansehen", f"untersuche {thing.id}")]
    if thing.room is None:
        actions.append({"label": "Hinlegen", "lines": [f"lass {thing.id} fallen"]})
    elif not spec_of(thing).fixed and not world.guard(thing, thing.in_use):
        actions.append({"label": "Mitnehmen", "lines": [f"nimm {thing.id}"]})
    return {
        "id": thing.id,
        "name": capital(thing.name.nominative),
        "status": world.guard(thing, thing.status) if thing.room else "Das trägst Du bei Dir.",
        "actions": actions,
    }


def _company(player: Player) -> str:
    everyone = player.room.players
    names = [other.name for other in everyone[: MOST_NAMES + 1] if other is not player]
    if more := len(everyone) - 1 - len(names):
        names.append(f"{more} weitere")
    return f"{listing(names)} {'ist' if len(names) == 1 else 'sind'} hier." if names else ""


def _room(player: Player) -> Json:
    room, rooms = player.room, player.world.rooms
    return {
        "name": room.name,
        "description": room.spec.description,
        "people": _company(player),
        "things": [_thing(thing) for thing in (player.inventory + room.things)[:MOST_THINGS]],
        "exits": [
            {
                "label": capital(room.shown(way)),
                "detail": rooms[target].name_for(player),
                "lines": [f"gehe {way}"],
            }
            for way, target in room.exits.items()
        ],
    }


def _inside(
    describe: Callable[[Player], Json], world: World, player: Player | None, data: object
) -> Json | bool:
    return player is not None and describe(player)


REQUESTS: dict[str, Callable[[World, Player | None, object], object]] = {
    "Page.Door": _door,
    "Page.Me": partial(_inside, _me),
    "Page.Room": partial(_inside, _room),
    "Page.Settings": partial(_inside, _settings),
}
