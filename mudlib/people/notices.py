"""The operator's imprint and privacy text, which can be read before and after logging in."""

from collections.abc import Callable
from typing import NamedTuple

from mudlib.venue import Venue


class Notice(NamedTuple):
    given: Callable[[Venue], str]
    missing: str

    def text(self, venue: Venue) -> str:
        return self.given(venue).strip("\n") or self.missing


NOTICES = {
    "impressum": Notice(
        lambda venue: venue.imprint, "Für diesen Server ist kein Impressum hinterlegt."
    ),
    "datenschutz": Notice(
        lambda venue: venue.privacy, "Für diesen Server ist keine Datenschutzerklärung hinterlegt."
    ),
}
