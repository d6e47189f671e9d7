"""The house rules that no rulebook has, but people play at home."""

import re
from collections import Counter
from random import Random

import pytest

from mudlib import Refusal, Screen
from tests.engine import conformance, spoken
from una import catalogue, engine
from una.bots import LEVELS
from una.bots.base import DECIDE, urges
from una.engine import Move, Position, Refused, laying
from una.engine.moves import CALL, CATCH, DRAW, LAY, LEAVE
from una.german.narrating import prompts
from una.german.narrating.refusals import explain

OTHERS = "blau 1, blau 3, rot 3 | blau 4, blau 5, rot 4"


def position(name, options, hands, top, *draw):
    rules, listed = catalogue.build(name, options.split()), hands.split(" | ")
    prepared = Position(tuple(tuple(hand.split(", ")) for hand in listed), top, draw)
    return engine.deal_position(rules, prepared, rules.card_names, Random(1))


def moments(name, options, seed=0):
    """A random round, after each of its moves."""
    rules, rng = catalogue.build(name, options.split()), Random(seed)
    seats = max(rules.seats[0], 3)
    game = engine.deal(rules, engine.shuffled_deck(rules, rng), seats, 0, rng)
    while game.state.result is None:
        yield game
        conformance.step(game, rng, Counter(), thorough=False)
    yield game


def taking(option):
    return [name for name in catalogue.NAMES if not catalogue.sift(name, [option])[1]]


@pytest.mark.parametrize(
    "option",
    [
        "kontern",
        "legepflicht",
        "strafe=3",
        "schluss=zahl",
        "gleiche",
        "handlimit=20",
        "offen=2",
        "dauer=5",
        "ko",
        "losen",
        "ohnehilfe",
    ],
)
def test_each_makes_rounds_practice(option):
    assert "classic" in taking(option)
    assert all(catalogue.why_practice(catalogue.build(name, [option])) for name in taking(option))


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [
        ("classic", "ko ziel", "schließen einander aus"),
        ("classic", "strafe=0 vorrufen", "schließen einander aus"),
        ("classic", "strafe=11", "von 0 bis 10"),
        ("classic", "strafe=00", "von 0 bis 10"),
        ("classic", "karten=12 handlimit=12", "wären alle sofort raus"),
        ("party", "ko", "die letzten zwei"),
        ("speed", "gleiche", "Dort sagt der Speed"),
    ],
)
def test_what_makes_no_sense_is_refused(name, options, reason):
    with pytest.raises(Refusal, match=reason):
        catalogue.build(name, options.split())


@pytest.mark.parametrize("name", ["una", "classic"])
@pytest.mark.parametrize(
    ("card", "told", "victim"),
    [("richtungswechsel", "zurück an Anna", "Anna"), ("aussetzen", "weiter an Clara", "Clara")],
)
def test_countering(table, name, card, told, victim):
    hands = f"rot +2, gelb 1, gelb 2 | rot {card}, blau {card}, rot 3 | blau 4, blau 5"
    anna, bernd, _ = table(hands, "rot 2", rules=name, options=["kontern"])
    anna.do("lege rot +2")
    assert "hilft jetzt nicht" in bernd.do(f"lege blau {card}")
    assert told in bernd.do(f"lege rot {card}")
    assert (anna.state["turn"], anna.state["debt"]) == (victim, 2)


def test_a_countered_debt_between_two_does_not_come_back_and_cannot_be_challenged(table):
    hands = "+4, gelb 1, rot 1 | blau richtungswechsel, rot 3, rot 4"
    anna, bernd = table(hands, "rot 2", rules="classic", options=["kontern"])
    anna.do("lege +4 blau"), bernd.do("lege richtungswechsel")
    assert anna.state["moves"] == ["ziehe"]
    anna.do("ziehe")
    assert (anna.counts, anna.state["turn"]) == ([6, 2], "Bernd")


@pytest.mark.parametrize("name", taking("legepflicht"))
def test_whoever_can_lay_may_not_draw(name):
    seen = set()
    for game in moments(name, "legepflicht"):
        verbs = {move.verb for move in engine.legal_moves(game, game.state.turn)}
        assert not {LAY, DRAW} <= verbs
        seen |= verbs
    assert LAY in seen


def test_the_duty_to_lay_is_explained(table):
    anna, *_ = table(f"rot 5, gelb 1 | {OTHERS}", "rot 2", options=["legepflicht"])
    assert anna.do("ziehe").startswith("Hier gilt Legepflicht")
    assert "immer ziehen" not in anna.do("regel ziehen") and anna.counts[0] == 2


def test_a_turn_of_several_cards_that_runs_out_of_time_is_finished():
    hands = "rot 5 speed, gelb 1, gelb 2 | rot 1, rot 3, rot 4, blau 8"
    game = position("speed", "legepflicht", hands, "rot 2")
    engine.apply(game, 0, Move(LAY, "rot 5 speed"))
    engine.expire(game, "turn", game.state.serial)
    assert (game.state.turn, game.state.hands[1]) == (0, ["rot 4", "blau 8"])


@pytest.mark.parametrize("name", ["una", "classic", "darmstadt"])
@pytest.mark.parametrize("cost", [1, 10])
def test_what_a_forgotten_call_costs(table, name, cost):
    hands = "rot 5, gelb 1 | blau 1, blau 3"
    anna, bernd = table(hands, "rot 2", "gelb 7", rules=name, options=[f"strafe={cost}"])
    assert re.search("einer? (Straf)?[Kk]arte" if cost == 1 else "10 ", anna.do("regel rufen"))
    anna.do("lege rot 5")
    bernd.do(*(["ziehe"] if name == "una" else []), "ertappe anna")
    assert anna.counts[0] == 1 + cost


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_without_a_penalty_nobody_calls(name):
    for game in moments(name, "strafe=0"):
        verbs = {move.verb for seat in game.seats_in() for move in engine.legal_moves(game, seat)}
        assert not verbs & {CALL, CATCH} and {call.state for call in game.state.calls} == {"none"}


def test_a_call_out_of_habit_does_no_harm(table):
    anna, bernd = table("rot 5, gelb 1 | blau 1, blau 3", "rot 2", options=["strafe=0"])
    assert "Du legst" in anna.do("lege rot 5 una") and "nicht gerufen" in bernd.do("ertappe anna")
    assert "ertappe" not in anna.do("kommandos", "regel rufen")


@pytest.mark.parametrize(
    ("name", "options", "hand", "line", "wins"),
    [
        ("classic", "schluss=zahl", "rot aussetzen", "rot aussetzen", False),
        ("classic", "schluss=zahl", "rot 5", "rot 5", True),
        ("classic", "schluss=bunt", "rot aussetzen", "rot aussetzen", True),
        ("classic", "schluss=bunt", "farbwahl", "farbwahl", False),
        ("una", "schluss=bunt", "farbwahl, farbwahl", "zweimal farbwahl", False),
        ("darmstadt", "schluss=zahl", "rot +2, rot +2", "zweimal rot +2", False),
        ("nomercy", "schluss=zahl", "rot abwerfen, rot 1", "rot abwerfen", False),
        ("nomercy", "schluss=bunt", "rot abwerfen, rot 1", "rot abwerfen", True),
    ],
)
def test_the_last_card(table, name, options, hand, line, wins):
    anna, *_ = table(f"{hand} | {OTHERS}", "rot 2", rules=name, options=[options])
    told = anna.do(f"lege {line}")
    assert (anna.state["phase"] == "over") == wins != told.startswith("Die letzte Karte")


def test_the_last_card_cannot_be_thrown_in_either():
    game = position("una", "schluss=zahl", "rot +2, gelb 1 | blau 1, blau 3 | rot +2", "rot 2")
    engine.apply(game, 0, Move(LAY, "rot +2"))
    with pytest.raises(Refused, match="not_as_last_card"):
        engine.apply(game, 2, Move(LAY, "rot +2"))


@pytest.mark.parametrize("name", taking("schluss=zahl"))
def test_no_hand_is_emptied_with_anything_but_a_number(name):
    for seed in range(2):
        *_, game = moments(name, "schluss=zahl karten=3", seed)
        if len(game.seats_in()) > len(game.state.result.winners) > 0:
            laid = [event for event in game.events if event.kind in ("laid", "side_laid")]
            assert game.rules.faces[laid[-1].cards[0]].kind.number is not None


@pytest.mark.parametrize("level", ["normal", "stark"])
def test_bots_keep_a_card_to_go_out_with(level):
    game = position("classic", "schluss=bunt", f"farbwahl, rot 5 | {OTHERS}", "rot 2")
    bot, view = LEVELS[level](0, Random(1)), engine.view(game, 0)
    bot.observe(view, [])
    assert bot.decide(view, urges(engine.legal_moves(game, 0))[DECIDE]).card == "farbwahl"


def test_equal_numbers_go_together_and_the_last_is_on_top(table):
    hands = f"rot 5, blau 5, gelb 5, rot 1, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "rot 2", rules="classic", options=["gleiche"])
    assert "lege rot 5, gelb 5, blau 5" in anna.state["moves"]
    assert "passt nicht" in anna.do("lege blau 5, rot 5")
    assert "derselben Zahl" in anna.do("lege rot 5, blau 5, rot 1")
    assert "Du hast keine" in anna.do("lege rot 5, blau 5, blau 5") and anna.counts[0] == 5
    anna.do("lege rot 5 gelb 5 blau 5")
    assert (anna.counts[0], anna.state["top"], anna.state["turn"]) == (2, "blau 5", "Bernd")


def test_only_the_top_one_of_equal_numbers_acts(table):
    hands = f"rot 7, rot 7, blau 7, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "rot 2", rules="classic", options=["gleiche", "siebennull"])
    anna.do("lege zweimal rot 7, blau 7 clara")
    assert (anna.counts, anna.state["turn"]) == ([3, 3, 1], "Bernd")


@pytest.mark.parametrize("name", ["una", "darmstadt", "classic"])
def test_a_call_rides_on_equal_numbers(table, name):
    hands = f"rot 5, blau 5, gelb 5, gruen 5, gelb 2 | {OTHERS}"
    anna, *_ = table(hands, "rot 2", rules=name, options=["gleiche"])
    anna.do("lege rot 5, blau 5, gelb 5, gruen 5 uno")
    assert (anna.counts[0], anna.state["players"][0]["call"]) == (1, "called")


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_nobody_plays_on_at_the_hand_limit(name):
    for game in moments(name, "handlimit=10 karten=9"):
        assert game.state.question or game.state.result or max(map(len, game.state.hands)) < 10
    assert all(map(game.is_in, game.state.result.winners))


def test_the_hand_limit_is_told_and_no_mercy_keeps_one(table):
    hands = f"+4, gelb 1 | {', '.join(f'blau {n}' for n in range(7))} | rot 1, rot 3"
    anna, bernd, _ = table(hands, "rot 2", options=["handlimit=10"])
    anna.do("lege +4 rot")
    assert "Du hast 10 Karten und bist raus." in bernd.do("ziehe")
    with pytest.raises(Refusal, match="Ganz ohne geht es in No Mercy nicht"):
        catalogue.switch(catalogue.build("nomercy"), ["handlimit", "aus"])


def test_a_small_hand_lies_open_until_it_grows(table):
    hands = f"rot 5, gelb 1, gruen 8 | {OTHERS}"
    anna, bernd, clara = table(hands, "rot 2", "gelb 7", options=["offen=2"])
    assert "offen:" not in bernd.do("stand")
    assert "Deine Hand liegt offen." in anna.do("lege rot 5")
    assert "Bei Anna liegt offen: gelbe 1, grüne 8." in bernd.read()
    assert "offen: gelbe 1, grüne 8" in bernd.do("stand")
    bernd.do("lege rot 3"), clara.do("lege rot 4"), anna.do("ziehe")
    assert "gelbe" not in bernd.do("stand")


def test_an_open_hand_hides_its_backs():
    for game in moments("flip", "offen=15"):
        shown = [face for hand in engine.view(game, None).open_hands for face in hand or ()]
        assert set(shown) <= {face.name for face in game.faces.values()}


def ring_the_bell(game):
    while wait := next((wait for wait in engine.awaited(game) if wait.seconds), None):
        engine.expire(game, wait.timer, wait.serial)


@pytest.mark.parametrize(
    ("first", "third", "winners"),
    [("gelb 9", "gruen 8", [2]), ("gelb 8", "gruen 8", [0, 2]), ("gelb 8", "gelb 1, gelb 7", [0])],
)
def test_when_time_is_up_all_play_once_more_and_the_fewest_points_win(first, third, winners):
    hands = f"rot 5, {first} | rot 3, +4 | rot 4, {third}"
    game = position("classic", "dauer=3", hands, "rot 2")
    ring_the_bell(game)
    for seat, card in enumerate(("rot 5", "rot 3", "rot 4")):
        assert game.state.result is None
        engine.apply(game, seat, Move(LAY, card))
    assert game.state.result.winners == winners and game.state.result.points[1] == 50


def test_a_debt_is_paid_before_the_hands_are_counted():
    game = position("una", "dauer=1", "rot 5, gelb 1 | rot +2, gelb 9", "rot 2", "+4", "+4")
    ring_the_bell(game)
    engine.apply(game, 0, Move(LAY, "rot 5")), engine.apply(game, 1, Move(LAY, "rot +2"))
    engine.apply(game, 0, Move(DRAW))
    assert game.state.result.points == [141, None]


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_round_ends_soon_after_its_time(name):
    for count, game in enumerate(moments(name, "dauer=1 karten=15")):
        if count == 5:
            ring_the_bell(game)
    assert count < 120 and game.state.result.winners


@pytest.mark.parametrize(
    ("others", "leaver", "out"),
    [
        ("blau 1 | +4 | blau 9", None, [2]),
        ("blau 9 | gelb 9 | blau 1", None, [1, 2]),
        ("blau 1 | +4 | blau 9", 1, [1]),
    ],
)
def test_who_drops_out_of_a_knock_out_match(others, leaver, out):
    game = position("classic", "ko", f"rot 5 | {others}", "rot 2")
    if leaver:
        engine.apply(game, leaver, Move(LEAVE))
    engine.apply(game, 0, Move(LAY, "rot 5"))
    assert game.rules.scoring.knock_out(game) == out


def all_that_is_read(game, seat):
    scene = spoken.scene_of(game, seat)
    screens = (Screen(), Screen(graphics=False), Screen(brief=True), Screen(width=30))
    messages = [prompts.turn_sentence(scene)]
    for screen in screens:
        messages += prompts.show_cards(scene, screen)
        messages += prompts.turn_prompt(scene, screen)
    messages.append(explain(scene, Move(DRAW), Refused(engine.Why.NO_DARE)))
    return repr(messages)


@pytest.mark.parametrize("name", ["una", "darmstadt", "classic", "flex", "speed"])
def test_without_help_the_text_is_the_same_whatever_fits(name, monkeypatch):
    differed = False
    for _, game in zip(range(25), moments(name, "ohnehilfe"), strict=False):
        seat = game.state.turn
        if game.state.question is None and game.state.result is None:
            read, fitting = all_that_is_read(game, seat), laying.playable(game, seat)
            with monkeypatch.context() as patched:
                other = [card for card in game.state.hands[seat] if card not in fitting]
                patched.setattr(laying, "playable", lambda *_, other=other: other)
                assert all_that_is_read(game, seat) == read
            differed |= bool(fitting)
    assert differed


def test_without_help_asking_does_not_help_either(table):
    hands = f"rot 5, blau 5, gelb 1 | {OTHERS}"
    anna, *_ = table(hands, "rot 2", options=["ohnehilfe"])
    assert "ohne Hilfe" in anna.do("tipp") and "ohne Hilfe" in anna.do("passend")
    assert "rote 5 oder blaue 5" in anna.do("lege 5")
    assert "rot 5" not in anna.do("lege gelb 1", "lege quatsch").replace("etwa: lege rot 5", "")
    assert "Du legst" in anna.do("lege rot 5")


def test_options_are_grouped(mud):
    anna, _ = mud.seat(2)
    listed = anna.do("option", "")
    assert re.search("Legen: .*gleiche.* Ziehen und Strafen: .*kontern.* Rufen: .*strafe=2", listed)
    assert "dauer=N aus*" in listed and "option gnadenlos" in listed


def test_a_named_set_replaces_all_options(mud):
    anna, _ = mud.seat(2)
    anna.do("variante classic", "option swap")
    assert "auf „Wie daheim“ um" in anna.do("option Wie daheim")
    assert anna.state["options"] == ["stapeln=gleich", "gleiche", "schluss=bunt", "vorrufen"]
    assert "So wird schon gespielt" in anna.do("option daheim")
    anna.do("option anleitung")
    assert anna.state["options"] == []


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_every_named_set_can_be_chosen_in_every_rule_set(name):
    plain = catalogue.build(name)
    for named in catalogue.option_sets(plain)[1:]:
        rules = catalogue.switch(plain, named.line.split()[1:]).rules
        assert [each.name for each in catalogue.option_sets(rules) if each.on] == [named.name]
