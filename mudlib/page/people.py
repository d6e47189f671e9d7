"""Who is there, and the sheet that a name opens."""

from collections.abc import Iterable, Iterator
from heapq import nsmallest

from mudlib.commands import profiles
from mudlib.commands.moderation import LONGEST_REPORT
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Drawn, Field, Form, Item, Items, Person, Sheet
from mudlib.store.accounts import Account
from mudlib.text.charsets import fold
from mudlib.text.hints import bare
from mudlib.world.model import Player
from mudlib.world.regulars import Regular, regular_named

MOST_PEOPLE = 100


def _everyone(viewer: Player) -> Sheet:
    players = viewer.world.players.values()
    nearest = nsmallest(MOST_PEOPLE, players, lambda one: (one.room is not viewer.room, one.name))
    items = [Item(Person(one.name), note=one.room.name_for(viewer)) for one in nearest]
    more = len(players) - len(items)
    return Sheet("Wer ist da?", [Items(items), f"Und {more} mehr." if more else None])


def _regular(viewer: Player, regular: Regular) -> Sheet:
    name, ignored = regular.name, regular.id in viewer.preferences.ignored
    buttons = [
        Button("Bilanz", f"bilanz {name}", icon="chart"),
        Button("Ignorieren", f"ignoriere {name}", on=ignored, switch=True, icon="mute"),
    ]
    portrait = Drawn("portrait", {"name": name, "lines": [regular.description]})
    return Sheet(name, [portrait, Buttons(buttons)])


def person(features: Iterable[Feature], viewer: Player, name: str) -> Sheet:
    account = viewer.world.accounts.named(name)
    if account is None:
        regular = regular_named(viewer.world.types.values(), fold(name))
        return (
            _regular(viewer, regular) if regular else Sheet(name, ["So heißt hier niemand mehr."])
        )
    about = [bare(str(line)) for line in profiles.profile(account, viewer)]
    buttons = [button for feature in features for button in feature.person(viewer, account)]
    portrait = Drawn("portrait", {"name": account.name, "lines": about})
    return Sheet(account.name, [portrait, Buttons(buttons)])


def _dealings(viewer: Player, other: Account) -> Iterator[Button]:
    name = other.name
    if other.id == viewer.id:
        text = viewer.preferences.description
        field = Field(
            "", "Was andere über Dich lesen", "lines", value=text,
            longest=profiles.LONGEST_DESCRIPTION,
        )  # fmt: skip
        form = Form("Über Dich", "beschreibung", "Speichern", [field])
        yield Button("Dich beschreiben", form=form, icon="pen")
        if text:
            yield Button("Beschreibung löschen", "beschreibung aus", icon="close")
        return
    if viewer.world.player(other.id) is not None:
        form = Form(f"An {name}", f"tm {name}", "Senden", [Field("", "Deine Nachricht", "lines")])
        yield Button("Nachricht schicken", form=form, icon="chat")
    ignored = other.id in viewer.preferences.ignored
    yield Button("Ignorieren", f"ignoriere {name}", on=ignored, switch=True, icon="mute")
    field = Field("", "Was ist passiert?", "lines", longest=LONGEST_REPORT - len(name) - 2)
    form = Form(f"{name} melden", f"melde {name}:", "An die Admins schicken", [field])
    yield Button("Melden", form=form, icon="flag")


FEATURE = Feature(
    sheets={"people": _everyone},
    menu=lambda player: [Button("Wer ist da?", opens="people", icon="people")],
    person=_dealings,
)
