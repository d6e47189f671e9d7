"""Reading, answering and writing letters."""

from collections.abc import Iterator

from mudlib.commands.post import LONGEST_LETTER
from mudlib.people.letterbox import letters_of, mark_shown
from mudlib.people.times import ago
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button, Buttons, Field, Form, Item, Items, Person, Sheet
from mudlib.store.accounts import Account
from mudlib.store.letters import Letter
from mudlib.world.model import Player

_TEXT = Field("TEXT", "Dein Brief", "lines", longest=LONGEST_LETTER)
_TO_ANYONE = Form("Neuer Brief", "post NAME TEXT", "Abschicken", [Field("NAME", "An wen?"), _TEXT])


def _to(name: str, answered: str = "") -> Form:
    return Form(f"Brief an {name}", f"post {name} TEXT", "Abschicken", [_TEXT], answered)


def _item(letter: Letter, reader: Player) -> Item:
    # The name may be somebody else's by now.
    author = reader.world.accounts.by_id(letter.author or 0)
    answers = []
    if author and not author.guest:
        answers.append(Button("Antworten", form=_to(author.name, f"„{letter.text}“")))
    when = ago(reader.world.now() - letter.written)
    title = Person(author.name) if author else letter.name
    return Item(title, letter.text, when, "Neu" if letter.unread else "", answers)


def _box(reader: Player) -> Sheet:
    letters = letters_of(reader.world, reader.id)
    buttons = [Button("Brief schreiben", form=_TO_ANYONE, primary=True)]
    if not letters:
        return Sheet("Post", ["Dein Briefkasten ist leer.", Buttons(buttons)])
    mark_shown(reader.world, letters)
    question = "Alle Briefe, die Du hier siehst, werden gelöscht."
    buttons.append(Button("Alle löschen", "post löschen", confirm=question))
    items = Items([_item(letter, reader) for letter in reversed(letters)])
    return Sheet("Post", [Buttons(buttons), items])


def _menu(player: Player) -> Iterator[Button]:
    if not player.guest:
        unread = sum(letter.unread for letter in letters_of(player.world, player.id))
        yield Button("Post", opens="post", icon="letter", badge=str(unread or ""))


def _write(viewer: Player, other: Account) -> Iterator[Button]:
    if not other.guest and other.id != viewer.id:
        yield Button("Brief schreiben", form=_to(other.name), icon="letter")


FEATURE = Feature(sheets={"post": _box}, menu=_menu, person=_write)
