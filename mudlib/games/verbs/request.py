"""Declaring a verb of a table, and what such a verb is given."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from mudlib.games.evening.happenings import Change, Denied, Obstacle
from mudlib.games.evening.sitting import Sitting
from mudlib.games.host import Host
from mudlib.games.hosting import MOST_WORDS, Hosting, tables_among
from mudlib.games.names import find_name
from mudlib.games.round import Person
from mudlib.games.views import summary
from mudlib.text.charsets import fold
from mudlib.text.hints import Offer, aside, hint, joined
from mudlib.world.declarations import Verb
from mudlib.world.faults import Decline, Refusal
from mudlib.world.model import Player, verbs_of
from mudlib.world.verbs import Command, expect_no_more

_LONGEST_ADDRESS = 8
_EMPHASIS = ("", "bitte", "jetzt", "ja", "vom", "die", "runde", "partie", "machen", "spielen")
_SMALL_WORDS = (
    *_EMPHASIS, "der", "das", "den", "ein", "eine", "mein", "meine", "mir", "ich", "alle", "an",
    "auf", "von", "noch", "schnell", "ansehen", "zeige", "was", "wer", "denn", "gerade",
)  # fmt: skip
_BESIDE_A_NAME = ("", "mit", "an", "den", "die", "der", "das", "bitte", "raus", "mir", "und")
NO_SUCH_TABLE = aside(
    "So einen Tisch gibt es hier nicht.", "Mit schau siehst Du alle.", Offer("Umsehen", "schau")
)
NOT_SEATED = aside(
    "Du sitzt an keinem Tisch.", "Mit zocke nimmst Du Platz.", Offer("Platz nehmen", "zocke")
)

Someone = TypeVar("Someone", bound=Person)


class Request(NamedTuple):
    table: Hosting
    command: Command
    # Less a closing `am ecktisch`.
    words: list[str]

    @property
    def player(self) -> Player:
        return self.command.player

    @property
    def host(self) -> Host:
        return self.table.host_for(self.command.player)

    @property
    def sitting(self) -> Sitting:
        return self.host.sitting

    @property
    def is_seated(self) -> bool:
        return self.command.player.engaged_with is self.table

    def require_seat(self) -> None:
        if not self.is_seated:
            raise summary.refusal(self.host.snapshot, Denied(Obstacle.NOT_SEATED), self.player)

    def ask(self, change: Change) -> None:
        self.host.ask(change, self.player)

    def move(self, move: object) -> None:
        """After `own_view` has shown that they may."""
        self.host.move(self.player, move)

    def view(self) -> Any:
        return self.host.view_for(self.player)

    def is_particle(self, particle: str) -> bool:
        """Whether all that follows the verb is its split-off part, as in `gib auf!`."""
        return [word.rstrip("!.") for word in self.words] == [particle]

    def _says_more(self, words: Sequence[str]) -> bool:
        """Than the name of this table."""
        return bool(words) and not (self.table.room and self.table in self.table.room.find(words))

    def require_alone(self) -> None:
        """For verbs that are everyday words too: a sentence that starts with one means nothing."""
        words = [word for word in self.words if word.strip(",.!") not in _EMPHASIS]
        if self._says_more(words):
            talking = Offer("Sagen", "sag TEXT")
            alone = aside("", f"Am Tisch tippst Du {self.command.verb} allein.")
            raise Decline(joined([alone, hint("", talking, lead="Reden kannst Du mit")]))

    def expect_only(self, *known: str) -> None:
        """For a verb that needs no words: these, small ones and the table's name mean nothing."""
        words = [word.strip(",.!?") for word in self.words]
        rest = [word for word in words if word not in _SMALL_WORDS and word not in known]
        if self._says_more(rest):
            expect_no_more(rest, self.command.verb)

    def own_view(self) -> Any:
        """The running round, as seen by someone who has a place in it."""
        host = self.host
        view = host.view_for(self.player)
        if self.player.id not in host.snapshot.places:
            out = "Du spielst in dieser Runde nicht mit."
            if self.is_seated:
                raise Decline(out, Offer("Spielstand", "stand"), lead="Wer spielt, zeigt")
            raise Decline(out, Offer("Mitspielen", "zocke"), lead="Für die nächste tippst Du")
        return view


Run = Callable[[Request], None]


def one_named(words: Sequence[str], among: Sequence[Someone], usage: str) -> Someone:
    named = [word for word in (word.strip(",.!") for word in words) if word not in _BESIDE_A_NAME]
    if len(named) != 1:
        raise Refusal("Nenne genau einen Namen." if named else "Wen?", Offer("Auswählen", usage))
    return among[find_name(named[0], [person.name for person in among], range(len(among)))]


def addressed(table: Hosting, command: Command, *, carried_too: bool = False) -> list[str]:
    """The words of a line for this table, less a closing `am ecktisch` that picks it."""
    words = command.words[:MOST_WORDS]
    if table.room is None:
        if carried_too or table.is_everywhere:
            return words
        put_down = Offer("Abstellen", f"lege {table.name.head.lower()} hin")
        raise Decline("Gespielt wird nur im Raum.", put_down)
    for index in range(max(len(words) - _LONGEST_ADDRESS, 0), len(words) - 1):
        if words[index] in ("am", "an", "beim") and (found := table.room.find(words[index + 1 :])):
            if table not in found:
                raise Decline
            return words[:index]
    return words


def _is_for_another(table: Hosting, command: Command) -> bool:
    """An onlooker means the table that they watch, unless they name this one."""
    player = command.player
    if player.engaged_with is not None or table.room is not player.room:
        return False
    others = (one for one in tables_among(player.room.things) if one is not table)
    return any(
        player.id in host.audience.followers and command.verb in verbs_of(other)
        for other in others
        for host in other.hosts.values()
    ) and table not in player.room.find(command.words)


def _has_declined_at_home(table: Hosting, command: Command) -> bool:
    """The table that they sit at was asked first, and they have not named this one."""
    own = command.player.engaged_with
    if own is table or not isinstance(own, Hosting) or command.verb not in verbs_of(own):
        return False
    return table not in command.player.room.find(command.words)


def with_u(*names: str) -> tuple[str, ...]:
    """Also with a `u` in front, which gets past other things that have the same verb."""
    return (*names, *(f"u{name}" for name in names))


def at_table(
    *names: str, usage: str = "", help: str = "", everywhere: bool = False, section: str = ""
) -> Callable[[Run], Run]:
    """Mark a function of a module as a verb. `compose` makes the module a set of verbs."""

    def mark(function: Run) -> Run:
        def run(table: Hosting, command: Command) -> None:
            words = addressed(table, command, carried_too=everywhere)
            if words == command.words and _is_for_another(table, command):
                raise Decline
            try:
                function(Request(table, command, words))
            except Decline:
                if words == command.words and _has_declined_at_home(table, command):
                    raise Decline from None
                raise

        marked: Any = function
        verb = Verb(tuple(map(fold, names)), run, usage or names[0], help, everywhere, section)
        marked.verbs = (verb, *getattr(function, "verbs", ()))
        return function

    return mark
