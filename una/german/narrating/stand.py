"""The `stand` display during a round."""

from collections.abc import Mapping

from mudlib import Columns, Message, counted, styled
from una.engine.calling import CALLED, FORGOTTEN, NONE, OPEN
from una.german.narrating.notes import seat_notes, table_notes
from una.german.narrating.prompts import debt_line, in_force_parts
from una.german.questions import question_status
from una.german.scene import Scene
from una.german.vocabulary import call_word, cards

_CALL_MARKS = {OPEN: "", CALLED: "!", FORGOTTEN: "?"}
_CALL_WORDS = {OPEN: "kann noch {} rufen", CALLED: "hat {} gerufen", FORGOTTEN: "hat {} vergessen"}


def stand(scene: Scene, marks: Mapping[int, str] = {}) -> list[Message]:
    view, names, call = scene.view, scene.names, call_word(scene.rules)
    seats = view.seats_in
    shaft = ["|"] * (len(seats) - 1)
    arrow = [*shaft, "v"] if view.direction > 0 else ["^", *shaft]
    rows, spoken = [], []
    for seat, arrow_part in zip(seats, arrow, strict=True):
        count, state = view.counts[seat] or 0, view.calls[seat]
        notes = seat_notes(scene, seat)
        if seat in marks:
            notes.append(marks[seat])
        mark = "" if state == NONE else call.upper() + _CALL_MARKS[state]
        held = counted(count, "1 Karte ", "Karten")
        rows.append(
            (
                "*" if seat == view.turn else "",
                names[seat],
                held,
                mark,
                ", ".join(notes),
                arrow_part,
            )
        )
        said = [cards(count), *([] if state == NONE else [_CALL_WORDS[state].format(call)]), *notes]
        spoken.append(f"{names[seat]}: {', '.join(said)}.")
    spoken.append(
        f"Gespielt wird {'in dieser' if view.direction > 0 else 'gegen diese'} Reihenfolge."
    )
    pending = question_status(scene) if view.question is not None else debt_line(scene)
    return [
        Columns(rows, spoken, right=(2,)),
        styled(*in_force_parts(scene)),
        *table_notes(scene),
        *filter(None, [pending]),
        f"Am Zug ist {names[view.turn]}.",
    ]
