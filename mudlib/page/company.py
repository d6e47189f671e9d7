"""Whispering, asking, expecting someone and being away, by touch."""

from collections.abc import Iterator

from mudlib.commands.company import LONGEST_ABSENCE_NOTE
from mudlib.sheets import Button, Buttons, Feature, Field, Form
from mudlib.store.accounts import Account
from mudlib.world.away import note_of
from mudlib.world.model import Player

_REASON = Field("", "Warum?", optional=True, longest=LONGEST_ABSENCE_NOTE)


def _person(viewer: Player, other: Account) -> Iterator[Button]:
    if other.id == viewer.id:
        return
    name, present = other.name, viewer.world.player(other.id)
    if present is not None and present.room is viewer.room:
        for label, verb, icon in (("Flüstern", "fluestere", "chat"), ("Fragen", "frage", "info")):
            form = Form(f"An {name}", f"{verb} {name}", label, [Field("", "Deine Worte")])
            yield Button(label, form=form, icon=icon)
    expected = other.id in viewer.preferences.expected
    label = "Bescheid geben beim Kommen"
    yield Button(label, f"erwarte {name}", on=expected, switch=True, icon="door")


def _settings(player: Player) -> Iterator[Buttons]:
    if note_of(player) is None:
        button = Button("Ich bin kurz weg", form=Form("Kurz weg", "weg", "Eintragen", [_REASON]))
    else:
        button = Button("Ich bin wieder da", "weg", primary=True)
    yield Buttons([button], "Abwesend")


FEATURE = Feature(person=_person, settings=_settings)
