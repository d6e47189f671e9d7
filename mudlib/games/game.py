"""What a game is: one value with all its rules and words. The host knows nothing else of it.

A game sees *places*, numbered in playing order, and never a person, a link or a clock. Its state
`S` is changed in place. `V` is what one place, or an onlooker, sees of it, and `M` is a move.
Events are the game's own; the host only hands them back to be told.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypeVar, cast

from mudlib.games.records.recording import Recorder
from mudlib.text.charsets import fold
from mudlib.text.german import counted, listing
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message
from mudlib.world.faults import Refusal
from mudlib.world.model import Player

S = TypeVar("S")
V = TypeVar("V")
M = TypeVar("M")
Json = dict[str, Any]
Events = Sequence[Any]
Span = tuple[float, float]

TURN = "turn"
DEFAULT_LEVEL = "normal"


class Illegal(Exception):
    """A move that the rules refuse. Nothing has changed."""


class Duration(NamedTuple):
    seconds: float
    # How many times as long it is at the slow tempo.
    stretch: float = 2


class Wait(Protocol):
    """Something that a timer may end."""

    @property
    def timer(self) -> str:
        """One of the game's `timers`. Any other name waits for ever."""

    @property
    def serial(self) -> int:
        """Tells this wait from the last one with that timer."""

    @property
    def seats(self) -> tuple[int, ...]: ...

    @property
    def silent(self) -> bool:
        """Its timer runs, but nobody is shown it."""

    @property
    def seconds(self) -> float | None:
        """If set, how long it lasts at any tempo."""


class Turn(NamedTuple):
    """The plainest wait."""

    serial: int
    seats: tuple[int, ...]
    timer: str = TURN
    silent: bool = False
    seconds: float | None = None


@dataclass
class Result:
    # Nobody, if the round is not scored.
    winners: list[int]
    # By place, what each loser yields to the winners. None for all who have not lost.
    points: list[int | None]
    # Leavers ended it before it had really begun.
    cut_short: bool = False
    # Why the host has ended it.
    cause: str = ""


class SetUp(NamedTuple):
    places: int
    dealer: int
    chance: Random
    # What was asked for with the deal.
    wishes: Json


class Sight(NamedTuple):
    """The view of a game that hides nothing."""

    state: Any
    names: Sequence[str]
    place: int | None


class Narrator(Protocol):
    def lines(self, listener: int | None, /, *, brief: bool = False) -> list[Message]: ...


class Narration(NamedTuple):
    """The same sentences for everyone."""

    sentences: Sequence[Message]

    def lines(self, listener: int | None, /, *, brief: bool = False) -> list[Message]:
        return list(self.sentences)


class Pace(NamedTuple):
    seconds: Mapping[str, float]
    slow: bool


class Feint(NamedTuple):
    """A bot's move that is told only by an emote, as if it had played `claim`."""

    move: Any
    claim: Any
    # What follows the bot's name.
    emote: str


class Bots(Generic[S, M]):
    """All the bots of one round. These pick any move when play waits for them."""

    def __init__(self, game: "Game[S, Any, M]", rng: Random) -> None:
        self.game, self.rng = game, rng
        # By place, the bots that play under their own name, which a stand-in does not.
        self.names: Mapping[int, str] = {}

    def observe(self, state: S, levels: Mapping[int, str], events: Events) -> None:
        """`levels` has the places that bots play now."""

    def chances(
        self, state: S, levels: Mapping[int, str], waits: Sequence[Wait], pace: Pace
    ) -> Mapping[tuple[int, Hashable], Span]:
        """By place and occasion, after how long a bot acts. Each chance is weighed only once."""
        delay = min(1.2, pace.seconds[TURN] / 3)
        places = levels.keys() & waits[0].seats
        return {(place, waits[0].serial): (delay, 2 * delay) for place in places}

    def act(self, state: S, place: int, occasion: Any) -> M | Feint | None:
        return self.rng.choice(self.game.moves(state, place))

    def remark(self, state: S, events: Events) -> tuple[int, str] | None:
        """Which of `names` says what about these events, which may have ended the round."""
        return None


class Placed(NamedTuple):
    """An offer, and where and how the page shows it."""

    offer: Offer
    place: Literal["main", "notice", "seat", "bots", "menu", "leave"] = "menu"
    # The seat that it belongs to.
    about: int = 0
    confirm: str = ""
    icon: str = ""


class Game(ABC, Generic[S, V, M]):
    """Only the abstract methods are needed. The others suit a simple game that hides nothing."""

    # The name is that of its leaderboard.
    name: str
    title: str
    seats: Sequence[int] = range(2, 7)
    timers: Mapping[str, Duration] = {TURN: Duration(60)}
    dealer: Literal["asker", "last", "rotating"] = "asker"
    # Verbs of its table, each with the pattern of the folded lines that mean it in a round.
    sayings: Mapping[str, str] = {}
    levels: Sequence[str] = (DEFAULT_LEVEL,)
    # Losers collect their points, and the fewest are best.
    minus = False
    has_teams = False
    # The names of its `tallies`.
    tallied: Sequence[str] = ()
    # The order of the seats is drawn anew for each deal.
    draws_seats = False
    # What a match is played to, as in `bis 500`. Empty where every round stands alone.
    goal = ""
    # Why rounds under these rules are only practice.
    why_practice = ""
    # If set, rounds start from a position for so many, and go on no list.
    prepared_for = 0
    # If set, its rounds are recorded under this name, and their chance is sealed: only `shuffle`.
    records = ""

    # Rules

    @abstractmethod
    def set_up(self, set_up: SetUp) -> tuple[S, Events]: ...

    @abstractmethod
    def moves(self, state: S, place: int) -> Sequence[M]: ...

    @abstractmethod
    def apply(self, state: S, place: int, move: M) -> Events:
        """May raise `Illegal`."""

    @abstractmethod
    def awaited(self, state: S) -> Sequence[Wait]:
        """First the decision that play is waiting for, then any windows that are open."""

    @abstractmethod
    def result(self, state: S) -> Result | None: ...

    @abstractmethod
    def places_in(self, state: S) -> Sequence[int]: ...

    @abstractmethod
    def leave(self, state: S, place: int, *, kicked: bool) -> Events: ...

    def expire(self, state: S, wait: Wait) -> Events:
        """Its time has run out."""
        return [e for p in wait.seats for e in self.apply(state, p, self.moves(state, p)[-1])]

    def abort(self, state: S, cause: str) -> Events:
        """The host ends the round unscored."""
        return ()

    def forfeit(self, state: S, place: int) -> int:
        """What a place yields that has left, or would if it left now."""
        return 0

    def is_move(self, events: Events) -> bool:
        """False for what a player can do at any time without bringing the round forward."""
        return True

    def tallies(self, events: Events) -> Iterable[tuple[int, str]]:
        """The places that have earned a count on the lists, and its name."""
        return ()

    def team(self, place: int, places: int) -> Sequence[int]:
        return (place,)

    def knocked_out(self, state: S) -> Sequence[int]:
        """The places that this finished round puts out of the match. The last one left wins."""
        return ()

    def champions(self, points: Mapping[int, int]) -> list[int]:
        """Who has won the match, if anyone has."""
        return []

    def bots(self, rng: Random) -> Bots[S, M]:
        return Bots(self, rng)

    # Storing

    @property
    def terms(self) -> Json:
        """All that `variant` needs to make this game again."""
        return {}

    def variant(self, terms: Json) -> Self:
        """This game under other rules. Raises `Refusal` if they do not fit it."""
        return self

    def dump(self, state: S) -> Any:
        """JSON data or dataclasses that go on changing with the state."""
        return state

    def load(self, stored: Any, chance: Random) -> S:
        return cast(S, stored)

    def record_head(self, set_up: SetUp) -> Json:
        """For a game with `records`: all that the deal depends on, but chance."""
        return self.terms

    def recorder(self, state: S) -> Recorder:
        raise NotImplementedError("a game with records needs a recorder")

    # Views and words

    def view(self, state: S, names: Sequence[str], place: int | None) -> V:
        return cast(V, Sight(state, names, place))

    @abstractmethod
    def narrator(self, state: S, names: Sequence[str], events: Events) -> Narrator: ...

    @abstractmethod
    def stand(self, view: V, marks: Mapping[int, str]) -> Sequence[Message]:
        """How the round stands. `marks` are to be shown beside the names."""

    @property
    def full_title(self) -> str:
        return self.title

    def wishes(self, words: Sequence[str]) -> Json:
        """What the words after `austeilen` ask for."""
        if words:
            raise Refusal("Hier wird immer gleich begonnen.", Offer("Austeilen", "austeilen"))
        return {}

    def offers(self, view: V) -> list[tuple[Offer, M]]:
        """Each move of the viewer. Here a move is its own line."""
        state, _, place = cast(Sight, view)
        moves = () if place is None else self.moves(state, place)
        return [(Offer(str(move).capitalize(), str(move)), move) for move in moves]

    def aids(self, view: V, *, counts: bool) -> list[Placed]:
        """What the viewer can do in a round beside moving."""
        return []

    def read(self, view: V, words: Sequence[str]) -> M | None:
        """The move that a line means which no verb has taken."""
        line, (state, names, own) = " ".join(words), cast(Sight, view)
        for place in (own, *self.awaited(state)[0].seats):
            for offer, move in self.offers(cast(V, Sight(state, names, place))):
                if fold(offer.line) == line:
                    if place != own:
                        raise Refusal("Du bist nicht dran.")
                    return move
        return None

    def explain(self, view: V, move: M, illegal: Illegal) -> str:
        return str(illegal)

    def move_help(self) -> Sequence[tuple[str, str]]:
        """For `kommandos`: how each move is typed, and what it does."""
        return ()

    def timing(self, seconds: Mapping[str, float]) -> list[str]:
        """How long its windows last, in words."""
        return []

    def opening(self, view: V, player: Player) -> Sequence[Message]:
        """What a player is shown at the deal."""
        return ()

    def show(self, view: V, player: Player) -> Sequence[Message]:
        """What a player is shown who returns to the round."""
        offers = (offer for offer, _ in self.offers(view))
        return [*self.stand(view, {}), *filter(None, [hint("", *offers)])]

    def prompt(self, view: V, player: Player) -> Sequence[Message]:
        """For someone whom play has begun to wait for."""
        player.bell()
        return [hint("Du bist dran.", *(offer for offer, _ in self.offers(view)))]

    def waiting(self, view: V) -> Sequence[Message]:
        """For everyone else at that moment, from an onlooker's view."""
        state, names, _ = cast(Sight, view)
        return [f"{names[place]} ist dran." for place in self.awaited(state)[0].seats]

    def ending(self, view: V, result: Result) -> Sequence[Message]:
        """Who has won, or why the game itself has ended the round unscored."""
        _, names, place = cast(Sight, view)
        points = counted(sum(filter(None, result.points)), "1 Punkt", "Punkte")
        winners = listing(names[winner] for winner in result.winners)
        verb = "gewinnt" if len(result.winners) == 1 else "gewinnen"
        who = "Du gewinnst" if place in result.winners else f"{winners} {verb}"
        gain = "" if result.cut_short else f" Das macht {points}!"
        return [f"{who} die Runde.{gain}"] if result.winners else []


AnyGame = Game[Any, Any, Any]
