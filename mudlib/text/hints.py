"""A sentence that carries its hint as offers: a terminal reads them, the page shows buttons."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mudlib.text.german import listing
from mudlib.text.messages import Typed

# What may stand in an offer's line for words that the player supplies, and how the page asks.
PLACEHOLDERS = {
    "ANZAHL": "Anzahl",
    "CODE": "Code",
    "DING": "Was?",
    "GRUND": "Grund",
    "KARTE": "Karte",
    "NAME": "Name",
    "NUMMER": "Nummer",
    "RAUM": "Raum",
    "SEKUNDEN": "Sekunden",
    "TAG": "Tag",
    "TEXT": "Dein Text",
    "UHRZEIT": "Uhrzeit",
    "VEREIN": "Verein",
    "WORT": "Wort",
}
# `[[only on terminals]]`, or `[[on terminals//on the page]]`. Without a word it is a drawing.
_MARKED = re.compile(r"\[\[(?=[^\[\]]*[a-zäöü]{2})([^\[\]]*?)(?://([^\[\]]*))?\]\]")


class Offer(NamedTuple):
    """Something a player can do: a button's label, the line to type, and if it is the next step."""

    label: str
    line: str
    next: bool = False


class Hinted(str):
    """As a `str` it is what a terminal shows. The page shows `sentence` and a button per offer.

    `+` and f-strings keep only the terminal's form; `joined` and `format` keep both.
    """

    sentence: str
    offers: tuple[Offer, ...]

    def __new__(cls, text: str, sentence: str = "", *offers: Offer) -> "Hinted":
        self = super().__new__(_TypedAndHinted if isinstance(sentence, Typed) else cls, text)
        self.sentence, self.offers = sentence, offers
        return self

    def __eq__(self, other: object) -> bool:
        # Encoded lines are cached, and the same words may come with other buttons.
        if isinstance(other, Hinted) and vars(self) != vars(other):
            return False
        return str.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__

    def format(self, *values: object, **named: object) -> "Hinted":
        def fill(text: str) -> str:
            return str.format(text, *values, **named)

        offers = (Offer(fill(label), fill(line), first) for label, line, first in self.offers)
        return Hinted(fill(self), type(self.sentence)(fill(self.sentence)), *offers)


class _TypedAndHinted(Hinted, Typed):
    pass


def hint(sentence: str, *offers: Offer, lead: str = "Tippe") -> str:
    """`sentence`, then on a terminal `Tippe: austeilen`. Without offers it stays as it is."""
    if not offers:
        return sentence
    lines = listing((offer.line for offer in offers), "oder")
    return aside(sentence, f"{lead}: {lines}", *offers)


def aside(sentence: str, typing: str, *offers: Offer) -> str:
    """`sentence`, then on a terminal `typing`, a whole sentence that names what to type."""
    return Hinted(f"{sentence} {typing}".strip(" "), bare(sentence), *offers_of(sentence), *offers)


def prose(text: str) -> str:
    """A builder's text or a rule, in which double brackets mark what is about typing."""
    if not _MARKED.search(text):
        return text
    for_page = _MARKED.sub(lambda marked: marked[2] or "", text)
    return Hinted(_MARKED.sub(r"\1", text), re.sub(" +", " ", for_page).strip())


def filled(text: str, **values: str) -> str:
    """Like `str.format`, but the hints of the text and of the values survive."""
    whole = str.format(text, **values)
    if not any(isinstance(part, Hinted) for part in (text, *values.values())):
        return whole
    sentence = bare(text).format_map({key: bare(value) for key, value in values.items()})
    offers = (offer for part in (text, *values.values()) for offer in offers_of(part))
    return Hinted(whole, sentence.strip(), *offers)


def bare(text: str) -> str:
    """What is left of a text where nothing is typed."""
    return text.sentence if isinstance(text, Hinted) else text


def offers_of(message: object) -> tuple[Offer, ...]:
    return message.offers if isinstance(message, Hinted) else ()


def as_typed(text: str) -> str:
    """Like `Typed`, but its hint survives."""
    if isinstance(text, Hinted):
        return Hinted(text, Typed(text.sentence), *text.offers)
    return text if isinstance(text, Typed) else Typed(text)


def joined(parts: Iterable[str], between: str = " ") -> str:
    """Like `str.join`, but hints survive and empty parts are left out."""
    kept = [part for part in parts if part]
    text = between.join(kept)
    typed = Typed if any(isinstance(part, Typed) for part in kept) else str
    if not any(isinstance(part, Hinted) for part in kept):
        return typed(text)
    offers = dict.fromkeys(offer for part in kept for offer in offers_of(part))
    return Hinted(text, typed(between.join(filter(None, map(bare, kept)))), *offers)


def offer_json(offer: Offer) -> dict[str, object]:
    """An `Action` of the page's `protocol.d.ts`."""
    action: dict[str, object] = {"label": offer.label, "lines": [offer.line]}
    if offer.next:
        action["primary"] = True
    words = dict.fromkeys(offer.line.split())
    if asks := [[word, PLACEHOLDERS[word]] for word in words if word in PLACEHOLDERS]:
        action["asks"] = asks
    return action


def hint_json(text: str) -> dict[str, object]:
    """A `Hint` of the page's `protocol.d.ts`."""
    return {"text": str(bare(text)), "offers": [offer_json(offer) for offer in offers_of(text)]}
