"""What a review finds, and that it judges only by what the seat could see."""

from collections import Counter
from random import Random

import pytest

from tests.engine.spoken import check_text
from tests.harness import NAMES
from tests.records.playing import Round, some_rules
from una import catalogue, engine
from una.bots import urges
from una.engine import Move, Position
from una.german.narrating.advice import advice
from una.german.scene import Scene
from una.records import entries, history, review_words
from una.records.replay import spoken_time
from una.records.review import review
from una.records.sure_wins import copy_of, sure_win

DRAW, PASS, CALL = Move("draw"), Move("pass"), Move("call")


def lay(card):
    return Move("lay", card)


def prepared(hands, top, draw="", rules="classic", options=()):
    listed = tuple(tuple(hand.split(", ")) for hand in hands.split(" | "))
    position = Position(listed, top, tuple(filter(None, draw.split(", "))))
    return Round(catalogue.build(rules, options), position=position)


def said(played, seat=0, in_person=True):
    record = played.play(0).document()
    found = review(record, seat, [in_person] * len(record["events"]))
    return [review_words.told(finding, record["players"]) for finding in found]


def test_a_forgotten_call_is_named_but_not_a_stand_ins():
    played = prepared("rot 5, gelb 1 | blau 1, blau 2", "rot 2")
    played.move(0, lay("rot 5"))
    played.move(1, Move("catch", target=0))
    assert said(played) == ["Du hast nicht rechtzeitig UNO gerufen, und Bernd hat Dich ertappt."]
    assert said(played, 1) == said(played, in_person=False) == []


@pytest.mark.parametrize(("seconds", "missed"), [(3, True), (0.5, False)])
def test_a_catch_is_missed_only_if_there_was_time(seconds, missed):
    played = prepared("rot 5, gelb 1 | blau 1, blau 2", "rot 2")
    played.move(0, lay("rot 5"))
    played.move(0, CALL, seconds)
    expected = "Anna hatte nur noch eine Karte und nicht UNO gerufen. Zum Ertappen hattest Du 3 "
    assert said(played, 1) == [f"{expected}Sekunden Zeit."] * missed


def test_a_missed_throw_in():
    hands = "rot 5, gelb 1, gelb 2 | rot 1, blau 2, blau 3 | rot 5, blau 4, blau 5"
    played = prepared(hands, "rot 2", rules="una")
    played.move(0, lay("rot 5"))
    played.move(1, lay("rot 1"), 4)
    assert said(played, 2) == [
        "Du hättest die rote 5 einwerfen können und hattest dafür 4 Sekunden Zeit."
    ]


@pytest.mark.parametrize("first", ["rot 5", "rot aussetzen"])
def test_a_sure_win_is_named_only_if_it_was_let_go(first):
    played = prepared("rot 5, rot aussetzen | blau 1, blau 2", "rot 2")
    played.move(0, lay(first)._replace(call=True))
    if first == "rot 5":
        assert said(played)[0].endswith("Du legst erst das rote Aussetzen, dann die rote 5.")
    else:
        played.move(0, lay("rot 5"))
        assert said(played) == []


def test_no_win_is_sure_while_an_unseen_twin_could_be_thrown_in():
    played = prepared("rot 5, rot aussetzen | blau 1, blau 2", "rot 2", options=["einwerfen"])
    assert sure_win(played.game, 0) is None


def bernd_lacks_green():
    played = prepared(
        "gruen 1, gruen 2, gruen 7, gelb 2, gelb 8, gelb 6 | blau 3, blau 4, blau 5, rot 4",
        "gruen 9",
        "rot 3, blau 6",
    )
    for card in ("gruen 1", "gruen 2"):
        played.move(0, lay(card))
        played.move(1, DRAW)
        if played.game.state.turn == 1:
            played.move(1, PASS)
    return played


def test_another_move_comes_with_its_reason_and_is_called_no_mistake():
    played = bernd_lacks_green()
    played.move(0, lay("gelb 2"))
    assert said(played) == [
        "Ansichtssache: Ein starker Bot hätte die grüne 7 gelegt. Bernd hatte auf Grün zweimal "
        "gezogen."
    ]


def tip(played, seat):
    scene = Scene(played.game, NAMES[: len(played.game.state.hands)], seat)
    bot = history.adviser(played.shelf.records, played.number, scene.view)
    return advice(scene, *bot.counsel(scene.view, urges(scene.moves)))


def test_a_tip_remembers_the_round():
    assert tip(bernd_lacks_green(), 0) == "Tipp: lege grün 7. Bernd hat auf Grün zweimal gezogen."
    nothing = prepared("blau 1, blau 3 | rot 1, rot 3", "rot 2")
    assert tip(nothing, 0) == "Tipp: ziehe. Keine Deiner Karten passt."


def test_what_the_seat_could_not_see_changes_no_review():
    reviews = []
    for others in ("blau 3, blau 4, blau 5, rot 4", "gruen 3, +4, gelb 5, gruen 4"):
        played = prepared(f"gruen 1, gruen 7, gelb 1, gelb 8 | {others}", "gruen 9", "rot 3")
        played.move(0, lay("gruen 1"))
        played.move(1, DRAW)
        if played.game.state.turn == 1:
            played.move(1, PASS)
        played.move(0, lay("gelb 1"))
        reviews.append(said(played))
    assert reviews[0] == reviews[1] != []


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_sure_win_holds_however_the_hidden_cards_lie(name):
    rules, rng, found = some_rules(name, 0), Random(name), Counter()
    for seed in range(25):
        deck, seats = rng.sample(rules.card_names, 20), rules.seats[0]
        # Cards of one colour, so that there is often a way to lay them all.
        colour = rules.sides[0][deck[0]].colour
        alike = [card for card in rules.card_names if rules.sides[0][card].colour == colour]
        top, *own = rng.sample(alike, rng.randint(2, 3))
        deck = [card for card in deck if card not in (top, *own)]
        hands = (tuple(own), *(tuple(deck[2 * at :][:2]) for at in range(seats - 1)))
        terms = entries.setup(rules, seats, 0, 0, Position(hands, top))
        game, _ = entries.deal(terms, Random(seed))
        twin = copy_of(game)
        piles = [twin.state.draw_pile, *twin.state.hands[1:]]
        pool = rng.sample([card for pile in piles for card in pile], sum(map(len, piles)))
        for pile in piles:
            pile[:] = [pool.pop() for _ in pile]
        line = sure_win(game, 0)
        assert line == sure_win(twin, 0)
        for move in line or ():
            assert engine.awaited(twin)[0].seats == (0,)
            engine.apply(twin, 0, move)
        assert line is None or not twin.state.hands[0]
        found[line is not None] += 1
    assert found[False] and (found[True] or rules.has_teams)


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_review_of_random_play_reads_well(name):
    played = Round(some_rules(name, 3), seed=3).play(80)
    lines = said(played)
    check_text(lines)
    assert len(lines) <= 3


def test_a_slip_is_named_twice_where_there_is_room():
    played = prepared(
        "rot 5, rot 6 | blau 1, blau 2, blau 3", "rot 2", "rot 7, rot 8, gelb 9, gelb 8, gelb 4"
    )
    played.move(0, lay("rot 5"))
    played.move(1, Move("catch", target=0))
    while len(played.game.state.hands[0]) > 1:
        seat = played.game.state.turn
        lays = [m for m in engine.legal_moves(played.game, seat) if m.verb == "lay" and not seat]
        may_pass = PASS in engine.legal_moves(played.game, seat)
        played.move(seat, lays[0] if lays else PASS if may_pass else DRAW)
    played.move(1, Move("catch", target=0))
    assert sum("hat Dich ertappt" in moment for moment in said(played)) == 2


@pytest.mark.parametrize(("held", "advised"), [(2, "ziehe. Zum Anfechten"), (8, "anfechten. ")])
def test_a_challenge_is_advised_only_against_a_large_hand(held, advised):
    others = ", ".join(f"blau {number + 1}" for number in range(held))
    played = prepared(f"+4, {others} | gelb 1, gelb 2", "rot 2")
    played.move(0, lay("+4"))
    played.move(0, Move("answer", word="blau"))
    assert tip(played, 1).startswith(f"Tipp: {advised}")


def test_tenths_are_spoken_only_in_short_times():
    assert [spoken_time(seconds) for seconds in (1, 39.7, 59.97, 219.7)] == [
        "1 Sekunde", "39,7 Sekunden", "1 Minute", "3 Minuten und 40 Sekunden",
    ]  # fmt: skip
