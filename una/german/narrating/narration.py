"""Events as sentences, worded for each listener."""

from collections.abc import Sequence

from mudlib import Line, Message, Signal, aside, counted, listing, styled
from una.engine import Event, Face, Rules, Trait
from una.engine import events as ev
from una.german.cardwords import painted, phrase
from una.german.colours import colour_noun
from una.german.narrating.brief import BRIEF
from una.german.vocabulary import TIMES, call_word, cards, catch_word
from una.german.voice import Voice as Voice
from una.german.words import told, words_of

# More drawn cards than this are listed by name only.
_CARDS_IN_A_SENTENCE = 3


def _laid(v: Voice, e: ev.Laid) -> Line:
    face = v.rules.faces[e.cards[0]]
    if e.manner == "alternative" and (use := words_of(v.rules).second_use):
        # The verb already says what the mark would.
        marked = face.second_colour is not None
        return _with_card(f"{v.does(e.seat, *use.does)} ", face, ".", marked)
    second, third, end = ("wirfst", "wirft", " ein.") if e.manner else ("legst", "legt", " ab.")
    return _with_card(f"{v.does(e.seat, second, third)} {TIMES[e.copies]}", face, end, True)


def _with_card(start: str, face: Face, end: str, marked: bool) -> Line:
    # A card that can be feigned must read exactly like an emote.
    if Trait.FEIGNABLE in face.kind.traits():
        return f"{start}{phrase(face, marked=marked)}{end}"
    return styled(start, painted(face, phrase(face, marked=marked)), end)


def _drew(v: Voice, e: ev.Drew) -> str:
    start = v.does(e.seat, "ziehst", "zieht")
    if cause := words_of(v.rules).causes.get(e.cause):
        start += f" {cause}"
    penalty = e.cause == "penalty"
    amount = counted(e.count, "eine Strafkarte", "Strafkarten") if penalty else cards(e.count)
    if not e.cards:
        return f"{start} {amount}."
    if e.count <= _CARDS_IN_A_SENTENCE and not penalty:
        return f"{start} {listing(map(phrase, v.faces(e.cards)))}."
    return f"{start} {amount}: {v.listed(e.cards)}."


def _wished(v: Voice, e: ev.Wished) -> str:
    if e.seat is None:
        return f"Niemand wünscht sich etwas, also gilt {colour_noun(e.colour)}."
    return f"{v.does(e.seat, 'wünschst Dir', 'wünscht sich')} {colour_noun(e.colour)}."


def _answered(v: Voice, e: ev.Answered) -> str:
    return f"{v.does(e.seat, *words_of(v.rules).questions[v.rules.topics[e.topic]].answered)}."


def _called(v: Voice, e: ev.Called) -> str:
    for_whom = "" if e.on_behalf_of == e.seat else f" für {v.acc(e.on_behalf_of)}"
    return f"{v.does(e.seat, 'rufst', 'ruft')}{for_whom}: {call_word(v.rules)}!"


def _window(v: Voice, e: ev.WindowOpened) -> str:
    start = f"{v.does(e.seat, 'hast', 'hat')} nur noch eine Karte!"
    if v.listener is None:
        return start
    if v.listener in v.rules.team(e.seat, len(v.names)):
        return aside(start, f"Schnell: {v.rules.calling.word}")
    return aside(start, f"Schnell: {catch_word(v.rules)}")


def _caught(v: Voice, e: ev.Caught) -> str:
    start = f"{v.does(e.seat, 'ertappst', 'ertappt')} {v.acc(e.target)}"
    return f"{start}: {call_word(v.rules)} vergessen!"


def _caught_wrongly(v: Voice, e: ev.CaughtWrongly) -> str:
    return (
        f"{v.does(e.seat, 'willst', 'will')} {v.acc(e.target)} ertappen, aber "
        f"{v.does(e.target, 'hast', 'hat')} {call_word(v.rules)} gerufen."
    )


def _misfired(v: Voice, e: ev.Misfired) -> str:
    if not v.is_you(e.seat):
        return ""
    why = "Gerade ist niemand zu bestrafen."
    if e.caller is not None:
        why = f"{v.names[e.caller]} hat schon gerufen."
    return (
        f"{why} Das kostet keine Karte, aber bei der nächsten Gelegenheit darfst Du nicht "
        "bestrafen."
    )


def _misthrown(v: Voice, e: ev.Misthrown) -> str:
    return (
        f"{v.does(e.seat, 'wirfst', 'wirft')} eine falsche Karte ein und "
        f"{v.pick(e.seat, 'nimmst', 'nimmt')} sie zurück."
    )


def _revealed(v: Voice, e: ev.Revealed) -> str:
    return f"Nur Du siehst die Hand von {v.dat(e.seat)}: {v.listed(e.cards)}." if e.cards else ""


def _challenged(v: Voice, e: ev.Challenged) -> str:
    verdicts = {
        "right": f"zu Recht: {v.does(e.accused, 'hast', 'hat')} geblufft!",
        "wrong": f"zu Unrecht: {v.does(e.accused, 'warst', 'war')} ehrlich.",
        "gone": f"doch {v.does(e.accused, 'bist', 'ist')} nicht mehr dabei. Die Strafe verfällt.",
    }
    return f"{v.does(e.seat, 'fichtst', 'ficht')} an, {verdicts[e.verdict]}"


def _left(v: Voice, e: ev.Left) -> str:
    ways = {
        "kicked": ("wirst", "wird", "wegen Untätigkeit aus der Runde geworfen."),
        "limit": ("hast", "hat", f"{v.rules.drawing.hand_limit} Karten und {{ist}} raus."),
        "team": ("bist", "ist", "damit auch raus: Ein halbes Team spielt nicht weiter."),
    }
    second, third, rest = ways.get(e.cause, ("gibst", "gibt", "auf."))
    return f"{v.does(e.seat, second, third)} {rest.format(ist=v.pick(e.seat, 'bist', 'ist'))}"


def _timed_out(v: Voice, e: ev.TimedOut) -> str:
    return v.pick(e.seat, "Deine Zeit ist um.", "Die Zeit von {} ist um.")


def _swapped(v: Voice, e: ev.Swapped) -> str:
    return f"{v.does(e.seat, 'tauschst', 'tauscht')} die Karten mit {v.dat(e.other)}."


def _gave(v: Voice, e: ev.Gave) -> str:
    return f"{v.does(e.seat, 'gibst', 'gibt')} {v.dat(e.taker)} {v.one_card(e.cards)}."


def _peeked(v: Voice, e: ev.Peeked) -> str:
    return f"{v.does(e.seat, 'schaust', 'schaut')} {v.dat(e.target)} in die Karten."


def _opened(v: Voice, e: ev.Opened) -> str:
    return f"Aufgedeckt wird {phrase(v.faces(e.cards)[0], 'nominative')}."


EVENTS = {
    **told(ev.Opened, _opened),
    **told(ev.Laid, _laid),
    **told(ev.Misthrown, _misthrown),
    **told(ev.Drew, _drew),
    **told(ev.NewHand, lambda v, e: f"Du hast jetzt: {v.listed(e.cards)}." if e.cards else ""),
    **told(ev.Gave, _gave),
    **told(ev.Passed, lambda v, e: f"{v.does(e.seat, 'passt', 'passt')}."),
    **told(ev.Skipped, lambda v, e: f"{v.does(e.seat, 'setzt', 'setzt')} aus."),
    **told(ev.Reversed, lambda v, e: "Die Richtung wechselt."),
    **told(ev.Again, lambda v, e: f"{v.does(e.seat, 'darfst', 'darf')} gleich noch einmal."),
    **told(ev.Wished, _wished),
    **told(ev.Answered, _answered),
    **told(ev.Swapped, _swapped),
    **told(ev.Kept, lambda v, e: f"{v.does(e.seat, 'tauschst', 'tauscht')} nicht."),
    **told(ev.Rotated, lambda v, e: "Alle geben ihre Karten in Spielrichtung weiter."),
    **told(ev.Aimed, lambda v, e: f"{v.does(e.seat, 'zielst', 'zielt')} auf {v.acc(e.target)}."),
    **told(ev.Bounced, lambda v, e: f"Die Strafe geht zurück an {v.acc(e.back_to)}."),
    **told(ev.Parried, lambda v, e: f"{v.does(e.seat, 'wehrst', 'wehrt')} die Strafe ab."),
    **told(ev.Peeked, _peeked),
    **told(ev.Reshuffled, lambda v, e: "Die Ablage wird zum neuen Stapel gemischt."),
    **told(ev.Exhausted, lambda v, e: "Es ist keine Karte mehr zum Ziehen da."),
    **told(ev.Called, _called),
    **told(ev.WindowOpened, _window),
    **told(ev.WindowClosed, lambda v, e: f"{v.does(e.seat, 'kommst', 'kommt')} ungestraft davon."),
    **told(ev.Caught, _caught),
    **told(ev.CaughtWrongly, _caught_wrongly),
    **told(ev.Misfired, _misfired),
    **told(ev.Revealed, _revealed),
    **told(ev.Challenged, _challenged),
    **told(ev.TimedOut, _timed_out),
    **told(ev.Left, _left),
    # The table announces the end itself.
    **told(ev.Ended, lambda v, e: ""),
}


def sentence(voice: Voice, event: Event) -> Line:
    """Empty if this listener hears nothing of it."""
    if isinstance(event, ev.Secret):
        event = event.seen_by(next(filter(voice.is_you, event.witnesses), None))
    if voice.brief and (shorten := BRIEF.get(type(event))):
        short = shorten(voice, event)
        if short is not None:
            return short
    return words_of(voice.rules).events[type(event)](voice, event)


def narrate(voice: Voice, events: Sequence[Event]) -> list[Message]:
    signals = words_of(voice.rules).signals
    lines: list[Message] = []
    laid = None
    for event in events:
        line = sentence(voice, event)
        if (signal := signals.get(type(event))) is None:
            laid = len(lines) if isinstance(event, ev.Laid) else laid
            if line:
                lines.append(line)
        elif laid is None:
            lines.append(Signal(f"{signal} {line}"))
        else:
            lines[laid], laid = Signal(f"{signal} {lines[laid]}"), None
    return lines


class Narrator:
    """Tells a move's events to many.

    Those whom it does not concern share their sentences. With eight onlookers, that saves a
    sixteenth of the move.
    """

    def __init__(self, rules: Rules, names: Sequence[str], events: Sequence[Event]) -> None:
        self._public, self._events = Voice(rules, names, None), events
        self._shared = narrate(self._public, events)

    def lines(self, listener: int | None, *, brief: bool = False) -> list[Message]:
        public = self._public
        if brief or listener in public.asked_about:
            return narrate(Voice(public.rules, public.names, listener, brief=brief), self._events)
        return list(self._shared)
