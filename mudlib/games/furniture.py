"""What lists and back rooms need from a table of any game, and what a table asks of its room."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from mudlib.text.charsets import fold
from mudlib.world.model import Player, Thing, World

PRACTICE = "uebung"


def practice_board(variant: str) -> str:
    return f"{PRACTICE}:{variant}"


class Variant(NamedTuple):
    """One way to play. Its counted rounds go to the board `name`, others to its practice board."""

    name: str
    title: str
    # Its lists rank by fewest points per round.
    minus: bool = False


class Occupancy(NamedTuple):
    # Names by player id; whoever has sat longest comes first.
    people: Mapping[int, str] = {}
    bots: int = 0
    # Places for further people; a bot gives up its own.
    free: int = 1
    running: bool = False


class Table(Thing, ABC):
    """A game with seats. Its methods raise `Refusal` where a player may not do what they ask."""

    is_game = True

    @classmethod
    @abstractmethod
    def variants(cls) -> Sequence[Variant]:
        """At least one; the first is the default."""

    @classmethod
    def variant_named(cls, typed: str) -> Variant | None:
        return next((v for v in cls.variants() if fold(typed) in (v.name, fold(v.title))), None)

    @classmethod
    @abstractmethod
    def settings_for(cls, variant: Variant, earlier: Mapping[str, Any]) -> dict[str, Any]:
        """The `config` of a table for this variant, with what still fits of an earlier one."""

    @property
    @abstractmethod
    def variant(self) -> Variant:
        """What is being played, or else will be."""

    @property
    def board(self) -> str:
        """The builder's own leaderboard for this table, if any."""
        return ""

    @property
    @abstractmethod
    def has_people(self) -> bool:
        """Whether anyone sits there. Asking does not end its `rest`."""

    @abstractmethod
    def occupancy(self) -> Occupancy: ...

    @abstractmethod
    def sit_down(self, player: Player) -> None:
        """They are in the room, and engaged with nothing else."""

    @abstractmethod
    def watch(self, player: Player) -> None:
        """They are in the room, and from now on hear and see this table."""

    @abstractmethod
    def show_out(self, player_id: int) -> None:
        """Free their seat, if they have one, whatever is going on."""

    @abstractmethod
    def choose_variant(self, player: Player, variant: Variant) -> None: ...

    def has_hand_of(self, player_id: int) -> bool:
        """Whether they hold a hand in its running round."""
        return False

    def admit(self, host: Player, guest: Player) -> bool:
        """One has invited the other. True if the guest sits here and has waited for that."""
        return False

    @abstractmethod
    def rest(self) -> None:
        """Nobody is there, so it need not keep in memory what is stored."""

    @abstractmethod
    def refresh(self) -> None:
        """Its `Premises` have changed: show that to the viewers."""


class Ending(NamedTuple):
    """How a round has ended. Without winners it is not scored."""

    round: int
    # Places, and what each place has yielded to them.
    winners: list[int]
    yielded: list[int]


class Director(ABC):
    """Whoever seats and deals a table in place of its players."""

    @property
    @abstractmethod
    def caption(self) -> str:
        """How far the table has got, in a few words."""

    @property
    @abstractmethod
    def deals_on(self) -> bool:
        """Whether another deal is to come at this table."""

    @abstractmethod
    def join(self, player: Player) -> None:
        """They want to play: to have their seat back, or the next deal now."""

    @abstractmethod
    def next_step(self, person: int) -> str:
        """With its offers. Empty for someone who is playing."""

    @abstractmethod
    def round_ended(self, ending: Ending) -> None:
        """Inside the transaction that ends it."""

    @abstractmethod
    def table_changed(self) -> None:
        """Something other than a move has been stored and told."""


class Premises:
    """What a table asks of its room. These are a built room's answers; a back room has its own."""

    # For `Una.State` and the page.
    @property
    def code(self) -> str:
        return ""

    @property
    def board(self) -> str:
        """A board for every round here, under any rules, unless the table has its own."""
        return ""

    @property
    def may_seek(self) -> bool:
        """Whether strangers may be told that a table here wants players."""
        return True

    def require_say(self, player_id: int) -> None:
        """Raises `Refusal` unless they may choose rules and clock."""

    def mark(self, player_id: int) -> str:
        """What someone is here, such as the host, to be shown at their seat."""
        return ""

    @property
    def record_readers(self) -> Sequence[int]:
        """Who may read the record of any round that is dealt here now."""
        return ()

    @property
    def hosted(self) -> bool:
        """Whether a host chooses rules and clock, so that the table asks nobody else."""
        return False

    @property
    def separates_tables(self) -> bool:
        """Whether people hear only the table that they sit at or have chosen to watch."""
        return False

    def settings_chosen(self, table: Table, settings: Mapping[str, Any]) -> None:
        """Rules or clock were changed, and a table with this `config` would play the same."""

    def director_of(self, table_id: str) -> Director | None:
        return None

    def table_for(self, player: Player) -> Table | None:
        """Where a bare `zocke` seats them; it may be set up for them. None leaves it to tables."""
        return None


_BUILT = Premises()


def is_game(thing: Thing) -> bool:
    # Read off the class: `Thing` gains no name, since an outside package may use it already.
    return getattr(type(thing), "is_game", False) is True


def premises_of(thing: Thing) -> Premises:
    return thing.room if isinstance(thing.room, Premises) else _BUILT


def kinds_of_table(world: World) -> dict[str, type[Table]]:
    """By type name. The kind of the world's oldest table comes first."""
    kinds = {name: kind for name, kind in world.types.items() if issubclass(kind, Table)}
    oldest = type(next(iter(world.each_of(Table)), None))  # type: ignore[type-abstract]
    return dict(sorted(kinds.items(), key=lambda entry: entry[1] is not oldest))
