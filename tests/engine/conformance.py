"""Random play with leaving and time-outs, checking after every move what must always hold.

python -m tests.engine.conformance ROUNDS [RULES ...]
"""

import re
import sys
from collections import Counter
from functools import cache
from random import Random

import orjson

from mudlib import Refusal
from tests.engine import spoken
from una import catalogue, engine
from una.bots import LEVELS
from una.bots.base import DECIDE, urges
from una.bots.simulation import simulate
from una.catalogue.card_effects import PARTS
from una.catalogue.options import forms
from una.engine import Move, Refused
from una.engine.moves import ANSWER, CALL, CATCH, CHALLENGE, DRAW, LAY, LEAVE, PASS, THROW
from una.table.game import CardGame

MOST_MOVES = 20_000
# Events whose cards lie face up on the table.
FACE_UP = {
    "opened",
    "laid",
    "flipped",
    "discarded",
    "turned_up",
    "side_opened",
    "side_laid",
    "laid_open",
}
ANY_GAME = CardGame(catalogue.build(catalogue.DEFAULT))


def saved(game):
    card_game = CardGame(game.rules)
    return orjson.dumps([card_game.terms, card_game.dump(game)])


def loaded(text, rng):
    terms, state = orjson.loads(text)
    return ANY_GAME.variant(terms).load(state, rng)


@cache
def _whole_deck(rules):
    return sorted(rules.card_names)


def check_cards(game):
    state = game.state
    cards = [*state.draw_pile, *state.discards]
    for mechanic in game.rules.mechanics:
        cards += mechanic.held_cards(state)
    for hand in state.hands:
        cards += hand
    assert sorted(cards) == _whole_deck(game.rules)


def check_events(events, seats):
    for event in events:
        if not getattr(event, "cards", ()) or event.kind in FACE_UP:
            continue
        allowed = {event.challenger} if event.kind == "revealed" else {event.seat}
        if event.kind in ("gave", "robbed"):
            allowed.add(event.taker)
        for seat in (None, *range(seats)):
            assert seat in allowed or not event.seen_by(seat).cards, event


def check_nothing_shows(game, twin, seat, rng):
    """With all that the seat cannot see dealt afresh, it must see the same."""
    state = twin.state
    others = [hand for other, hand in enumerate(state.hands) if other != seat]
    hidden = [state.draw_pile, *(hand for hand in others if len(hand) > game.rules.open_hands)]
    pool = [card for pile in hidden for card in pile]
    rng.shuffle(pool)
    for pile in hidden:
        pile[:] = [pool.pop() for _ in pile]
    if state.debt is not None and state.debt.dare is not None:
        state.debt.dare.dishonest ^= True
    assert engine.view(twin, seat) == engine.view(game, seat)
    assert seat is None or engine.legal_moves(twin, seat) == engine.legal_moves(game, seat)


def any_move(game, seat, rng):
    state = game.state
    card = rng.choice(state.hands[seat] or game.rules.card_names)
    verb = rng.choice(
        [LAY, LAY, THROW, DRAW, PASS, ANSWER, CALL, CATCH, CHALLENGE, "slap", "feint"]
    )
    word = rng.choice([card, "rot", "pink", "nobody", str(rng.randrange(len(state.hands)))])
    copies = rng.choice([2, 2, 3]) if rng.random() < 0.15 else 1
    alternative, call = (rng.random() < 0.15 for _ in range(2))
    move = Move(verb, card, copies, alternative, word, rng.randrange(len(state.hands)), call=call)
    if verb == LAY and game.rules.together is not None and rng.random() < 0.4:
        return move._replace(then=(Move(LAY, rng.choice(state.hands[seat] or [card])),))
    return move


def is_listed(move, listed):
    if move.then:
        # Only the longest runs are listed.
        return any(
            m.card == move.card and not Counter(move.cards) - Counter(m.cards) for m in listed
        )
    if move.verb == LAY:
        return any(m[1:4] == move[1:4] for m in listed)
    if move.verb == ANSWER:
        return Move(ANSWER, word=move.word) in listed
    verbs = {other.verb for other in listed}
    # The others may be accepted as a mistake that costs something.
    return move.verb not in (DRAW, PASS, CALL, CHALLENGE) or move.call or move.verb in verbs


def step(game, rng, tally, thorough):
    """Make one random move, checked, and return its events."""
    luck, seats_in = rng.random(), game.seats_in()
    before = saved(game) if thorough or luck < 0.2 else None
    waits = engine.awaited(game)
    listed = {seat: engine.legal_moves(game, seat) for seat in seats_in}
    assert waits[0].seats and all(DECIDE in urges(listed[seat]) for seat in waits[0].seats)
    if luck < 0.002:
        tally["left"] += 1
        return engine.apply(game, rng.choice(seats_in), Move(LEAVE))
    if luck < 0.04:
        tally["expired"] += 1
        wait = rng.choice(waits)
        return engine.expire(game, wait.timer, wait.serial)
    if luck < 0.2:
        seat = rng.choice(seats_in)
        move = any_move(game, seat, rng)
        try:
            events = engine.apply(game, seat, move)
        except Refused as refused:
            spoken.check_refusal(game, seat, move, refused)
            tally["refused"] += 1
            assert saved(game) == before, move
            return []
        assert is_listed(move, listed[seat]), move
        return events
    seat = rng.choice([seat for seat in seats_in if listed[seat]])
    eager = [move for move in listed[seat] if move.verb not in (DRAW, PASS)]
    events = engine.apply(game, seat, rng.choice(eager if eager and luck < 0.97 else listed[seat]))
    assert before is None or saved(game) != before
    return events


def play_round(rules, seats, seed, tally, look_every=1):
    """`look_every` thins out the costly checks, those that copy the whole state."""
    rng = Random(seed)
    game = engine.deal(rules, engine.shuffled_deck(rules, rng), seats, rng.randrange(seats), rng)
    events = game.events
    for count in range(MOST_MOVES):
        check_cards(game)
        check_events(events, seats)
        tally.update(event.kind for event in events)
        if count % max(look_every, 7) == 0:
            spoken.check_moment(game, events, rng)
        if count % look_every == 0:
            text = saved(game)
            if game.state.result is None:
                check_nothing_shows(game, loaded(text, rng), rng.choice([None, *range(seats)]), rng)
            restored = loaded(text, rng)
            assert restored.state == game.state
            game = restored
        if game.state.result is not None:
            check_result(game, events)
            tally["moves"] += count
            tally["unscored"] += not game.state.result.winners
            return
        events = step(game, rng, tally, count % look_every == 0)
    raise AssertionError(f"{rules.name} {rules.options} with seed {seed} does not end")


def check_result(game, events):
    result, hands = game.state.result, game.state.hands
    assert engine.awaited(game) == []
    if result.winners:
        assert all({*game.team(seat)} <= {*result.winners} for seat in result.winners)
        if not any(event.kind == "time_is_up" for event in events):
            assert result.winners == list(game.team(result.winners[0]))
            assert result.winners == game.seats_in() or not any(hands[s] for s in result.winners)
        for seat, points in enumerate(result.points):
            assert points is None if seat in result.winners else points >= 0


def some_options(name, rng):
    options = [option for option in forms(name) if rng.random() < 0.3]
    rng.shuffle(options)
    return [catalogue.spelt(*item) for item in catalogue.sift(name, options)[0].items()]


def some_cards(rng):
    """Some are too harsh to be accepted."""
    names = rng.sample(["die Lokalrunde", "der letzte Schluck", "das Lokalverbot", "der Bote"], 2)
    taken_out = [{"name": name, "copies": 0} for name in ("+4", "rot 1", "aussetzen")]
    return rng.sample(taken_out, rng.randint(0, 2)) + [
        {
            "name": name,
            "colour": rng.choice(["schwarz", "bunt", "gelb"]),
            "copies": rng.randint(1, 2),
            "effects": [
                effect.replace("N", str(rng.randint(1, 2)))
                for effect in rng.choices(list(PARTS), k=rng.randint(0, 3))
            ],
        }
        for name in names
    ]


def some_rules(name, rng, *, with_cards):
    """The first made-up ones that are not refused."""
    while True:
        try:
            cards = some_cards(rng) if with_cards else ()
            return catalogue.choose(name, some_options(name, rng), cards)
        except Refusal as refusal:
            assert re.search("kein Ende|verträgt sich nicht", str(refusal))


def check_rules(rules, seats, seed, look_every=1):
    """One round at random, one among bots, and all that is said about the rules."""
    tally = Counter()
    spoken.check_rules(rules)
    play_round(rules, seats, seed, tally, look_every)
    assert tally["ended"] == 1
    levels = [list(LEVELS)[seat % len(LEVELS)] for seat in range(seats)]
    played = next(simulate(rules, levels, 1, Random(seed)))
    assert played.moves < MOST_MOVES
    return tally


def soak(name, rounds):
    rng, tally = Random(name), Counter()
    for seed in range(rounds):
        rules = some_rules(name, rng, with_cards=seed % 2)
        tally += check_rules(rules, rng.choice(rules.seats), seed, look_every=20)
    print(
        name,
        rounds,
        {key: tally[key] for key in ("moves", "left", "expired", "refused", "unscored")},
    )


if __name__ == "__main__":
    for name in sys.argv[2:] or catalogue.NAMES:
        soak(name, int(sys.argv[1]))
