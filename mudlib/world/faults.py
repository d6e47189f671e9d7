"""How a verb says no, and what players are told when something goes wrong."""

from twisted.logger import Logger

from mudlib.store.database import StorageError

log = Logger()

NOT_STORED = (
    "Der Server kann gerade nichts speichern, darum ist das nicht passiert. "
    "Versuch es gleich noch einmal."
)
APOLOGY = "Entschuldigung, da ist etwas schiefgegangen. Der Fehler steht im Log des Servers."


class Refusal(Exception):
    """The verb takes the line but does nothing; the player reads why."""


class Decline(Exception):
    """The line is not for this verb. Its hint shows only if nothing else takes the line."""

    def __init__(self, hint: str = "") -> None:
        super().__init__(hint)
        self.hint = hint


def report(error: Exception, where: str) -> str:
    """Log the exception being handled, and return what to tell players."""
    if isinstance(error, StorageError):
        return NOT_STORED
    log.failure("fault in {where}", where=where)
    return APOLOGY
