"""A record's entries in German: as one seat saw them, or with everything open."""

from collections.abc import Sequence

from mudlib import Line
from mudlib.games.records.notes import note
from una.engine import Event, Rules
from una.engine import events as ev
from una.german.cardwords import phrase
from una.german.narrating.narration import sentence
from una.german.vocabulary import catch_word
from una.german.voice import Voice
from una.german.words import words_of
from una.records.entries import events_in, is_play
from una.records.pictures import Json


def _feigned(rules: Rules, entry: Json) -> str | None:
    """The face that a mechanic's own move claims to lay."""
    card = entry.get("card")
    return card if entry["kind"] in rules.own_moves and card in rules.faces else None


def as_seen(rules: Rules, names: Sequence[str], entry: Json, seat: int | None) -> list[Line]:
    """Without signals and urgings: looked up later, they must startle nobody."""
    events = events_in(rules, entry)
    if face := _feigned(rules, entry):
        events.insert(0, ev.Laid(entry["seat"], (face,), 1, ""))
    elif not is_play(entry):
        return [line for line in [note(entry, names)] if line]
    voice, public = Voice(rules, names, seat), Voice(rules, names, None)
    lines = (
        sentence(public if isinstance(event, ev.WindowOpened) else voice, event)
        for event in events
        if type(event) not in words_of(rules).signals
    )
    return [line for line in lines if line]


def _openly(voice: Voice, event: Event) -> Line:
    names = voice.names
    match event:
        case ev.NewHand(seat, cards):
            return f"{names[seat]} hat jetzt: {voice.listed(cards)}." if cards else ""
        case ev.Revealed(seat, _, challenger):
            return f"{names[challenger]} sieht die Hand von {names[seat]}."
        case ev.Misfired(seat):
            return f"{names[seat]} ruft „{catch_word(voice.rules)}“, aber zur falschen Zeit."
    return words_of(voice.rules).events[type(event)](voice, event)


def openly(rules: Rules, names: Sequence[str], entry: Json) -> list[Line]:
    if not is_play(entry) and not _feigned(rules, entry):
        return as_seen(rules, names, entry, None)
    voice = Voice(rules, names, None)
    lines = [_openly(voice, event) for event in events_in(rules, entry)]
    if face := _feigned(rules, entry):
        lines.insert(0, f"{names[entry['seat']]} täuscht {phrase(rules.faces[face])} vor.")
    return [line for line in lines if line]
