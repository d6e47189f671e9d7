"""What the card games add to the web page outside a round: posters, rules and the lesson."""

from collections.abc import Iterator

from mudlib import Player
from mudlib.games.lists.nearby import ROOMS_SEARCHED
from mudlib.sheets import Button, Feature
from una.lesson import Lesson
from una.page import choosing, posters, rules


def _lesson(player: Player) -> Iterator[Button]:
    for room, way in player.world.routes_from(player.room, player, ROOMS_SEARCHED).items():
        for thing in room.things:
            if isinstance(thing, Lesson):
                lines = (*way, f"zocke am {thing.id}")
                yield Button("Spielen lernen", lines, icon="book", detail="in fünf Minuten")
                return


FEATURE = Feature(
    sheets={
        "regeln": rules.sheet,
        "variante": choosing.variants,
        "hausregeln": choosing.house_rules,
    },
    menu=lambda player: [Button("Regeln", opens="regeln", icon="book")],
    tiles=_lesson,
    poster=posters.poster,
)
