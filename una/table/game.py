"""The card game as the host plays it: one set of rules, the engine's moves and their German."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any, Self

from cattrs import Converter

from mudlib import Message, Offer, Player, Refusal
from mudlib.games.game import (
    TURN,
    AnyGame,
    Duration,
    Events,
    Game,
    Illegal,
    Json,
    Placed,
    Result,
    SetUp,
    Wait,
)
from mudlib.games.patience import in_words
from una import catalogue, engine
from una.bots import LEVELS
from una.engine import Move, Position, Refused, Rules
from una.engine.events import Caught
from una.german.narrating import prompts, results
from una.german.narrating.narration import Narrator
from una.german.narrating.refusals import explain
from una.german.narrating.stand import stand
from una.german.parsing import moveparser
from una.german.parsing.sayings import SAYINGS
from una.german.regel.commands import card_commands
from una.german.scene import Scene
from una.german.voice import Voice
from una.records import entries
from una.records.finding import GAME
from una.records.recorder import CardRecorder, leaving
from una.table.bots import CardBots
from una.table.config import WINDOWS, TableConfig
from una.table.positions import read_position

_converter = Converter(detailed_validation=False)


def _refuse_position(path: str, message: str) -> None:
    raise Refusal(f"Das passt nicht zur Stellung, die hier aufgebaut ist. {message}")


class CardGame(Game[engine.Game, Scene, Move]):
    sayings = SAYINGS
    levels, tallied = tuple(LEVELS), ("catches", "caught")
    records = GAME

    def __init__(self, rules: Rules, config: TableConfig | None = None) -> None:
        """`config` has what the builder adds to any rules that are chosen."""
        self.rules, self._config, scoring = rules, config or TableConfig(), rules.scoring
        self.name, self.title, self.seats = rules.name, catalogue.title(rules.name), rules.seats
        self.dealer, self.draws_seats = rules.opening.dealer, rules.opening.draws_seats
        self.minus, self.has_teams = scoring.minus, rules.has_teams
        self.why_practice = catalogue.why_practice(rules)
        own = {name: Duration(timer.seconds) for name, timer in catalogue.OWN_TIMERS.items()}
        self.timers = {TURN: Duration(rules.turn_seconds), **WINDOWS, **own}
        if scoring.match_target is not None:
            self.goal = f"bis {scoring.match_target}{' Minuspunkte' if scoring.minus else ''}"
        elif scoring.knock_out is not None:
            self.goal = "im K.-o.-System"
        if self._config.position is not None:
            self.prepared_for = len(self._config.position["hands"])

    def _position(self) -> Position | None:
        prepared = self._config.position
        return None if prepared is None else read_position(self.rules, prepared, _refuse_position)

    # Rules

    def set_up(self, set_up: SetUp) -> tuple[engine.Game, Events]:
        state = entries.dealt(self.rules, self.record_head(set_up), set_up.chance)
        return state, state.events

    def moves(self, state: engine.Game, place: int) -> Sequence[Move]:
        return engine.legal_moves(state, place)

    def apply(self, state: engine.Game, place: int, move: Move) -> Events:
        try:
            return engine.apply(state, place, move)
        except Refused as refused:
            raise Illegal(refused) from None

    def awaited(self, state: engine.Game) -> Sequence[Wait]:
        return engine.awaited(state)

    def result(self, state: engine.Game) -> Result | None:
        if (result := state.state.result) is None:
            return None
        return Result(result.winners, result.points, state.state.cut_short)

    def places_in(self, state: engine.Game) -> Sequence[int]:
        return state.seats_in()

    def leave(self, state: engine.Game, place: int, *, kicked: bool) -> Events:
        return engine.apply(state, place, leaving(kicked=kicked))

    def expire(self, state: engine.Game, wait: Wait) -> Events:
        return engine.expire(state, wait.timer, wait.serial)

    def abort(self, state: engine.Game, cause: str) -> Events:
        return engine.abort(state, cause)

    def forfeit(self, state: engine.Game, place: int) -> int:
        if (booked := state.state.forfeits[place]) is not None:
            return booked
        return self.rules.scoring.forfeit or state.hand_value(place)

    def is_move(self, events: Events) -> bool:
        return any(event.is_move for event in events)

    def tallies(self, events: Events) -> Iterable[tuple[int, str]]:
        for event in events:
            if isinstance(event, Caught):
                yield from ((event.seat, "catches"), (event.target, "caught"))

    def team(self, place: int, places: int) -> Sequence[int]:
        return self.rules.team(place, places)

    def knocked_out(self, state: engine.Game) -> Sequence[int]:
        knock_out = self.rules.scoring.knock_out
        return () if knock_out is None else knock_out(state)

    def champions(self, points: Mapping[int, int]) -> list[int]:
        target = self.rules.scoring.match_target
        if target is None or max(points.values()) < target:
            return []
        best = (min if self.minus else max)(points.values())
        return [who for who, count in points.items() if count == best]

    def bots(self, rng: Random) -> CardBots:
        return CardBots(self, rng)

    # Storing

    @property
    def choice(self) -> Json:
        """The part of its terms that players choose."""
        return {"rules": self.name, "options": list(self.rules.options)}

    @property
    def terms(self) -> Json:
        return self.choice | {"cards": catalogue.own_cards(self.rules)}

    def variant(self, terms: Json) -> Self:
        name, options = terms["rules"], terms["options"]
        if "cards" in terms:
            # A round plays on as it was dealt, whatever has been built since.
            return type(self)(catalogue.build(name, options, terms["cards"]))
        game = type(self)(catalogue.choose(name, options, self._config.cards), self._config)
        game._position()
        return game

    def dump(self, state: engine.Game) -> Any:
        return state.state

    def load(self, stored: Any, chance: Random) -> engine.Game:
        return engine.Game(self.rules, _converter.structure(stored, engine.Round), chance)

    def record_head(self, set_up: SetUp) -> Json:
        size = set_up.wishes.get("cards", 0)
        return entries.setup(self.rules, set_up.places, set_up.dealer, size, self._position())

    def recorder(self, state: engine.Game) -> CardRecorder:
        return CardRecorder(state)

    # Views and words

    @property
    def full_title(self) -> str:
        return catalogue.full_title(self.rules)

    def view(self, state: engine.Game, names: Sequence[str], place: int | None) -> Scene:
        return Scene(state, names, place)

    def narrator(self, state: engine.Game, names: Sequence[str], events: Events) -> Narrator:
        return Narrator(self.rules, names, events)

    def stand(self, view: Scene, marks: Mapping[int, str]) -> Sequence[Message]:
        return stand(view, marks)

    def wishes(self, words: Sequence[str]) -> Json:
        usual, sizes = self.rules.opening.hand_size, self.rules.opening.hand_sizes
        if not words or " ".join(words) in map(str, (usual, *sizes)):
            return {"cards": int(words[0])} if words else {}
        if len(sizes) == 1:
            plain = Offer("Austeilen", "austeilen")
            raise Refusal(f"Hier gibt es immer {usual} Karten.", plain, lead="Tippe einfach")
        fewest = Offer(f"Mit {sizes[0]} Karten", f"austeilen {sizes[0]}")
        raise Refusal(f"Möglich sind {sizes[0]} bis {sizes[-1]} Karten.", fewest, lead="Etwa")

    def aids(self, view: Scene, *, counts: bool) -> list[Placed]:
        aids = [Placed(Offer("Die letzten Züge", "verlauf"), icon="clock")]
        if view.seat in view.view.seats_in and self.rules.helps and not counts:
            aids.append(Placed(Offer("Tipp", "tipp"), icon="info"))
        return aids

    def read(self, view: Scene, words: Sequence[str]) -> Move | None:
        return moveparser.parse_bare(view, words)

    def explain(self, view: Scene, move: Move, illegal: Illegal) -> str:
        return explain(view, move, illegal.args[0])

    def move_help(self) -> Sequence[tuple[str, str]]:
        return card_commands(self.rules)

    def timing(self, seconds: Mapping[str, float]) -> list[str]:
        calling, throwing = self.rules.calling, self.rules.throwing
        windows = {"call": "Rufen"} if calling.timed else {}
        if throwing is not None and throwing.timed:
            windows["throw_in"] = "Einwerfen"
        return [f"{in_words(seconds[timer])} zum {purpose}" for timer, purpose in windows.items()]

    def opening(self, view: Scene, player: Player) -> Sequence[Message]:
        if player.wants_pictures and view.view.turn == view.seat:
            return ()
        return [prompts.show_hand(view, player.screen)]

    def show(self, view: Scene, player: Player) -> Sequence[Message]:
        return prompts.show_cards(view, player.screen)

    def prompt(self, view: Scene, player: Player) -> Sequence[Message]:
        if view.is_race:
            return ()
        if not view.has_drawn:
            player.bell()
        return prompts.turn_prompt(view, player.screen, pictures=player.wants_pictures)

    def waiting(self, view: Scene) -> Sequence[Message]:
        return () if view.is_race or view.has_drawn else [prompts.waiting_line(view)]

    def ending(self, view: Scene, result: Result) -> Sequence[Message]:
        if result.winners:
            assert view.result is not None
            voice = Voice(self.rules, view.names, view.seat)
            return results.ending(voice, view.result, "", cut_short=result.cut_short)
        return () if result.cause else [results.STALLED]


def card_game(game: AnyGame) -> CardGame:
    """The host hands a game back without its type."""
    assert isinstance(game, CardGame)
    return game
