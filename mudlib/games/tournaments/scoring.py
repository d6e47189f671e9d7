"""What one deal is worth to those at its table: one point each, on average."""

from fractions import Fraction
from typing import NamedTuple

from mudlib.games.tournaments.state import Deal


class Tally(NamedTuple):
    # Rounds that were played to a result, those won, and what the wins scored.
    deals: int = 0
    wins: int = 0
    for_wins: Fraction = Fraction(0)
    # Deals that were not played, ended unscored or were struck. Each scores one.
    unplayed: int = 0
    # The game's own points, won and yielded.
    points: int = 0
    minus: int = 0

    @property
    def score(self) -> Fraction:
        return self.for_wins + self.unplayed


def tallies(deal: Deal) -> dict[int, Tally]:
    """By person. Whoever had withdrawn gains nothing, and is spared no minus points."""
    if deal.struck or not deal.winners:
        return {who: Tally(unplayed=1) for who in deal.seats if who not in deal.withdrawn}
    share = Fraction(len(deal.seats), len(deal.winners))
    win = Tally(deals=1, wins=1, for_wins=share, points=sum(deal.yielded))
    return {
        who: win
        if seat in deal.winners and who not in deal.withdrawn
        else Tally(deals=1, minus=0 if seat in deal.winners else deal.yielded[seat])
        for seat, who in enumerate(deal.seats)
    }
