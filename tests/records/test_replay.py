"""Over random play: a replay shows what happened, and a running round gives nothing away."""

import pytest

from tests.engine.spoken import check_text
from tests.records.playing import Round, some_rules
from una import catalogue, engine
from una.engine import Move, Position, applying
from una.german.narrating.narration import sentence
from una.german.voice import Voice
from una.records import history, verify
from una.records.pictures import hands_in
from una.records.replay import Replay
from una.table import page_records

SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 12))]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", catalogue.NAMES)
def test_a_replay_shows_every_moment_and_ends_in_the_result(name, seed, monkeypatch):
    played = Round(some_rules(name, seed), seed=seed)
    game, moments = played.game, {}

    def watch():
        view = engine.view(game, None)
        count = sum(e["kind"] != "shuffle" for e in played.shelf.records.entries(played.number))
        moments[count - 1] = ([hand[:] for hand in game.state.hands], view)

    watch()
    played.play(120 if seed < 2 else 400, watch).shelf.settle()
    record = played.document()
    verify.check(record)
    monkeypatch.setattr(applying, "_make", None)
    replay = Replay(record)
    for at, step in enumerate(replay.steps):
        check_text(replay.moment(at))
        if step.place in moments:
            hands, view = moments[step.place]
            assert hands_in(step.shown) == hands
            assert replay.scene(at).view._replace(question=None) == view._replace(question=None)
    result, names = game.state.result, record["players"]
    assert hands_in(replay.steps[-1].shown) == game.state.hands
    assert record["result"]["winners"] == [names[seat] for seat in result.winners]
    ending = str(replay.lines(replay.last)[-1])
    assert all(name in ending for name in record["result"]["winners"])
    assert all(f"{name} ({n})" in ending for name, n in record["result"]["points"].items()) or (
        "ohne Wertung" in ending
    )


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_the_history_holds_only_what_the_seat_was_told(name):
    played = Round(some_rules(name, 4), seed=4)
    game, events = played.game, []

    def watch():
        if not events or game.events is not events[-1]:
            events.append(game.events)

    watch()
    played.play(60, watch)
    names = played.document()["players"]
    for seat in (None, 0, 1):
        voices = [Voice(game.rules, names, listener) for listener in (seat, None)]
        told = {str(sentence(v, e)) for v in voices for batch in events for e in batch}
        lines = history.last_lines(played.shelf.records, played.number, seat, 999)
        assert len(lines) > 10
        assert all(str(line) in told or str(line).endswith(" ab.") for line in lines)
        assert history.last_lines(played.shelf.records, played.number, seat, 7) == lines[-7:]


def test_a_feint_looks_real_while_the_round_runs_and_is_named_afterwards():
    hands = (("rot 9", "gelb 1", "gelb 2"), ("blau 1", "blau 2"), ("blau 3", "blau 4"))
    real, feigned = (Round(catalogue.build("una"), position=Position(hands, "rot 2")) for _ in "12")
    real.move(0, Move("lay", "rot 9"))
    feigned.move(0, Move("feint", "rot 9"))
    seen = [history.last_lines(one.shelf.records, one.number, 1, 9) for one in (real, feigned)]
    assert seen[0] == seen[1] and seen[0][-1] == "Anna legt eine rote 9 ab."
    assert Replay(feigned.play(0).document()).lines(1) == ["Anna täuscht eine rote 9 vor."]


def test_a_replay_shows_a_debt_of_unknown_size_as_the_table_did():
    rules = catalogue.build("flip")

    def card(side, kind):
        return next(name for name, face in rules.sides[side].items() if face.kind.name == kind)

    flip, until = card(0, "flip"), card(1, "ziehen bis farbe")
    spare = [name for name, face in rules.sides[0].items() if face.kind.number is not None]
    spare = [name for name in spare if name != until and rules.sides[1][name].colour]
    top = next(name for name in spare if rules.sides[0][name].colour == rules.sides[0][flip].colour)
    hands = ((flip, *spare[-2:]), (until, *spare[-4:-2]))
    played = Round(rules, position=Position(hands, top))
    played.move(0, Move("lay", flip))
    played.move(1, Move("lay", until, riders=("pink",)))
    assert played.game.state.debt.until_colour
    assert page_records._step(Replay(played.play(0).document()), 2)["table"]["debt"] == "+?"
