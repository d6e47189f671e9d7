"""How a verb says no, and what players are told when something goes wrong."""

from twisted.logger import Logger

from mudlib.store.database import StorageError
from mudlib.text import hints

log = Logger()

NOT_STORED = (
    "Der Server kann gerade nichts speichern, darum ist das nicht passiert. "
    "Versuch es gleich noch einmal."
)
APOLOGY = "Entschuldigung, da ist etwas schiefgegangen. Der Fehler steht im Log des Servers."


class Refusal(Exception):
    """The verb takes the line but does nothing; the player reads why, and what to do instead."""

    def __init__(self, why: str = "", *offers: hints.Offer, lead: str = "Tippe") -> None:
        super().__init__(why)
        self.why = hints.hint(why, *offers, lead=lead)

    def __str__(self) -> str:
        # `str` hands this on as it is, so the offers survive.
        return self.why if isinstance(self.why, hints.Hinted) else str(self.why)


class Decline(Exception):
    """The line is not for this verb. Its hint shows only if nothing else takes the line."""

    def __init__(self, hint: str = "", *offers: hints.Offer, lead: str = "Tippe") -> None:
        self.hint = hints.hint(hint, *offers, lead=lead)
        super().__init__(self.hint)


def report(error: Exception, where: str) -> str:
    """Log the exception being handled, and return what to tell players."""
    if isinstance(error, StorageError):
        return NOT_STORED
    log.failure("fault in {where}", where=where)
    return APOLOGY
