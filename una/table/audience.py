"""Who hears what of a table: its players, the room, and GMCP clients."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from mudlib import Columns, Drawing, Message, Player, Signal, capital, styled
from una.engine import Event, Game
from una.german import prompts
from una.german.narration import Narrator, Voice, sentence
from una.german.scene import Scene
from una.rulesets.una import SLAP
from una.table import gmcp
from una.table.base import CardThing
from una.table.feed import Feed

if TYPE_CHECKING:
    from una.table.table import Table

HISTORY = 20


class Audience:
    def __init__(self, table: Table) -> None:
        self._table, self._sitting = table, table.sitting
        # Everyone who sat down here, until they leave the room or sit down elsewhere.
        self._feeds: dict[int, Feed] = {}
        self._history: deque[tuple[Voice, Event]] = deque(maxlen=HISTORY)
        self.looking_away: set[int] = set()
        # The scenes of the last change, shared by its text and its GMCP.
        self._scenes: dict[int | None, Scene] = {}

    def follow(self, player: Player) -> None:
        self._feeds[player.id] = Feed(player)

    def forget(self, player: Player) -> None:
        self._feeds.pop(player.id, None)
        self.looking_away.discard(player.id)

    def _listeners(self) -> Iterator[Player]:
        table = self._table
        for player in table.room.players if table.room is not None else ():
            engaged = player.engaged_with
            if engaged is table or (engaged is None and player.id not in self.looking_away):
                yield player

    def _tell(self, player: Player, lines: list[Message]) -> None:
        if not lines:
            return
        table, first = self._table, lines[0]
        # Among several tables, an onlooker needs to know which one is meant.
        if (
            player.id not in self._feeds
            and not isinstance(first, (Signal, Drawing, Columns))
            and sum(isinstance(thing, CardThing) for thing in player.room.things) > 1
        ):
            lines = [styled(f"{capital(table.name.at)}: ", first), *lines[1:]]
        player.tell(*lines)

    def say(self, *lines: Message) -> None:
        for player in self._listeners() if lines else ():
            self._tell(player, list(lines))

    def announce(self, actor: Player | None, own: str, others: str) -> None:
        """One sentence for the actor, and one for everyone else."""
        if actor is not None:
            actor.tell(own)
        for player in self._listeners():
            if player is not actor:
                self._tell(player, [others])

    def _scene(self, game: Game, names: Sequence[str], seat: int | None) -> Scene:
        if seat not in self._scenes:
            self._scenes[seat] = Scene(game, names, seat)
        return self._scenes[seat]

    def _places(self) -> dict[int | None, int]:
        deal = self._sitting.state.deal
        entrants = deal.entrants if deal is not None else ()
        return {entrant.player: seat for seat, entrant in enumerate(entrants)}

    def report(
        self,
        game: Game,
        events: Sequence[Event],
        *,
        prompt: bool,
        closing: Callable[[Voice], list[Message]] | None = None,
    ) -> None:
        """Tell each listener the events, and with `prompt` what play is waiting for now."""
        self._scenes.clear()
        names, places, state = self._sitting.names, self._places(), game.state
        narrator = Narrator(game.rules, names, events)
        public = narrator.public
        self._history += [
            (public, event) for event in events if event.kind not in ("alarm", "feint")
        ]
        question = state.question
        # Nothing but its first word may tell a real 9 from a feigned one.
        prompt = prompt and state.result is None and (question is None or question.topic != SLAP)
        deciding = [state.turn] if question is None else question.waiting
        waiting: list[Message] = []
        if prompt and state.drawn is None:
            waiting = [prompts.waiting_line(self._scene(game, names, None))]
        for player in self._listeners():
            seat = places.get(player.id)
            lines = narrator.lines(seat)
            if closing is not None:
                lines += closing(narrator.voice(seat))
            if prompt and seat in deciding:
                scene = self._scene(game, names, seat)
                lines += prompts.turn_prompt(scene, player.screen, pictures=player.wants_pictures)
                if state.drawn is None:
                    player.bell()
            else:
                lines += waiting
            self._tell(player, lines)

    def history(self) -> list[Message]:
        return [line for voice, event in self._history if (line := sentence(voice, event))]

    def clear_history(self) -> None:
        self._history.clear()

    def send_states(self) -> None:
        table, sitting = self._table, self._sitting
        game, names, places = sitting.game, sitting.names, self._places()
        rules = sitting.next_rules if game is None else game.rules
        public: dict[str, Any] | None = None
        for player_id, feed in list(self._feeds.items()):
            engaged = feed.player.engaged_with
            if engaged is not None and engaged is not table:
                del self._feeds[player_id]
            elif feed.wanted:
                if game is None:
                    state = gmcp.lobby_state(rules, [seat.name for seat in sitting.state.seats])
                else:
                    public = public or gmcp.public_state(game, self._scene(game, names, None))
                    state = gmcp.own_state(
                        game, public, self._scene(game, names, places.get(player_id))
                    )
                feed.send(rules, state, seated=engaged is table)
                if feed.draws:
                    feed.player.send_gmcp("Una.Table.Timers", table.clocks.remaining())
        self._scenes.clear()
