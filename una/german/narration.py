"""Events as sentences, worded for each listener."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from mudlib import Line, Message, Signal, capital, counted, listing, styled
from una.engine import Event, Face, Rules
from una.german.cardwords import painted, phrase, sort_key, spoken
from una.german.colours import colour_noun
from una.german.questions import cards
from una.german.vocabulary import call_word, catch_word
from una.rulesets.una import SLAP, slap_race

ALARM = "Hups!"
# More drawn cards than this are listed by name only.
_CARDS_IN_A_SENTENCE = 3


class Voice:
    """Words for seats, as one listener hears them."""

    __slots__ = ("listener", "names", "rules")

    def __init__(self, rules: Rules, names: Sequence[str], listener: int | None) -> None:
        self.rules, self.names, self.listener = rules, names, listener

    def pick(self, seat: int | None, own: str, other: str = "{}") -> str:
        if seat is None:
            return ""
        return own if seat == self.listener else other.format(self.names[seat])

    def does(self, seat: int | None, second_person: str, third_person: str) -> str:
        return self.pick(seat, f"Du {second_person}", f"{{}} {third_person}")

    def acc(self, seat: int | None) -> str:
        return self.pick(seat, "Dich")

    def dat(self, seat: int | None) -> str:
        return self.pick(seat, "Dir")

    def both(self, event: Event, you: str, they: str) -> str:
        """`Anna und Du seid`, `Anna und Bernd sind`."""
        seats = sorted((event.seat, event.other), key=lambda seat: seat == self.listener)
        verb = you if self.listener in seats else they
        return f"{listing(self.pick(seat, 'Du') for seat in seats)} {verb}"

    def faces(self, event: Event) -> list[Face]:
        return [self.rules.faces[name] for name in event.cards]

    def listed(self, event: Event, *, sort: bool = True) -> str:
        faces = sorted(self.faces(event), key=sort_key) if sort else self.faces(event)
        return ", ".join(map(spoken, faces))

    def one_card(self, event: Event) -> str:
        return phrase(self.faces(event)[0]) if event.cards else "eine Karte"


def _laid(v: Voice, e: Event) -> Line:
    manners = {"thrown": ("wirfst", "wirft", " ein."), "alternative": ("flext", "flext", ".")}
    second, third, end = manners.get(e.word, ("legst", "legt", " ab."))
    start = v.does(e.seat, second, third) + (" zweimal " if e.amount > 1 else " ")
    return _with_card(start, v.rules.faces[e.cards[0]], end)


@lru_cache(maxsize=1024)
def _with_card(start: str, face: Face, end: str) -> Line:
    # A card that can be bluffed must read exactly like an emote.
    if face.kind.does(slap_race):
        return f"{start}{phrase(face)}{end}"
    return styled(start, painted(face, phrase(face)), end)


def _drew(v: Voice, e: Event) -> str:
    start = v.does(e.seat, "ziehst", "zieht")
    if e.word == "link":
        start += " wegen der Verbindung"
    penalty = e.word == "penalty"
    amount = counted(e.amount, "eine Strafkarte", "Strafkarten") if penalty else cards(e.amount)
    if not e.cards:
        return f"{start} {amount}."
    if e.amount <= _CARDS_IN_A_SENTENCE and not penalty:
        return f"{start} {listing(map(phrase, v.faces(e)))}."
    return f"{start} {amount}: {v.listed(e)}."


def _wished(v: Voice, e: Event) -> str:
    if e.seat is None:
        return f"Niemand wünscht sich etwas, also gilt {colour_noun(e.word)}."
    return f"{v.does(e.seat, 'wünschst Dir', 'wünscht sich')} {colour_noun(e.word)}."


def _answered(v: Voice, e: Event) -> str:
    if e.word == SLAP:
        return f"{v.does(e.seat, 'schlägst', 'schlägt')} auf den Stapel."
    return f"{v.does(e.seat, 'hast', 'hat')} gewählt."


def _called(v: Voice, e: Event) -> str:
    for_whom = "" if e.other == e.seat else f" für {v.acc(e.other)}"
    return f"{v.does(e.seat, 'rufst', 'ruft')}{for_whom}: {call_word(v.rules)}!"


def _window(v: Voice, e: Event) -> str:
    start = f"{v.does(e.seat, 'hast', 'hat')} nur noch eine Karte!"
    if v.listener is None:
        return start
    if v.listener in v.rules.team(e.seat or 0, len(v.names)):
        return f"{start} Schnell: {v.rules.calling.word}"
    return f"{start} Schnell: {catch_word(v.rules)}"


def _misfired(v: Voice, e: Event) -> str:
    if e.seat != v.listener:
        return ""
    why = (
        "Gerade ist niemand zu bestrafen."
        if e.other is None
        else f"{v.dat(e.other)} hat schon gerufen."
    )
    return (
        f"{why} Das kostet keine Karte, aber bei der nächsten Gelegenheit darfst Du nicht "
        "bestrafen."
    )


def _challenged(v: Voice, e: Event) -> str:
    verdicts = {
        "right": f"zu Recht: {v.does(e.other, 'hast', 'hat')} geblufft!",
        "wrong": f"zu Unrecht: {v.does(e.other, 'warst', 'war')} ehrlich.",
        "gone": f"doch {v.does(e.other, 'bist', 'ist')} nicht mehr dabei. Die Strafe verfällt.",
    }
    return f"{v.does(e.seat, 'fichtst', 'ficht')} an, {verdicts[e.word]}"


def _left(v: Voice, e: Event) -> str:
    ways = {
        "timeout": ("hast", "hat", "dreimal nicht reagiert und {ist} raus."),
        "kicked": ("wirst", "wird", "wegen Untätigkeit aus der Runde geworfen."),
        "limit": ("hast", "hat", f"{v.rules.drawing.hand_limit} Karten und {{ist}} raus."),
        "team": ("bist", "ist", "damit auch raus: Ein halbes Team spielt nicht weiter."),
    }
    second, third, rest = ways.get(e.word, ("gibst", "gibt", "auf."))
    return f"{v.does(e.seat, second, third)} {rest.format(ist=v.pick(e.seat, 'bist', 'ist'))}"


def _slowest(v: Voice, e: Event) -> str:
    return (
        f"{v.does(e.seat, 'warst', 'war')} {'am langsamsten' if e.amount == 1 else 'zu langsam'}."
    )


def _timed_out(v: Voice, e: Event) -> str:
    warning = " Beim dritten Mal in Folge bist Du raus." if e.amount < 3 else ""
    return v.pick(e.seat, f"Deine Zeit ist um.{warning}", "Die Zeit von {} ist um.")


def _swapped(v: Voice, e: Event) -> str:
    return f"{v.does(e.seat, 'tauschst', 'tauscht')} die Karten mit {v.dat(e.other)}."


_SENTENCES: dict[str, Callable[[Voice, Event], Line]] = {
    "opened": lambda v, e: f"Aufgedeckt wird {phrase(v.faces(e)[0], 'nominative')}.",
    "laid": _laid,
    "drew": _drew,
    "passed": lambda v, e: f"{v.does(e.seat, 'passt', 'passt')}.",
    "wished": _wished,
    "answered": _answered,
    "skipped": lambda v, e: f"{v.does(e.seat, 'setzt', 'setzt')} aus.",
    "reversed": lambda v, e: "Die Richtung wechselt.",
    "again": lambda v, e: f"{v.does(e.seat, 'darfst', 'darf')} gleich noch einmal.",
    "swapped": _swapped,
    "kept": lambda v, e: f"{v.does(e.seat, 'tauschst', 'tauscht')} nicht.",
    "rotated": lambda v, e: "Alle geben ihre Karten in Spielrichtung weiter.",
    "pooled": lambda v, e: "Alle Hände werden zusammen gemischt und neu verteilt.",
    "new_hand": lambda v, e: f"Du hast jetzt: {v.listed(e)}." if e.cards else "",
    "aimed": lambda v, e: f"{v.does(e.seat, 'zielst', 'zielt')} auf {v.acc(e.other)}.",
    "reshuffled": lambda v, e: "Die Ablage wird zum neuen Stapel gemischt.",
    "exhausted": lambda v, e: "Es ist keine Karte mehr zum Ziehen da.",
    "called": _called,
    "window": _window,
    "window_closed": lambda v, e: f"{v.does(e.seat, 'kommst', 'kommt')} ungestraft davon.",
    "caught": lambda v, e: (
        f"{v.does(e.seat, 'ertappst', 'ertappt')} {v.acc(e.other)}: {call_word(v.rules)} vergessen!"
    ),
    "caught_wrongly": lambda v, e: (
        f"{v.does(e.seat, 'willst', 'will')} {v.acc(e.other)} ertappen, aber "
        f"{v.does(e.other, 'hast', 'hat')} {call_word(v.rules)} gerufen."
    ),
    "misfired": _misfired,
    "misthrown": lambda v, e: (
        f"{v.does(e.seat, 'wirfst', 'wirft')} eine falsche Karte ein und "
        f"{v.pick(e.seat, 'nimmst', 'nimmt')} sie zurück."
    ),
    "revealed": lambda v, e: (
        f"Nur Du siehst die Hand von {v.dat(e.seat)}: {v.listed(e)}." * bool(e.cards)
    ),
    "challenged": _challenged,
    "timed_out": _timed_out,
    "left": _left,
    "slowest": _slowest,
    "flinched": lambda v, e: (
        f"{v.does(e.seat, 'schlägst', 'schlägt')} auf den Stapel. Reingefallen!"
    ),
    "robbed": lambda v, e: (
        f"{v.does(e.other, 'nimmst', 'nimmt')} {v.dat(e.seat)} {v.one_card(e)} ab."
    ),
    "gave": lambda v, e: f"{v.does(e.seat, 'gibst', 'gibt')} {v.dat(e.other)} {v.one_card(e)}.",
    "refreshed": lambda v, e: (
        f"{v.does(e.seat, 'schiebst', 'schiebt')} die ganze Hand unter die Ablage."
    ),
    "turned_up": lambda v, e: (
        f"Aufgedeckt: {v.listed(e, sort=False) or 'nichts'}. Das zählt {e.amount}."
    ),
    "bounced": lambda v, e: f"Die Strafe geht zurück an {v.acc(e.other)}.",
    "speed": lambda v, e: f"Der Speed steigt auf {e.amount}.",
    "too_fast": lambda v, e: (
        f"{v.does(e.seat, 'kommst', 'kommt')} nicht mit. Der Speed fällt auf 1."
    ),
    "flipped": lambda v, e: (
        f"Flip! Alles ist jetzt {e.word}. Oben liegt {phrase(v.faces(e)[0], 'nominative')}."
    ),
    "discarded": lambda v, e: f"{v.does(e.seat, 'wirfst', 'wirft')} dazu ab: {v.listed(e)}.",
    "power": lambda v, e: (
        f"{v.pick(e.seat, 'Deine Power-Karte', 'Die Power-Karte von {}')} ist jetzt "
        f"{'aktiv' if e.amount else 'verbraucht'}."
    ),
    "powers_turned": lambda v, e: "Alle Power-Karten werden gewendet.",
    "powers_renewed": lambda v, e: (
        "Keine Power-Karte war mehr aktiv, also sind es jetzt wieder alle."
    ),
    "summoned": lambda v, e: f"Teamzug: {v.does(e.other, 'musst', 'muss')} legen.",
    "let_down": lambda v, e: f"{v.does(e.seat, 'kannst', 'kann')} nicht legen.",
    "waits": lambda v, e: (
        f"{v.does(e.seat, 'hast', 'hat')} keine Karte mehr und "
        f"{v.pick(e.seat, 'wartest auf Dein', 'wartet auf das')} Team."
    ),
    "halving": lambda v, e: (
        f"{v.does(e.other, 'hast', 'hat')} keine Karte und "
        f"{v.pick(e.other, 'bekommst', 'bekommt')} {cards(e.amount)} von {v.dat(e.seat)}."
    ),
    "counted": lambda v, e: "Die Stimmen sind ausgezählt." if e.amount else "Alle enthalten sich.",
    "voted_for": lambda v, e: (
        f"{capital(counted(e.amount, 'eine Stimme', 'Stimmen'))} für {v.acc(e.seat)}."
    ),
    "linked": lambda v, e: f"{v.both(e, 'seid', 'sind')} jetzt verbunden.",
    "unlinked": lambda v, e: f"{v.both(e, 'seid', 'sind')} nicht mehr verbunden.",
    "side_opened": lambda v, e: (
        f"Der Nebenstapel beginnt mit: {v.listed(e, sort=False)}. Er verlangt "
        f"{colour_noun(e.word)}."
    ),
    "side_laid": lambda v, e: (
        f"{v.does(e.seat, 'legst', 'legt')} {v.one_card(e)} auf den Nebenstapel."
    ),
    "side_taken": lambda v, e: (
        f"{v.does(e.seat, 'kannst', 'kann')} nicht und {v.pick(e.seat, 'nimmst', 'nimmt')} den "
        f"Nebenstapel: {cards(e.amount)}. Weiter geht es mit {colour_noun(e.word)}."
    ),
}
# The table announces the end itself, and the other two must not give a bluff away.
_SILENT = ("ended", "alarm", "feint")
_ADDRESSES_EVERYONE = ("window",)


def sentence(voice: Voice, event: Event) -> Line:
    """Empty if this listener hears nothing of it."""
    if event.kind in _SILENT:
        return ""
    return _SENTENCES[event.kind](voice, event.seen_by(voice.listener))


class Narrator:
    """Tells a move's events to many; the sentences for those it does not concern are shared."""

    def __init__(self, rules: Rules, names: Sequence[str], events: Sequence[Event]) -> None:
        self.public, self._events = Voice(rules, names, None), events
        self._concerned = {seat for event in events for seat in (event.seat, event.other)}
        self._is_personal = any(event.kind in _ADDRESSES_EVERYONE for event in events)
        self._shared = narrate(self.public, events)

    def history(self) -> list[Line]:
        return [line for event in self._events if (line := sentence(self.public, event))]

    def voice(self, listener: int | None) -> Voice:
        return Voice(self.public.rules, self.public.names, listener)

    def lines(self, listener: int | None) -> list[Message]:
        if listener is not None and (self._is_personal or listener in self._concerned):
            return narrate(self.voice(listener), self._events)
        return list(self._shared)


def narrate(voice: Voice, events: Sequence[Event]) -> list[Message]:
    lines: list[Message] = []
    for event in events:
        if event.kind == "alarm":
            lines.append(Signal(f"{ALARM} {lines.pop()}"))
        elif line := sentence(voice, event):
            lines.append(line)
    return lines
