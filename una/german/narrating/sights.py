"""What the events that all editions share look like on a drawn table."""

from collections.abc import Sequence

from una.engine import Event
from una.engine import events as ev
from una.german.narrating.narration import sentence
from una.german.scene import Scene
from una.german.shapes import Exhibit, Moment, Passing, Sight
from una.german.vocabulary import call_word
from una.german.voice import Voice
from una.german.words import seen, words_of

# As many as show that a whole hand is on its way.
_A_HAND = 3


def _drew(scene: Scene, e: ev.Drew) -> list[Sight]:
    return [Moment("hit", e.seat, f"+{e.count}")] if e.cause and e.count else []


def _swapped(scene: Scene, e: ev.Swapped) -> list[Sight]:
    return [Moment("swap"), Passing(e.seat, e.other, _A_HAND), Passing(e.other, e.seat, _A_HAND)]


def _rotated(scene: Scene, e: ev.Rotated) -> list[Sight]:
    seats = scene.view.seats_in[:: scene.view.direction]
    pairs = zip(seats, seats[1:] + seats[:1], strict=True)
    return [Moment("swap"), *(Passing(giver, taker, _A_HAND) for giver, taker in pairs)]


def _revealed(scene: Scene, e: ev.Revealed) -> list[Sight]:
    return [Exhibit(f"Die Hand von {scene.names[e.seat]}", e.cards)] if e.cards else []


def _challenged(scene: Scene, e: ev.Challenged) -> list[Sight]:
    if e.verdict == "gone":
        return []
    bluffed = e.verdict == "right"
    moment = (
        Moment("catch", e.accused, "Geblufft!")
        if bluffed
        else Moment("word", e.accused, "Ehrlich!")
    )
    verdict = sentence(Voice(scene.rules, scene.names, scene.seat), e)
    return [moment, Exhibit(text=str(verdict))] if scene.seat == e.seat else [moment]


SIGHTS = {
    **seen(ev.Drew, _drew),
    **seen(ev.Gave, lambda s, e: [Passing(e.seat, e.taker)]),
    **seen(ev.Skipped, lambda s, e: [Moment("skip", e.seat)]),
    **seen(ev.Reversed, lambda s, e: [Moment("turn")]),
    **seen(ev.Again, lambda s, e: [Moment("word", e.seat, "Noch mal!")]),
    **seen(ev.Wished, lambda s, e: [Moment("wish", None, e.colour)]),
    **seen(ev.Swapped, _swapped),
    **seen(ev.Rotated, _rotated),
    **seen(ev.Called, lambda s, e: [Moment("call", e.seat, f"{call_word(s.rules)}!")]),
    **seen(ev.Caught, lambda s, e: [Moment("catch", e.target, "Erwischt!")]),
    **seen(ev.CaughtWrongly, lambda s, e: [Moment("word", e.seat, "Daneben!")]),
    **seen(ev.Revealed, _revealed),
    **seen(ev.Challenged, _challenged),
    **seen(ev.TimedOut, lambda s, e: [Moment("word", e.seat, "Zeit um")]),
    **seen(ev.Left, lambda s, e: [Moment("out", e.seat)]),
}


def sights(scene: Scene, events: Sequence[Event]) -> list[Sight]:
    """What this viewer sees of a move."""
    shown = words_of(scene.rules).sights
    return [
        sight
        for event in events
        if (show := shown.get(type(event)))
        for sight in show(scene, event.seen_by(scene.seat))
    ]
