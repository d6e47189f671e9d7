"""The few words of `kurz an`, for the events that make up most of a round."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from mudlib import Line, styled, times
from mudlib.text.hints import Hinted
from una.engine import Event, Trait
from una.engine import events as ev
from una.engine.effects import NOBODY
from una.german.cardwords import painted, phrase
from una.german.colours import colour_noun
from una.german.questions import open_question
from una.german.scene import Scene
from una.german.vocabulary import TIMES, call_word, catch_word, with_umlauts
from una.german.voice import Voice
from una.german.words import words_of


def _who(v: Voice, seat: int) -> str:
    return v.pick(seat, "Du")


def _laid(v: Voice, e: ev.Laid) -> Line | None:
    face = v.rules.faces[e.cards[0]]
    # A feint is an emote, which nobody shortens, so the real card keeps its whole sentence too.
    if Trait.FEIGNABLE in face.kind.traits():
        return None
    who = v.does(e.seat, "wirfst", "wirft") if e.manner else _who(v, e.seat)
    if e.manner == "alternative" and (use := words_of(v.rules).second_use):
        who = v.does(e.seat, *use.does)
    # What its mark does is told by the next sentence.
    name = phrase(face, "nominative", marked=False).partition(" ")[2]
    return styled(f"{who}: {TIMES[e.copies]}", painted(face, name), ".")


def _drew(v: Voice, e: ev.Drew) -> str | None:
    if e.cause not in ("", "debt", "penalty"):
        return None
    start = v.does(e.seat, "ziehst", "zieht")
    if e.cards:
        return f"{start}: {v.listed(e.cards)}."
    return f"{start}." if e.count == 1 else f"{start} {e.count}."


def _gave(v: Voice, e: ev.Gave) -> str | None:
    if e.cards and v.is_you(e.taker):
        return f"Von {v.names[e.seat]}: {v.listed(e.cards)}."
    # A card for a partner was chosen by its giver, and others know how many change hands.
    if e.taker in v.rules.team(e.seat, len(v.names)):
        return ""
    return f"An {v.names[e.taker]}: {v.listed(e.cards)}." if e.cards and v.is_you(e.seat) else None


def _wished(v: Voice, e: ev.Wished) -> str:
    return f"Wunsch: {colour_noun(e.colour)}."


def _answered(v: Voice, e: ev.Answered) -> str | None:
    """Who else has answered does not matter until the outcome, which is told."""
    if not v.is_you(e.seat):
        return ""
    return "Gewählt." if v.rules.topics[e.topic].about == "card" else None


def _called(v: Voice, e: ev.Called) -> str | None:
    return f"{_who(v, e.seat)}: {call_word(v.rules)}!" if e.on_behalf_of == e.seat else None


def _window(v: Voice, e: ev.WindowOpened) -> str | None:
    """What to type comes first, since there are only seconds for it."""
    if v.listener is None:
        return None
    is_own = v.listener in v.rules.team(e.seat, len(v.names))
    word = v.rules.calling.word if is_own else catch_word(v.rules)
    news = v.pick(e.seat, "Deine letzte Karte.", "{}: eine Karte.")
    return Hinted(f"Schnell: {word}! {news}", news)


def _reversed(v: Voice, e: ev.Reversed) -> str:
    return "Andersherum."


# None leaves the whole sentence.
BRIEF: dict[type[Event], Callable[[Voice, Any], Line | None]] = {
    ev.Laid: _laid,
    ev.Drew: _drew,
    ev.Gave: _gave,
    ev.Wished: _wished,
    ev.Answered: _answered,
    ev.Called: _called,
    ev.WindowOpened: _window,
    ev.Reversed: _reversed,
    # After a draw, the next move tells as much.
    ev.Passed: lambda v, e: None if v.is_you(e.seat) else "",
    ev.Reshuffled: lambda v, e: "Neu gemischt.",
    ev.Rotated: lambda v, e: "Alle geben weiter.",
}


def brief_wish(scene: Scene) -> str:
    """The question for a colour, with how many cards of each the hand has."""
    view, verb = scene.view, with_umlauts(open_question(scene)[1].verb)
    held = Counter(filter(None, (view.face(card).colour for card in view.hand)))
    counts = ", ".join(f"{times(n)} {colour_noun(colour)}" for colour, n in held.most_common())
    return f"{verb.capitalize()} eine Farbe.{f' Du hast {counts}.' if counts else ''}"


def brief_gift(scene: Scene) -> str:
    """The question for one card that goes to someone known; empty for any other."""
    question, words = open_question(scene)
    taker = words.taker(scene) if words.taker and question.amount <= 1 else None
    if taker is None or words.verb != "gib" or NOBODY in question.options:
        return ""
    return f"Gib {scene.names[taker]} eine Karte."
