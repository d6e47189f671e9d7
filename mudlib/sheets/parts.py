"""What a sheet is made of, and the JSON of it that the page's `protocol.d.ts` describes."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

import attrs
from attrs import field, frozen

from mudlib.text import blocks
from mudlib.text.hints import Offer, bare, offer_json
from mudlib.text.messages import Columns, Drawing, Message, Signal, Styled


def _words(words: str | Sequence[str]) -> tuple[str, ...]:
    return (words,) if isinstance(words, str) else tuple(words)


@frozen
class Field:
    """`key` is a placeholder in the form's line, or the key of a question that the line leads to.

    Without a key, the value is added to the line. `kind` is `lines` for a long text, `number`,
    `time`, or else what a browser may fill in, such as `username`.
    """

    key: str
    label: str
    kind: str = "off"
    optional: bool = False
    hint: str = ""
    value: str = ""
    # To choose from instead of typing: each a word for the line, and its label.
    choices: Sequence[tuple[str, str]] = ()
    longest: int = 0


@frozen
class Form:
    title: str
    line: str
    submit: str
    fields: Sequence[Field]
    text: str = ""


@frozen
class Button:
    """It sends `lines` until one is refused, `opens` a sheet by name and arguments, or a `form`.

    An answer that shows nowhere else on the page comes as a note, or as a sheet if it is long.
    The sheet that holds the button is then drawn anew, unless the button `closes` it.
    """

    label: str
    lines: tuple[str, ...] = field(default=(), converter=_words)
    opens: tuple[str, ...] = field(default=(), converter=_words)
    form: Form | None = None
    # A question to be answered with yes first.
    confirm: str = ""
    # Among alternatives, whether this one is chosen. A sheet that it opens replaces the open one.
    on: bool | None = None
    # It turns `on` round, instead of choosing this alternative.
    switch: bool = False
    primary: bool = False
    closes: bool = False
    # It leads to a seat, and then takes the lobby's next step if nobody else sits there.
    # Without lines, that is a seat at whichever table is empty.
    deals: bool = False
    detail: str = ""
    # Heads the sheet that shows a long answer, instead of the label.
    title: str = ""
    # A name from the page's `icons.js`.
    icon: str = ""
    picture: "Drawn | None" = None
    badge: str = ""


@frozen
class Heading:
    text: str


@frozen
class Person:
    """A name that opens its person."""

    name: str


@frozen
class Buttons:
    actions: Sequence[Button | Offer]
    title: str = ""
    text: str = field(default="", converter=bare)
    # They stand in one row that scrolls.
    strip: bool = False
    tabs: bool = False


@frozen
class Item:
    title: str | Person
    text: str = field(default="", converter=bare)
    # Small print, such as a time.
    note: str = ""
    badge: str = ""
    actions: Sequence[Button | Offer] = ()


@frozen
class Items:
    items: Sequence[Item]
    title: str = ""


Cell = str | int | Person | Button


@frozen
class Grid:
    """A table. Up to four short columns fit a phone."""

    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    # The columns that hold numbers.
    right: Sequence[int] = ()
    # The first column holds places, of which 1, 2 and 3 become medals unless they are strings.
    medals: bool = False


@frozen
class Share:
    """A back room's code, with a link and its QR code. With `watch`, also a link for onlookers."""

    code: str
    watch: bool = False


@frozen
class Download:
    label: str
    filename: str
    text: str
    type: Literal["text/plain", "text/calendar", "text/csv", "application/json"] = "text/plain"


@frozen
class Drawn:
    """What only JavaScript can draw: `view` names a function in the page's `parts.js`."""

    view: str
    data: object


@frozen
class Reading:
    """In a sheet: what this line would show. The line must change nothing."""

    line: str


@frozen
class Poster:
    """How a table's game is shown in a list of tables."""

    title: str
    line: str = ""
    picture: Drawn | None = None


@frozen
class Box:
    """Parts that belong together."""

    parts: Sequence["Part | None"]
    title: str = ""


# A message is shown as the page shows any text: a hint with buttons, columns as a table.
Part = Message | Heading | Buttons | Items | Grid | Form | Share | Download | Drawn | Reading | Box


@frozen
class Sheet:
    title: str
    # None and empty strings are left out.
    parts: Sequence[Part | None]
    # It takes the full height, so that its tabs stay in place whatever it holds.
    tall: bool = False


def part_json(part: Part) -> dict[str, Any]:
    if isinstance(part, str | Styled | Drawing | Columns | Signal):
        return {"is": "Text", **blocks.unwrapped(part)}
    return {"is": type(part).__name__, **as_json(part)}


def as_json(value: Any) -> Any:
    """Anything made of the classes above. Fields at their default are left out."""
    if isinstance(value, str | int):
        return value
    if isinstance(value, Offer):
        return offer_json(value)
    if isinstance(value, Mapping):
        return {key: as_json(one) for key, one in value.items()}
    if isinstance(value, list | tuple | range):
        return [as_json(one) for one in value]
    if not attrs.has(type(value)):
        return value
    found = {}
    for attribute in attrs.fields(type(value)):
        one = getattr(value, attribute.name)
        if attribute.name == "parts":
            found["parts"] = [part_json(part) for part in one if part]
        elif one != attribute.default:
            found[attribute.name] = as_json(one)
    return found
