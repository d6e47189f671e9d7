"""How a game is drawn by clients. This one suits any game: its `stand`, and a button per move."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from mudlib.games.game import AnyGame, Json
from mudlib.games.views import summary
from mudlib.games.views.snapshot import Snapshot
from mudlib.sheets.parts import Button, Buttons, part_json


class Company(NamedTuple):
    """What clients are told beyond the game, by name. No plain move changes it."""

    away: Container[str]
    stand_ins: Container[str]
    roles: dict[str, str]
    totals: dict[str, dict[str, int]]


class Display:
    # The GMCP module of `State`, `Offers`, `Table.Deck` and `Table.Timers`. Empty for none.
    module = ""

    def described(self, game: AnyGame) -> Json:
        """`Table.Deck`."""
        return {}

    def state(self, shot: Snapshot, place: int | None, company: Company) -> Json:
        """`State`, as a new dict."""
        return {}

    def deck(self, game: AnyGame) -> Json:
        """The page's `Deck`."""
        return {"title": game.title, "subtitle": ""}

    def felt(
        self, shot: Snapshot, place: int | None, company: Company, *, was_playing: bool
    ) -> tuple[Json, Json]:
        """The fields of the page's `Table` that a move can change, and its `News`."""
        if not shot.waits:
            return {"parts": []}, {}
        game, view, entrants = shot.game, shot.view(place), shot.sitting.entrants
        marks = {at: ", ".join(summary.marks(shot, entrant)) for at, entrant in enumerate(entrants)}
        lines = game.stand(view, {at: mark for at, mark in marks.items() if mark})
        moves = Buttons([offer._replace(next=True) for offer, _ in game.offers(view)])
        parts = [*map(part_json, lines), part_json(moves)]
        return {"parts": parts, "you": place, "waiting": shot.waits[0].seats}, {}

    def replaying(self, number: int) -> Sequence[Button]:
        """For someone who may read the record of that finished round."""
        return ()

    def settings(self, shot: Snapshot, *, may_choose: bool) -> Sequence[Button]:
        """The lobby's buttons for choosing and reading rules."""
        return ()

    def frame(self, shot: Snapshot, place: int | None, frame: Json) -> Json:
        """The fields that no plain move changes, as the host has made them."""
        return frame
