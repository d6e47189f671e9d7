"""The forms in which an edition or a house rule brings its German."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple, TypeVar

from attrs import Factory, fields, frozen

from mudlib import Line
from una.engine import Effect, Event, Move, Need, Reason, Rules, Topic
from una.german.cardwords import CardWords, Mark
from una.german.lesson import Lesson
from una.german.scene import Scene
from una.german.shapes import Sight
from una.german.voice import Voice

E = TypeVar("E", bound=Event)
Timers = Mapping[str, float]
Sentence = Callable[[Voice, Any], Line]
Showing = Callable[[Scene, Any], Sequence[Sight]]

PROVISIONAL = "Die genaue Verteilung ist nicht veröffentlicht; unsere ist vorläufig."
PROVISIONAL_PACK = (
    "Die genaue Verteilung der Zusatzkarten ist nicht veröffentlicht; unsere ist vorläufig."
)


def told(kind: type[E], sentence: Callable[[Voice, E], Line]) -> dict[type[Event], Sentence]:
    """The sentence for an event; it is empty for a listener who hears nothing of it."""
    return {kind: sentence}


def seen(kind: type[E], show: Callable[[Scene, E], Sequence[Sight]]) -> dict[type[Event], Showing]:
    """What a drawn table shows of an event, beside its sentence."""
    return {kind: show}


@frozen
class QuestionWords:
    # What is typed before the answer: wuensche, tausche mit, waehle, stimme, gib, lege, or one
    # of the `verbs` of the same words.
    verb: str
    prompt: str | Callable[[Scene], str]
    # After the names of those who are asked: for one, and for several.
    one: str
    several: str = ""
    # What one of several has done by answering, in the second and the third person.
    answered: tuple[str, str] = ("hast gewählt", "hat gewählt")
    # For an answer that is no colour, player or card: its button, and the reason `tipp` gives.
    label: str = ""
    advice: str = ""
    # For a card that is given away: the seat that gets it.
    taker: Callable[[Scene], int] | None = None


@frozen
class Chapter:
    """A part of `regel`. It takes the place of a shared one with the same keyword."""

    heading: str
    text: str | Callable[[Rules, Timers], str]


class Clause(Enum):
    """A sentence in a shared chapter of `regel` that some rule may have to put differently."""

    WHAT_FITS = auto()
    WHEN_TO_DRAW = auto()
    WHEN_TIME_IS_UP = auto()


class Group(StrEnum):
    """The headings under which house rules are listed, in their order."""

    LAYING = "Legen"
    DRAWING = "Ziehen und Strafen"
    CALLING = "Rufen"
    CARDS = "Besondere Karten"
    ROUND = "Runde und Partie"


@frozen
class SecondUse:
    """How a card's alternative is asked for and spoken of."""

    word: str
    infinitive: str
    # In the second and the third person.
    does: tuple[str, str]
    # What it says of a card's second colour, what leads to its other effects, and what it costs.
    by_colour: str
    instead: str
    cost: str


@frozen
class OwnVerb:
    move: Move
    help: str
    button: str


class OwnTimer(NamedTuple):
    # What a builder calls it in the game, and how long it lasts unless they say otherwise.
    word: str
    seconds: float
    # For `regel zeit`: a sentence on its `{seconds}`.
    text: str


class Feint(NamedTuple):
    move: Move
    face: str
    # All that someone who ignores its speaker is shown.
    plain: str


@frozen(eq=False)
class Words:
    """Texts may name `{cards}` and `{amount}` for an effect; refusals.py lists a refusal's."""

    # By the name of the kind, in the order in which a hand is sorted.
    cards: Mapping[str, CardWords] = Factory(dict)
    marks: Mapping[str, Mark] = Factory(dict)
    sides: tuple[str, ...] = ()
    colour_words: Mapping[str, str | None] = Factory(dict)
    second_use: SecondUse | None = None

    effects: Mapping[Effect, str | Callable[[Rules, Effect], str]] = Factory(dict)
    # What `regel` adds to an effect for those who type.
    hints: Mapping[Effect, str] = Factory(dict)
    # For ways of stacking, of laying pairs and of being dishonest.
    policies: Mapping[object, str | Callable[[Rules], str]] = Factory(dict)
    chapters: Mapping[str, Chapter] = Factory(dict)
    clauses: Mapping[Clause, str] = Factory(dict)
    # The keyword of a chapter, and sentences that follow its text.
    addenda: tuple[tuple[str, str], ...] = ()
    synonyms: Mapping[str, str] = Factory(dict)
    # Keywords of `regel` for all the cards that have an effect.
    effect_keywords: Mapping[str, Effect] = Factory(dict)
    deck_remarks: tuple[str, ...] = ()
    # By the `timer` of a topic.
    timers: Mapping[str, OwnTimer] = Factory(dict)

    events: Mapping[type[Event], Sentence] = Factory(dict)
    sights: Mapping[type[Event], Showing] = Factory(dict)
    # Events that put a word, which no player can forge, before the report of the card just laid.
    signals: Mapping[type[Event], str] = Factory(dict)
    # Why someone draws, as it stands after the verb.
    causes: Mapping[str, str] = Factory(dict)
    questions: Mapping[Topic, QuestionWords] = Factory(dict)
    refusals: Mapping[Reason, str | Callable[[Scene, Move], str]] = Factory(dict)
    needs: Mapping[Need, str] = Factory(dict)

    verbs: Mapping[str, OwnVerb] = Factory(dict)
    # Reads an emote.
    feint: Callable[[Scene, str], Feint | None] | None = None

    seat_notes: tuple[Callable[[Scene, int], list[str]], ...] = ()
    table_notes: tuple[Callable[[Scene], list[str]], ...] = ()
    # What the player on turn has to do beyond laying a card, if anything.
    duties: tuple[Callable[[Scene], str], ...] = ()
    # For GMCP: puts players' names in place of the seats in an entry of the view's extras.
    by_name: Mapping[str, Callable[[Any, Sequence[str]], Any]] = Factory(dict)

    def __or__(self, other: "Words") -> "Words":
        merged: dict[str, Any] = {}
        for field in fields(Words):
            mine, theirs = getattr(self, field.name), getattr(other, field.name)
            if isinstance(mine, tuple):
                merged[field.name] = tuple(dict.fromkeys(mine + theirs))
            else:
                merged[field.name] = mine | theirs if isinstance(mine, dict) else theirs or mine
        return Words(**merged)


@frozen
class EditionWords:
    title: str
    # One line for the list of rule sets.
    blurb: str
    words: Words = Factory(Words)
    aliases: tuple[str, ...] = ()
    lesson: Lesson | None = None


@frozen
class HouseWords:
    # A noun that can stand unchanged after „mit“ and „ohne“.
    label: str
    # One line for the lobby, and what `regel` says.
    line: str
    text: str
    words: Words = Factory(Words)
    # For each value that is a word.
    values: Mapping[str, "HouseWords"] = Factory(dict)
    # Further words that hold under one value only.
    words_by_value: Mapping[str, Words] = Factory(dict)
    # Where it has a number: the one in force, if any.
    number: Callable[[Rules], int | None] | None = None
    # How the title puts it, given that number, where „mit“ and the label will not do.
    in_title: Callable[[int], str] | None = None
    group: Group = Group.CARDS


@frozen
class Offer:
    """A house rule that a rule set takes, as it stands under the rules in force."""

    name: str
    label: str
    text: str
    explanation: str
    on: bool
    # What is typed to switch it.
    line: str
    numbers: range | None
    value: int | None
    # False if it makes a round practice.
    counts: bool
    group: Group


@frozen(eq=False)
class Book:
    """All that can be said about one choice of rules. The catalogue attaches it to them."""

    title: str
    full_title: str
    words: Words
    offers: tuple[Offer, ...]
    # What the chosen options change, a sentence each.
    changes: tuple[str, ...]
    own_cards: tuple[Mapping[str, Any], ...]


def book(rules: Rules) -> Book:
    attached: Book = rules.wording
    return attached


def words_of(rules: Rules) -> Words:
    words: Words = rules.wording.words
    return words
