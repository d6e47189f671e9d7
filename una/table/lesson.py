"""The teaching table. Each learner has a lesson of their own, so nobody waits."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any

from mudlib import Command, Decline, Message, Player, Refusal, Span, styled, verb
from una import engine, rulesets
from una.engine import Event, Game, Move, Rules
from una.engine.calling import CALLED
from una.engine.moves import ANSWER, CALL, LAY, THROW
from una.german import prompts
from una.german.lesson import CHAPTERS, FAREWELL, TEACHERS, Beat
from una.german.narration import Voice, narrate
from una.german.scene import Scene
from una.german.stand import stand
from una.rulesets.una import SLAP, UNA
from una.table import gmcp
from una.table.base import CardThing, starred
from una.table.config import TableConfig
from una.table.feed import Feed
from una.table.table import STAND


class _Course:
    game: Game

    def __init__(self, player: Player) -> None:
        self.player, self.feed = player, Feed(player)
        self.names = (player.name, *TEACHERS)
        self.chapter = self.step = 0

    @property
    def beat(self) -> Beat:
        return CHAPTERS[self.chapter].beats[self.step]

    @property
    def scene(self) -> Scene:
        return Scene(self.game, self.names, 0)

    def tell(self, events: Sequence[Event]) -> None:
        self.player.tell(*narrate(Voice(self.game.rules, self.names, 0), events))

    def is_expected(self, move: Move) -> bool:
        expected = self.beat.expected
        verbs = (LAY, THROW) if expected.card else (expected.verb,)
        next_beats = CHAPTERS[self.chapter].beats[self.step + 1 : self.step + 2]
        return (
            move.verb in verbs
            and (move.card, move.word, move.target)
            == (expected.card, expected.word, expected.target)
            and move.riders in ((), *((beat.expected.word,) for beat in next_beats))
        )

    def is_done_already(self) -> bool:
        """A wish or a call may have ridden on the line before."""
        verb, state = self.beat.expected.verb, self.game.state
        return (verb == ANSWER and state.question is None) or (
            verb == CALL and state.calls[0].state == CALLED
        )


class Lesson(CardThing):
    default_name = "der Lehrtisch"
    aliases = ("tisch", "spiel", "lektion")

    def start(self, state: Any) -> None:
        self._courses: dict[int, _Course] = {}

    @property
    def rules(self) -> Rules:
        return rulesets.build(UNA.rules.name)

    @property
    def seconds(self) -> Mapping[str, float]:
        return TableConfig().seconds(self.rules, "normal")

    def status(self) -> str:
        return "Una lernen in fünf Minuten"

    def describe(self, player: Player) -> list[Message]:
        return [
            *super().describe(player),
            "Mit zocke beginnt Deine Lektion, mit aufgeben endet sie.",
        ]

    def in_use(self) -> str | None:
        return "Hier lernt gerade jemand." if self._courses else None

    def _course(self, player: Player) -> _Course:
        if player.id not in self._courses:
            raise Decline("Deine Lektion hat noch nicht begonnen. Tippe: zocke")
        return self._courses[player.id]

    def scene(self, player: Player) -> Scene:
        return self._course(player).scene

    def sit_down(self, player: Player) -> None:
        course = self._courses[player.id] = _Course(player)
        self.engage(player.id)
        player.tell(
            "Berta und Carl bringen Dir Una bei. Hier wartet das Spiel auf Dich. Schluss: aufgeben"
        )
        self._teach(course)

    def give_up(self, player: Player) -> None:
        player.tell("Du beendest die Lektion. Mit zocke beginnt sie von vorn.")
        self.on_quit(player.id)

    def on_quit(self, player_id: int) -> None:
        self.release(player_id)
        if (course := self._courses.pop(player_id, None)) and course.feed.wanted:
            course.feed.send(self.rules, gmcp.lobby_state(self.rules, ()), seated=False)

    def on_exit(self, player: Player) -> None:
        self.on_quit(player.id)

    def on_fault(self) -> None:
        for player_id in list(self._courses):
            self.on_quit(player_id)

    def on_reconnect(self, player: Player) -> None:
        course = self._course(player)
        course.feed = Feed(player)
        self._instruct(course)

    def on_subscribe(self, player: Player) -> None:
        self.on_reconnect(player)

    def _teach(self, course: _Course) -> None:
        player, rng = course.player, self.world.random
        if course.step == 0:
            chapter = CHAPTERS[course.chapter]
            deck = engine.shuffled_deck(self.rules, rng)
            course.game = engine.deal_position(self.rules, chapter.position, deck, rng)
            heading = f"Teil {course.chapter + 1} von {len(CHAPTERS)}: {chapter.title}"
            player.tell(
                "", styled(Span(heading, "bold")), *prompts.show_cards(course.scene, player.screen)
            )
        for seat, move in course.beat.before:
            course.tell(engine.apply(course.game, seat, move))
        if course.is_done_already():
            self._advance(course)
        else:
            player.tell(*filter(None, [course.beat.emote]))
            self._instruct(course)

    def _instruct(self, course: _Course) -> None:
        beat = course.beat
        course.player.tell(beat.text, styled("Tippe: ", Span(beat.line, "bold")))
        if course.feed.wanted:
            game, scene = course.game, course.scene
            state = gmcp.own_state(game, gmcp.public_state(game, scene), scene)
            course.feed.send(self.rules, state, seated=True)

    def _advance(self, course: _Course) -> None:
        course.step += 1
        if course.step == len(CHAPTERS[course.chapter].beats):
            course.chapter, course.step = course.chapter + 1, 0
        if course.chapter < len(CHAPTERS):
            self._teach(course)
        else:
            course.player.tell(FAREWELL)
            self.on_quit(course.player.id)

    def make_move(self, player: Player, scene: Scene, move: Move) -> None:
        course = self._course(player)
        line = course.beat.line
        if course.is_expected(move):
            course.tell(engine.apply(course.game, 0, move))
            self._advance(course)
        elif move.verb == SLAP and course.beat.emote:
            raise Refusal(f"Reingefallen! Im echten Spiel wären das zwei Karten. Tippe: {line}")
        else:
            # Tried on a copy, so that a wrong move gets the table's own explanation.
            engine.apply(Game(self.rules, deepcopy(course.game.state), self.world.random), 0, move)
            raise Refusal(f"Das ginge auch. Für die Lektion tippst Du jetzt aber: {line}")

    @verb(*STAND)
    def show_stand(self, command: Command) -> None:
        self.addressed(command)
        command.player.tell(*stand(self.scene(command.player)))

    @verb(*starred("tipp", "tip", "austeilen", "bot"))
    def repeat(self, command: Command) -> None:
        self.addressed(command)
        self._instruct(self._course(command.player))
