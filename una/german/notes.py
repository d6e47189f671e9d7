"""What a rule set's own state shows in `stand`, in the browser and over GMCP."""

from typing import Any, NamedTuple

from una.german import stand
from una.german.scene import Scene


class Note(NamedTuple):
    text: str
    badge: str
    dim: bool = False


def seat_notes(scene: Scene, seat: int) -> list[Note]:
    return [Note(text, text[0]) for text in stand.seat_notes(scene, seat, ())]


def table_notes(scene: Scene) -> list[str]:
    return stand.table_notes(scene)


def extras(scene: Scene) -> dict[str, Any]:
    named = dict(scene.view.extras)
    for per_seat in named.keys() & {"power", "teams"}:
        named[per_seat] = dict(zip(scene.names, named[per_seat], strict=True))
    if "link" in named:
        named["link"] = [scene.names[seat] for seat in named["link"]]
    return named
