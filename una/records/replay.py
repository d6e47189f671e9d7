"""A finished round as steps, each with all hands open. It runs no rule, so none can change it."""

from collections.abc import Sequence
from typing import NamedTuple

from mudlib import Columns, Line, Message, Span, counted, styled
from mudlib.games.records.notes import names_after
from una import catalogue
from una.engine import Result
from una.engine.calling import CALLED
from una.german import vocabulary
from una.german.cardwords import sort_key, spoken
from una.german.narrating import notes, prompts, results
from una.german.vocabulary import call_word
from una.german.voice import Voice
from una.records import telling
from una.records.entries import rules_of
from una.records.pictures import Json, Still, hands_in, pictures


class Step(NamedTuple):
    # Its place among the record's events.
    place: int
    entry: Json
    # The table after it, and who then held the hands.
    shown: Json
    names: Sequence[str]


def clock_time(seconds: float) -> str:
    """With tenths, since races are decided by them."""
    minutes, tenths = divmod(round(seconds * 10), 600)
    return f"{minutes}:{tenths // 10:02},{tenths % 10}"


def spoken_time(seconds: float) -> str:
    """Tenths matter only within the first minute."""
    if round(seconds, 1) < 60:
        return vocabulary.seconds(round(seconds, 1))
    minutes, rest = divmod(round(seconds), 60)
    whole = counted(minutes, "1 Minute", "Minuten")
    return f"{whole} und {vocabulary.seconds(rest)}" if rest else whole


class Replay:
    """Step 0 is the deal. A clock that ran out without any event is no step."""

    def __init__(self, record: Json) -> None:
        self.record, self.number, self.rules = record, record["round"], rules_of(record)
        self.steps: list[Step] = []
        events, names = record["events"], record["players"]
        for place, (entry, shown) in enumerate(zip(events, pictures(events), strict=True)):
            names = names_after(entry, names)
            if entry.get("events", True):
                self.steps.append(Step(place, entry, shown, names))
        self.last = len(self.steps) - 1

    @property
    def title(self) -> str:
        return f"Runde {self.number}: {catalogue.full_title(self.rules)}"

    def scene(self, at: int) -> Still:
        step = self.steps[at]
        return Still(self.rules, step.names, step.shown, None)

    def lines(self, at: int) -> list[Line]:
        """What happened in that step."""
        step = self.steps[at]
        lines = telling.openly(self.rules, step.names, step.entry)
        if at == 0:
            lines.insert(0, f"{step.names[self.record['dealer']]} gibt.")
        return lines + self._ending(step)

    def _ending(self, step: Step) -> list[Line]:
        ends = [event for event in step.entry.get("events", ()) if event["kind"] == "ended"]
        if not ends:
            return []
        players, written = self.record["players"], self.record["result"]
        result = Result(
            [players.index(name) for name in written["winners"]],
            [written["points"].get(name) for name in players],
            written["factor"],
        )
        # A record does not say whether a win by the others' leaving came too early to count.
        left = any(event["kind"] == "left" for event in step.entry["events"])
        voice = Voice(self.rules, step.names, None)
        told = results.ending(voice, result, ends[0]["cause"], cut_short=left)
        return [line for line in told if isinstance(line, Line)]

    def hands(self, at: int) -> Columns:
        scene, rows, said = self.scene(at), [], []
        view = scene.view
        for seat, hand in enumerate(hands_in(self.steps[at].shown)):
            name, remarks = scene.names[seat], notes.seat_notes(scene, seat)
            if view.calls[seat] == CALLED:
                remarks.append(f"hat {call_word(self.rules)} gerufen")
            held = ", ".join(map(spoken, sorted(map(view.face, hand), key=sort_key)))
            held = "raus" if view.counts[seat] is None else held or "keine Karte"
            held += f" ({', '.join(remarks)})" if remarks else ""
            on_turn = seat == view.turn and at < self.last
            rows.append(("*" if on_turn else "", name, held))
            said.append(f"{name}{', am Zug' if on_turn else ''}: {held}.")
        return Columns(rows, said)

    def where(self, at: int) -> str:
        if at == 0:
            return f"Ausgeteilt, {self.last} {'Zug folgt' if self.last == 1 else 'Züge folgen'}"
        return f"Zug {at} von {self.last}, nach {spoken_time(self.steps[at].entry['at'])}"

    def moment(self, at: int) -> list[Message]:
        scene = self.scene(at)
        return [
            styled(Span(f"{self.where(at)}:", "bold")),
            *self.lines(at),
            self.hands(at),
            styled(*prompts.in_force_parts(scene)),
            *notes.table_notes(scene),
        ]

    def log(self, most: int) -> Columns:
        """The first steps, one row each."""
        rows, said = [], []
        for at, step in enumerate(self.steps[: most + 1]):
            text = " ".join(map(str, self.lines(at)))
            rows.append((str(at or ""), clock_time(step.entry["at"]), text))
            said.append(f"Zug {at}, nach {spoken_time(step.entry['at'])}: {text}" if at else text)
        return Columns(rows, said, right=(0, 1))
