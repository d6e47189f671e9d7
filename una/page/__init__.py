"""What the card games add to the web page outside a round: posters, rules, lesson and puzzle."""

from collections.abc import Iterator

from mudlib import Player
from mudlib.games.lists.nearby import ROOMS_SEARCHED
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import Button
from una.lesson import Lesson
from una.page import choosing, posters, rules
from una.puzzle.attempt import Diary
from una.puzzle.table import PuzzleTable
from una.puzzle.wording import days


def _lesson(player: Player) -> Iterator[Button]:
    for room, way in player.world.routes_from(player.room, player, ROOMS_SEARCHED).items():
        for thing in room.things:
            if isinstance(thing, Lesson):
                lines = (*way, f"zocke am {thing.id}")
                yield Button("Spielen lernen", lines, icon="book", detail="in fünf Minuten")
                return


def _puzzle(player: Player) -> Button:
    today, diary = player.world.part(PuzzleTable).daily.today, Diary.of(player)
    detail = "heute schon versucht" if diary.has_tried(today) else "jeden Tag ein neues"
    if streak := diary.streak_on(today):
        detail = f"Serie: {days(streak)}"
    return Button("Tagesrätsel", "raetsel", icon="bulb", detail=detail)


FEATURE = Feature(
    sheets={
        "regeln": rules.sheet,
        "variante": choosing.variants,
        "hausregeln": choosing.house_rules,
    },
    menu=lambda player: [Button("Regeln", opens="regeln", icon="book")],
    tiles=lambda player: [*_lesson(player), _puzzle(player)],
    poster=posters.poster,
)
