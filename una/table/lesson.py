"""The teaching table. Each learner has a lesson of their own, so nobody waits."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from mudlib import (
    Command,
    Decline,
    Leaving,
    Message,
    Player,
    Refusal,
    Score,
    Span,
    StorageError,
    Timer,
    on,
    styled,
    verb,
)
from una import catalogue, engine
from una.catalogue import LESSON
from una.engine import Event, Move, Rules
from una.german.narrating import prompts
from una.german.narrating.narration import Voice, narrate
from una.german.narrating.stand import stand
from una.german.scene import Scene
from una.table import course, gmcp
from una.table.base import starred
from una.table.config import TableConfig
from una.table.course import LEARNER, Bookmark, Bookmarks, Step, Turn
from una.table.feed import Feed, subscriptions
from una.table.update import Instruction, Update
from una.table.verbs_basic import BasicVerbs
from una.table.verbs_look import LookVerbs
from una.table.verbs_play import PlayVerbs
from una.table_times import IDLE_ROUND

_SENTENCES = {
    Turn.BEGAN: LESSON.welcome,
    Turn.WENT_ON: "Deine Lektion geht weiter, wo Du warst. Von vorn: aufgeben, dann zocke",
    Turn.FINISHED: LESSON.farewell,
    Turn.GAVE_UP: "Du beendest die Lektion. Mit zocke beginnt sie von vorn.",
    Turn.WALKED_OFF: "Du unterbrichst die Lektion. Mit zocke geht sie hier später weiter.",
}
_NO_COMPANY = gmcp.Company((), {})


def _heading(bookmark: Bookmark) -> str:
    chapters = LESSON.chapters
    return f"Teil {bookmark.chapter + 1} von {len(chapters)}: {chapters[bookmark.chapter].title}"


class Lesson(LookVerbs, PlayVerbs, BasicVerbs):
    default_name = "der Lehrtisch"
    aliases = ("tisch", "spiel", "lektion")

    def start(self, state: Any) -> None:
        self._loaded: Bookmarks | None = {}
        self._blank = True
        self._feeds: dict[int, Feed] = {}
        self._absences: dict[int, Timer] = {}
        self._loaded, self._blank = course.load(state), state is None
        for learner, bookmark in self._bookmarks.items():
            if bookmark.seated:
                self.engage(learner)
                self.on_disconnect(learner)

    @property
    def _bookmarks(self) -> Bookmarks:
        if self._loaded is None:
            self._loaded = course.load(None if self._blank else self.saved())
        return self._loaded

    def _change(self, change: Callable[..., list[Step]], learner: int, *args: object) -> None:
        self.commit(partial(change, self._bookmarks, learner, *args))

    def _to_store(self, happened: Sequence[Step]) -> tuple[object, Score | None]:
        return course.dump(self._bookmarks), None

    def _roll_back(self) -> None:
        self._loaded = None

    def _publish(self, happened: Sequence[Step], credits: Sequence[int]) -> None:
        learner, self._blank = happened[0].learner, False
        if self._is_seated(learner):
            self.engage(learner)
        else:
            self.release(learner)
            self._stop_waiting(learner)
        if (player := self.world.player(learner)) is not None:
            self._show(player, happened)
        if not self._is_seated(learner):
            feed = self._feeds.pop(learner, None)
            if feed is not None and happened[-1].turn is not Turn.FINISHED:
                feed.close()

    def _show(self, player: Player, steps: Sequence[Step]) -> None:
        told: list[Message] = []
        for step in steps:
            if step.turn is Turn.PLAYED:
                told += narrate(Voice(self.rules, self._names(player), LEARNER), step.events)
                player.tell(*told)
            elif step.turn is Turn.CHAPTER_OPENED:
                heading = styled(Span(_heading(self._bookmark(player)), "bold"))
                player.tell("", heading, *prompts.show_cards(self.scene(player), player.screen))
            elif step.turn is Turn.INSTRUCTED:
                bookmark = self._bookmark(player)
                beat = LESSON.chapters[bookmark.chapter].beats[bookmark.step]
                player.tell(*filter(None, [beat.emote]), beat.text)
                told += filter(None, [beat.emote])
                player.tell(styled("Tippe: ", Span(beat.line, "bold")))
            else:
                player.tell(_SENTENCES[step.turn])
        # Cards of the last chapter would be shown moving on the table of the next.
        opened = any(step.turn is Turn.CHAPTER_OPENED for step in steps)
        events = () if opened else steps[0].events
        self._feed(player, events, told, finished=steps[-1].turn is Turn.FINISHED)

    def _feed(
        self,
        player: Player,
        events: Sequence[Event] = (),
        told: Sequence[Message] = (),
        *,
        finished: bool = False,
    ) -> None:
        feed = self._feeds[player.id] = self._feeds.get(player.id) or Feed(player)
        if not feed.wanted:
            return
        rules, seated = self.rules, self._is_seated(player.id)
        scene, state, instruction = None, gmcp.lobby_state(rules, [], _NO_COMPANY), None
        if seated:
            bookmark = self._bookmark(player)
            game = course.game_at(bookmark)
            scene = Scene(game, self._names(player), LEARNER)
            state = gmcp.own_state(game, gmcp.public_state(game, scene, _NO_COMPANY), scene)
            beat = LESSON.chapters[bookmark.chapter].beats[bookmark.step]
            instruction = Instruction(_heading(bookmark), beat.text, beat.expected)
        elif finished:
            events, instruction = (), Instruction("Geschafft", LESSON.farewell, None)
        state |= {"you": player.name, "seated": seated}
        feed.send(rules, state, None)
        if feed.page is not None:
            update = Update(self, rules, state, scene, events, seated, (), {}, lambda: None, told)
            feed.page.send(update._replace(instruction=instruction))
            if scene is not None and beat.emote:
                feigner = next(i for i, n in enumerate(scene.names) if beat.emote.startswith(n))
                feint = feigner, beat.emote
                feed.page.send(update._replace(instruction=instruction, told=(), feint=feint))

    @property
    def rules(self) -> Rules:
        return catalogue.build(LESSON.rules)

    @property
    def seconds(self) -> Mapping[str, float]:
        return TableConfig().seconds(self.rules, "normal")

    def status(self) -> str:
        return LESSON.status

    def describe(self, player: Player) -> list[Message]:
        hint = "Mit zocke beginnt Deine Lektion, mit aufgeben endet sie."
        return [*super().describe(player), hint]

    def in_use(self) -> str | None:
        return "Hier lernt gerade jemand." if any(map(self._is_seated, self._bookmarks)) else None

    def _is_seated(self, learner: int) -> bool:
        return learner in self._bookmarks and self._bookmarks[learner].seated

    def _bookmark(self, player: Player) -> Bookmark:
        if not self._is_seated(player.id):
            raise Decline("Deine Lektion läuft gerade nicht. Tippe: zocke")
        return self._bookmarks[player.id]

    def _names(self, player: Player) -> tuple[str, ...]:
        return (player.name, *LESSON.teachers)

    def scene(self, player: Player) -> Scene:
        return Scene(course.game_at(self._bookmark(player)), self._names(player), LEARNER)

    def stand(self, player: Player) -> list[Message]:
        return stand(self.scene(player))

    def make_move(self, player: Player, scene: Scene, move: Move) -> None:
        bookmark = self._bookmark(player)
        beat = LESSON.chapters[bookmark.chapter].beats[bookmark.step]
        if course.is_expected(bookmark, move):
            self._change(course.play, player.id, move)
        elif move == beat.trap:
            raise Refusal(f"{beat.trap_text} Tippe: {beat.line}")
        else:
            # Tried out, so that a wrong move gets the table's own explanation.
            engine.apply(course.game_at(bookmark), LEARNER, move)
            raise Refusal(f"Das ginge auch. Für die Lektion tippst Du jetzt aber: {beat.line}")

    def take_seat(self, player: Player) -> None:
        self._change(course.sit_down, player.id)

    def give_up(self, player: Player) -> None:
        self._change(course.give_up, player.id)

    def on_quit(self, player_id: int) -> None:
        if self._is_seated(player_id):
            self._change(course.walk_off, player_id)

    @on(Leaving)
    def get_up(self, event: Leaving) -> None:
        self.on_quit(event.player.id)

    def on_exit(self, player: Player) -> None:
        if self.world.player(player.id) is player:
            self.on_quit(player.id)

    def on_disconnect(self, player_id: int) -> None:
        self._feeds.pop(player_id, None)
        self._stop_waiting(player_id)
        self._absences[player_id] = self.after(IDLE_ROUND, partial(self._free_seat, player_id))

    def _free_seat(self, learner: int) -> None:
        # Set first, so that it is tried again unless the change goes through.
        self.on_disconnect(learner)
        with suppress(StorageError):
            self.on_quit(learner)

    def _stop_waiting(self, learner: int) -> None:
        if (timer := self._absences.pop(learner, None)) is not None:
            timer.cancel()

    def on_reconnect(self, player: Player) -> None:
        self._stop_waiting(player.id)
        self._feeds.pop(player.id, None)
        turns = (Turn.WENT_ON, Turn.CHAPTER_OPENED, Turn.INSTRUCTED)
        self._show(player, [Step(player.id, turn) for turn in turns])

    def on_subscribe(self, player: Player) -> None:
        feed = self._feeds.get(player.id)
        if feed is None or feed.subscriptions != subscriptions(player):
            self._feeds[player.id] = Feed(player)
            self._feed(player)

    @verb(*starred("tipp", "tip", "austeilen", "bot"), help="was Du jetzt tippen sollst")
    def repeat(self, command: Command) -> None:
        self.addressed(command)
        self._show(command.player, [Step(command.player.id, Turn.INSTRUCTED)])
