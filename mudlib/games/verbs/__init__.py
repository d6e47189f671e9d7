"""The sets of verbs that a table composes."""

from collections.abc import Sequence

from mudlib.games.verbs import basic, lobby, look, seat, shuffling
from mudlib.world.verb_sets import VerbSet, compose

__all__ = ["BASIC", "FOR_COMPANY", "SHUFFLING", "lobby"]

BASIC: Sequence[VerbSet] = (compose(basic),)
FOR_COMPANY: Sequence[VerbSet] = (compose(lobby), compose(seat), compose(look))
# For a game with `records`.
SHUFFLING: VerbSet = compose(shuffling)
