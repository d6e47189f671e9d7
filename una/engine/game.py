"""A round together with its rules, and the few primitives that every effect is made of."""

from collections.abc import Callable, Iterable
from math import inf
from typing import Protocol

from una.engine.cards import Effect, Face
from una.engine.events import Drew, Event, Exhausted, Gave, Left, NewHand, Reshuffled
from una.engine.rules import Rules
from una.engine.state import Call, Question, Round, Step
from una.engine.topics import Topic

# A round that leavers end sooner is no win to speak of.
TURNS_OF_A_REAL_ROUND = 2


class Shuffler(Protocol):
    """Every chance in a round is a shuffle of cards, so that a record can account for it."""

    def shuffle(self, cards: list[str], /) -> None: ...


class Game:
    __slots__ = ("emit", "events", "faces", "rng", "rules", "state")

    def __init__(self, rules: Rules, state: Round, rng: Shuffler) -> None:
        self.rules = rules
        self.state = state
        self.rng = rng
        self.faces = rules.sides[state.side]
        self.begin_move()

    def begin_move(self) -> None:
        self.events: list[Event] = []
        self.emit = self.events.append

    def shown(self, cards: Iterable[str]) -> tuple[str, ...]:
        faces = self.faces
        return tuple([faces[card].name for card in cards])

    def turn_to_side(self, side: int) -> None:
        self.state.side = side
        self.faces = self.rules.sides[side]

    def fits(self, card: str) -> bool:
        """Whether it matches the card in force by colour or symbol, or is black."""
        face, below, colour = self.faces[card], self.faces[self.state.in_force], self.state.colour
        if colour is None or face.colour in (None, colour):
            return True
        return below.colour is not None and not face.kind.symbols.isdisjoint(below.kind.symbols)

    def looks_like(self, card: str, other: str | None) -> bool:
        """Cards with two faces are equal if the sides that show are."""
        return card == other or (
            other is not None and self.faces[card].name == self.faces[other].name
        )

    def alike(self, seat: int, card: str) -> list[str]:
        """The cards in a hand that look like this one."""
        faces, name = self.faces, self.faces[card].name
        return [held for held in self.state.hands[seat] if faces[held].name == name]

    def topic(self, question: Question) -> Topic:
        return self.rules.topics[question.topic]

    def is_in(self, seat: int) -> bool:
        return self.state.forfeits[seat] is None

    def seats_in(self) -> list[int]:
        return [seat for seat, booked in enumerate(self.state.forfeits) if booked is None]

    def holders(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.state.hands) if hand]

    def after(self, seat: int) -> int:
        """The next seat that is still in, in the direction of play."""
        state = self.state
        forfeits = state.forfeits
        while True:
            seat = (seat + state.direction) % len(forfeits)
            if forfeits[seat] is None:
                return seat

    def others(self, seat: int) -> list[int]:
        """Everyone else who is still in, starting with the next player."""
        count, direction = len(self.state.hands), self.state.direction
        ring = ((seat + direction * offset) % count for offset in range(1, count))
        return [other for other in ring if self.is_in(other)]

    def team(self, seat: int) -> tuple[int, ...]:
        return self.rules.team(seat, len(self.state.hands))

    def hand_value(self, seat: int) -> int:
        return sum(self.faces[card].kind.points for card in self.state.hands[seat])

    def do_next(self, seat: int, *effects: Effect) -> None:
        self.state.queue[:0] = [Step(effect.name, seat, effect.amount) for effect in effects]

    def put_in_force(self, card: str) -> None:
        state = self.state
        state.in_force = card
        state.previous_colour = state.colour
        state.colour = self.faces[card].colour

    def bury(self, cards: list[str]) -> None:
        self.state.discards[:0] = cards

    def take_from_pile(self) -> str | None:
        state = self.state
        if not state.draw_pile:
            self._reshuffle()
        return state.draw_pile.pop() if state.draw_pile else None

    def turn_up(self, wanted: Callable[[Face], bool]) -> tuple[list[str], Face | None]:
        """Turn cards openly until one is wanted. The caller must put them somewhere."""
        turned: list[str] = []
        while (card := self.take_from_pile()) is not None:
            turned.append(card)
            if wanted(self.faces[card]):
                return turned, self.faces[card]
        return turned, None

    def _reshuffle(self) -> None:
        state = self.state
        *pile, top = state.discards
        kept = [top]
        if top != state.in_force:
            pile.remove(state.in_force)
            kept.insert(0, state.in_force)
        if pile:
            self.rng.shuffle(pile)
            state.draw_pile, state.discards = pile, kept
            self.emit(Reshuffled())

    def draw(
        self, seat: int, count: int, cause: str, until: Callable[[str], bool] | None = None
    ) -> list[str]:
        """All drawing goes through here. With `until`, `count` more follow the wanted card."""
        state = self.state
        if not self.is_in(seat) or seat in state.finishers:
            return []
        hand, limit = state.hands[seat], self.rules.drawing.hand_limit or inf
        drawn: list[str] = []
        exhausted = False
        while (until is not None or count > 0) and len(hand) < limit:
            card = self.take_from_pile()
            if card is None:
                exhausted = True
                break
            hand.append(card)
            drawn.append(card)
            if until is None:
                count -= 1
            elif until(card):
                until = None
        if drawn:
            state.stalls = 0
            self.emit(Drew(seat, self.shown(drawn), len(drawn), cause))
            self.rules.calling.hand_changed(self, seat, laid=False)
            for mechanic in self.rules.mechanics:
                mechanic.drew(self, seat, len(drawn), cause)
        if exhausted:
            self.emit(Exhausted(seat))
        # Whoever drew along may have left this seat as the last one in, or taken it out too.
        if len(hand) >= limit and self.is_in(seat) and seat not in state.finishers:
            self.remove(seat, "limit")
        return drawn

    def give_hand(self, seat: int, hand: list[str]) -> None:
        """Replace a whole hand, telling its new owner."""
        self.state.hands[seat] = hand
        self.emit(NewHand(seat, self.shown(hand)))
        self.rules.calling.hand_changed(self, seat, laid=False)

    def pass_card(self, giver: int, taker: int, card: str, event: type[Gave] = Gave) -> None:
        self.state.hands[giver].remove(card)
        self.state.hands[taker].append(card)
        self.emit(event(giver, self.shown([card]), taker))

    def shed(self, seat: int) -> None:
        """Cards were laid from this hand, in whatever way: the one end check."""
        self.rules.calling.hand_changed(self, seat, laid=True)
        hands = self.state.hands
        if not hands[seat] and not any(hands[member] for member in self.team(seat)):
            self.state.finishers = list(self.team(seat))

    def remove(self, seat: int, cause: str) -> None:
        """Take a seat and its team out of the round, booking their hands."""
        state = self.state
        for member in sorted(self.team(seat), key=lambda member: member != seat):
            state.forfeits[member] = self.rules.scoring.forfeit or self.hand_value(member)
            self.bury(state.hands[member])
            state.hands[member] = []
            state.calls[member] = Call()
            self.emit(Left(member, cause if member == seat else "team"))
            if member == state.turn and not state.turn_over:
                state.debt = None
                state.turn_over = True
            for mechanic in self.rules.mechanics:
                mechanic.left(self, member)
        remaining = self.seats_in()
        if len(remaining) == len(self.team(seat)):
            stayed = (*remaining, *self.team(seat)) if state.turns and cause != "limit" else ()
            state.cut_short = any(state.turns[member] < TURNS_OF_A_REAL_ROUND for member in stayed)
            state.finishers = remaining
            state.question = state.debt = None
            state.queue.clear()
