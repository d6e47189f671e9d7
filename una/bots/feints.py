"""When a bot pretends to lay a card that everyone must slap."""

from random import Random

from una.engine import Face, Trait, View

# By level: on how many of its turns.
RATES = {"normal": 0.01, "stark": 0.015}


def feint(view: View, level: str, boldness: float, rng: Random) -> Face | None:
    """Asked once on its turn: a card to feign first. It is one that would really fit."""
    if view.turn != view.seat or view.question or view.debt or view.drawn:
        return None
    believable = [
        face
        for face in dict.fromkeys(view.rules.sides[view.side].values())
        if Trait.FEIGNABLE in face.kind.traits()
        and (face.colour in (None, view.colour) or face.kind is view.in_force.kind)
    ]
    if believable and rng.random() < RATES.get(level, 0) * boldness:
        return rng.choice(believable)
    return None
