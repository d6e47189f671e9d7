"""Coming in, one's account, and going. Forms answer the ordinary dialogues by their keys."""

from collections.abc import Iterator
from contextlib import suppress

from attrs import evolve

from mudlib.games.solo import SoloTable
from mudlib.people import returning
from mudlib.people.dialogues import SHORTEST_PASSWORD
from mudlib.people.notices import NOTICES
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Field, Form, Part
from mudlib.store.database import StorageError
from mudlib.text.german import capital
from mudlib.world.model import Player, World

_PASSWORD = Field("password", "Passwort", "current-password")
_NEW_PASSWORD = (
    Field(
        "new_password",
        "Neues Passwort",
        "new-password",
        hint=f"Mindestens {SHORTEST_PASSWORD} Zeichen",
    ),
    Field("repeat_password", "Passwort wiederholen", "new-password"),
)
_GUEST = Form(
    "Als Gast",
    "gast",
    "Los geht’s",
    [Field("", "Dein Name", "nickname", optional=True, hint="Damit Deine Freunde Dich erkennen")],
)
_STAY = Field("stay", "Auf diesem Gerät angemeldet bleiben", "checkbox", optional=True)
_LOGIN = Form("Anmelden", "", "Hereinkommen", [Field("", "Name", "username"), _PASSWORD, _STAY])
_REGISTRATION = Form(
    "Neues Konto",
    "neu",
    "Konto anlegen",
    [Field("new_name", "Name", "username"), *_NEW_PASSWORD, _STAY],
    "Mit einem Konto bleiben Dir Name und Punkte.",
)
_NEW_SECRET = Form(
    "Passwort ändern",
    "passwort",
    "Ändern",
    [evolve(_PASSWORD, label="Bisheriges Passwort"), *_NEW_PASSWORD],
)
_DELETION = Form(
    "Konto löschen",
    "konto löschen",
    "Endgültig löschen",
    [_PASSWORD],
    "Das Konto {name} verschwindet samt Punkten, Briefen und Einstellungen. Das lässt sich nicht "
    "zurücknehmen.",
)


def describe(world: World, key: object) -> dict[str, object]:
    """`key` is what the device holds."""
    limits = world.limits
    forms = ((_GUEST, limits.guests), (_LOGIN, True), (_REGISTRATION, limits.accounts_per_hour))
    texts = {capital(word): notice.given(world.venue) for word, notice in NOTICES.items()}
    known = returning.by_device(world, key) if isinstance(key, str) else None
    label = known and f"Weiter als {known.chosen or known.name}"
    return {
        "again": label and Form("Weiter", f"{returning.WORD} {key}", label, []),
        "stale": key if isinstance(key, str) and not known else "",
        "forms": [form for form, is_open in forms if is_open],
        "pages": [{"label": label, "text": text} for label, text in texts.items() if text],
    }


def device(player: Player | None, data: object) -> str | bool:
    """Takes the device's key and whether to stay, and gives the key that it is to hold."""
    match data:
        case [str(key), bool() | None as stay] if player is not None:
            with suppress(StorageError):
                return returning.remember_device(player, key, stay)
    return False


def dialogues(player: Player) -> list[Form]:
    """A button whose line would start one of these opens its form."""
    if not player.guest:
        return [_NEW_SECRET, evolve(_DELETION, text=_DELETION.text.format(name=player.name))]
    if not player.world.limits.accounts_per_hour:
        return []
    # A face is drawn from the name, without its prefix.
    name, *others = _REGISTRATION.fields
    own = player.name.partition("-")[2]
    name = evolve(name, value=own, hint="Mit demselben Namen behältst Du Dein Gesicht")
    return [evolve(_REGISTRATION, fields=[name, *others]) if own.isalpha() else _REGISTRATION]


def _menu(player: Player) -> Iterator[Button]:
    for form in dialogues(player) if player.guest else ():
        yield Button(form.title, form=form, icon="key")
    for word in NOTICES:
        yield Button(capital(word), word, icon="info")
    # A round of one's own is only put aside.
    sits = player.engaged_with and not isinstance(player.engaged_with, SoloTable)
    seat = " Deinen Platz am Tisch gibst Du auf." if sits else ""
    cards = " Die laufende Runde ist für Dich verloren." if player.busy else ""
    loss = " Als Gast verlierst Du dabei Deinen Namen." if player.guest else ""
    question = f"Willst Du wirklich gehen?{cards}{seat}{loss}"
    yield Button("Abmelden", "ende", confirm=question, icon="door", closes=True)


def _settings(player: Player) -> Iterator[Part]:
    text, buttons = "", [Button(form.title, form=form) for form in dialogues(player)]
    if code := player.return_code():
        text = (
            "Dieses Gerät merkt sich Dich. Auf einem anderen meldest Du Dich als "
            f"{player.name} mit {code} an."
        )
        question = "Der alte Code gilt dann nicht mehr, und andere Geräte werden abgemeldet."
        buttons.append(Button("Neuer Code", "gastcode neu", confirm=question))
    yield Buttons(buttons, "Dein Zugang", text)


FEATURE = Feature(menu=_menu, settings=_settings)
