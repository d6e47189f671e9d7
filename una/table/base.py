"""What the card table and the teaching table share, above all the one way in which they change."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mudlib import Command, Decline, Message, Player, Refusal, Score, StorageError, Thing
from una import catalogue
from una.engine import Move, Refused, Rules
from una.german.narrating.refusals import explain
from una.german.scene import Scene
from una.table.happenings import Denied

# No line for a table needs more, and so no verb has to care how long a line is.
MOST_WORDS = 24
_LONGEST_ADDRESS = 8
_EMPHASIS = ("", "bitte", "jetzt", "ja", "vom", "die", "runde", "partie", "machen", "spielen")


def starred(*names: str) -> tuple[str, ...]:
    """Also with a `u` in front, which gets past other things that have the same verb."""
    return (*names, *(f"u{name}" for name in names))


def is_particle(command: Command, particle: str) -> bool:
    """Whether all that follows the verb is its split-off part, as in `gib auf!`."""
    return [word.rstrip("!.") for word in command.words] == [particle]


class CardThing(Thing, ABC):
    is_game = True
    signals = catalogue.SIGNALS
    reserved_words = ("bot", "beim", "alle", "weg", *catalogue.RESERVED)

    def commit(self, change: Callable[[], Sequence[Any]]) -> None:
        """Make a change, store it and tell it. If either of the first two fails, nothing happened.

        This is the only place that stores the state or tells of a change.
        """
        try:
            happened = change()
            credits = self.save(*self._to_store(happened))
        except Refused:
            # The engine refuses before it touches anything.
            raise
        except (Denied, Refusal, StorageError):
            self._roll_back()
            raise
        except Exception:
            self._roll_back()
            self._recover()
            raise
        self._publish(happened, credits)

    @abstractmethod
    def _to_store(self, happened: Sequence[Any]) -> tuple[object, Score | None]:
        """The state as JSON, and the result to be written with it."""

    @abstractmethod
    def _roll_back(self) -> None: ...

    def _recover(self) -> None:
        """A change has raised an exception that it should not."""

    @abstractmethod
    def _publish(self, happened: Sequence[Any], credits: Sequence[int]) -> None:
        """Tell what happened, then match timers, bots and clients to the state."""

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def seconds(self) -> Mapping[str, float]: ...

    @abstractmethod
    def status(self) -> str: ...

    @abstractmethod
    def scene(self, player: Player) -> Scene:
        """The running round as this player sees it. Declines, with a hint, if there is none."""

    @abstractmethod
    def stand(self, player: Player) -> list[Message]: ...

    @abstractmethod
    def make_move(self, player: Player, scene: Scene, move: Move) -> None:
        """May raise the engine's `Refused`."""

    @abstractmethod
    def take_seat(self, player: Player) -> None: ...

    @abstractmethod
    def give_up(self, player: Player) -> None: ...

    def sit_down(self, player: Player) -> None:
        code = "" if player.engaged_with is self else player.return_code()
        self.take_seat(player)
        if code:
            player.tell(f"Falls Deine Verbindung abreißt: Name {player.name}, Code {code}")

    def expects(self, player: Player) -> bool:
        """Whether a bare `zocke` from this player can only mean this table."""
        return False

    def addressed(self, command: Command, *, carried_too: bool = False) -> list[str]:
        """The words of a line for this table, less a closing `am ecktisch` that picks it."""
        words = command.words[:MOST_WORDS]
        if self.room is None:
            if not carried_too:
                raise Decline(
                    f"Gespielt wird nur im Raum. Tippe: lege {self.name.head.lower()} hin"
                )
            return words
        for index in range(max(len(words) - _LONGEST_ADDRESS, 0), len(words) - 1):
            if words[index] in ("am", "an", "beim") and (
                found := self.room.find(words[index + 1 :])
            ):
                if self not in found:
                    raise Decline
                return words[:index]
        return words

    def require_alone(self, command: Command) -> None:
        """For verbs that are everyday words too: a sentence that starts with one means nothing."""
        words = [word for word in self.addressed(command) if word.strip(",.!") not in _EMPHASIS]
        if words and not (self.room is not None and self in self.room.find(words)):
            raise Decline(
                f"Am Tisch tippst Du {command.verb} allein. Reden kannst Du mit: sag TEXT"
            )

    def seated_scene(self, command: Command) -> tuple[Scene, list[str]]:
        words = self.addressed(command)
        scene = self.scene(command.player)
        if scene.seat is None:
            seated = command.player.engaged_with is self
            hint = "Wer spielt, zeigt: stand" if seated else "Für die nächste tippst Du: zocke"
            raise Decline(f"Du spielst in dieser Runde nicht mit. {hint}")
        return scene, words

    def play(self, player: Player, scene: Scene, move: Move) -> None:
        try:
            self.make_move(player, scene, move)
        except Refused as refused:
            raise Refusal(explain(scene, move, refused)) from None
