"""Each builder's last edits, kept so that they can be taken back."""

import re
from contextlib import suppress
from typing import Any

from attrs import frozen

from mudlib.building.keys import ROOMS, Edit
from mudlib.store.database import Database
from mudlib.text.charsets import fold
from mudlib.text.hints import Offer, aside
from mudlib.world.verbs import Refusal

STEPS_KEPT = 50


@frozen
class Step:
    revision: int
    # What the builder typed.
    line: str
    before: Edit
    after: Edit


def _name(revision: int) -> str:
    # Padded, so that the names sort as the numbers do.
    return f"{revision:012}"


class Steps:
    def __init__(self, db: Database, account: int) -> None:
        self._db, self._kind = db, f"steps:{account}"

    def add(self, step: Step) -> None:
        values = [[key, before, step.after[key]] for key, before in step.before.items()]
        self._db.save(self._kind, _name(step.revision), {"line": step.line, "values": values})
        for name in self._db.names(self._kind)[:-STEPS_KEPT]:
            self._db.save(self._kind, name, None)

    def last(self) -> Step | None:
        names = self._db.names(self._kind)
        if not names:
            return None
        try:
            stored: Any = self._db.load(self._kind, names[-1])
            before = {tuple(key): value for key, value, _ in stored["values"]}
            after = {tuple(key): value for key, _, value in stored["values"]}
            return Step(int(names[-1]), stored["line"], before, after)
        except (ValueError, TypeError, LookupError) as error:
            raise Refusal(
                aside(
                    "Dein letzter Schritt ist in der Datenbank beschädigt und lässt sich nicht "
                    "zurücknehmen.",
                    "Mit verwerfe RAUM kommst Du zum Stand der Weltdatei.",
                    Offer("Raum verwerfen", "verwerfe RAUM"),
                )
            ) from error

    def forget(self, step: Step) -> None:
        self._db.save(self._kind, _name(step.revision), None)


def strike_member(db: Database, name: str) -> None:
    """Take a name out of every builder's steps that changed a list of members, or confirmed one."""
    query = "SELECT kind, name FROM documents WHERE kind > 'steps:' AND kind < 'steps;' AND "
    for row in db.query(f"""{query} (body LIKE '%"members"]%' OR body LIKE '%"values":[]%')"""):
        # A damaged step is refused when its builder comes to it.
        with suppress(ValueError, TypeError, LookupError):
            step = db.load(*row)
            for key, *lists in step["values"]:
                if key[::2] == [ROOMS, "members"]:
                    for names in filter(None, lists):
                        names[:] = [other for other in names if fold(other) != fold(name)]
            step["line"] = re.sub(
                r"\w+", lambda word: "…" if fold(word[0]) == fold(name) else word[0], step["line"]
            )
            db.save(row[0], row[1], step)
