"""What the state of a rule set's mechanics shows in `stand`, in the browser and over GMCP."""

from typing import Any

from una.german.scene import Scene
from una.german.words import words_of


def seat_notes(scene: Scene, seat: int) -> list[str]:
    return [note for notes in words_of(scene.rules).seat_notes for note in notes(scene, seat)]


def table_notes(scene: Scene) -> list[str]:
    return [note for notes in words_of(scene.rules).table_notes for note in notes(scene)]


def extras(scene: Scene) -> dict[str, Any]:
    by_name = words_of(scene.rules).by_name
    return {
        key: by_name[key](value, scene.names) if key in by_name else value
        for key, value in scene.view.extras.items()
    }
