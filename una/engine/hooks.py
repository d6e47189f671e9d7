"""How the parts of a rule set name the game that they act on.

A game holds its rules, and these hold functions of a game. So that imports run one way, what lies
below `game` only carries such functions and hands the game on unopened. They are written above it,
where they name `Game` and are checked against it.
"""

from typing import Any, TypeAlias

AnyGame: TypeAlias = Any
