"""Expecting someone and being away, by touch."""

from collections.abc import Iterator

from mudlib.commands.company import LONGEST_ABSENCE_NOTE
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Field, Form
from mudlib.store.accounts import Account
from mudlib.world.model import Player

_ADDRESSES = (
    ("Flüstern", "fluestere", "Was sonst niemand hören soll"),
    ("Laut fragen", "frage", "Deine Frage"),
)
_REASON = Field("", "Warum?", optional=True, longest=LONGEST_ABSENCE_NOTE)


def _person(viewer: Player, other: Account) -> Iterator[Button]:
    present = viewer.world.player(other.id)
    if present is not None and present is not viewer and present.room is viewer.room:
        for label, verb, what in _ADDRESSES:
            fields = [Field("", what, "lines")]
            form = Form(f"An {other.name}", f"{verb} {other.name}", label, fields)
            yield Button(label, form=form, icon="chat")
    expected = other.id in viewer.preferences.expected
    if not other.guest and (expected or viewer.world.player(other.id) is None):
        label = "Bescheid geben beim Kommen"
        yield Button(label, f"erwarte {other.name}", on=expected, switch=True, icon="door")


def _settings(player: Player) -> Iterator[Buttons]:
    if player.away is None:
        button = Button("Ich bin kurz weg", form=Form("Kurz weg", "weg", "Eintragen", [_REASON]))
    else:
        button = Button("Ich bin wieder da", "weg", primary=True)
    yield Buttons([button], "Abwesend")


FEATURE = Feature(person=_person, settings=_settings)
