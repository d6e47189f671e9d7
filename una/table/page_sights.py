"""What the felt shows of a round beyond its cards: tokens, teams, and the moments of a move."""

from collections.abc import Iterable, Sequence
from typing import Any

from una.engine import Event
from una.engine.events import Called, Caught, CaughtWrongly, Challenged, Drew, Laid, Passed
from una.german.narrating.sights import sights
from una.german.questions import open_question
from una.german.scene import Scene
from una.german.shapes import Exhibit, Moment, Passing, Token

Json = dict[str, Any]
_DEEDS = (Laid, Drew, Passed, Called, Caught, CaughtWrongly, Challenged)


def drawn(notes: Iterable[str]) -> list[Json | str]:
    return [note.drawing if isinstance(note, Token) else note for note in notes]


def teams(scene: Scene) -> list[int] | None:
    """Per seat, the number of its team, counted round the table."""
    if not scene.rules.has_teams:
        return None
    count = len(scene.names)
    firsts = [min(scene.rules.team(seat, count)) for seat in range(count)]
    return [sorted(set(firsts)).index(first) + 1 for first in firsts]


def taker(scene: Scene) -> int | None:
    """Who gets the card that this viewer is asked to choose."""
    question = scene.view.question
    if question is None or scene.seat not in question.waiting:
        return None
    to_whom = open_question(scene)[1].taker
    return None if to_whom is None else to_whom(scene)


def news(scene: Scene, events: Sequence[Event]) -> Json:
    found: Json = {}
    if events and isinstance(events[0], _DEEDS):
        found["by"] = events[0].seat
    exhibits = []
    for sight in sights(scene, events):
        if isinstance(sight, Moment):
            found.setdefault("moments", []).append(sight)
        elif isinstance(sight, Passing):
            found.setdefault("passed", []).append(sight)
        else:
            exhibits.append(sight)
    if exhibits:
        joined = (
            sum(parts, ()) if isinstance(parts[0], tuple) else "".join(parts)
            for parts in zip(*exhibits, strict=True)
        )
        found["exhibit"] = dict(zip(Exhibit._fields, joined, strict=True))
    return found


def alarms(scene: Scene, events: Sequence[Event]) -> Json:
    """All that tells a real card from a feigned one."""
    raised = [s for s in sights(scene, events) if isinstance(s, Moment) and s.look == "alarm"]
    return {"moments": raised} if raised else {}
