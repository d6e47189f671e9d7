"""The sealed shuffle, and what `una verify` and the manual's checker make of a record."""

import json
import subprocess
import sys
from collections import Counter
from copy import deepcopy
from random import Random

import pytest

from mudlib.games.records.seal import Seal, Share, Shuffles, key_of, shuffled
from tests import manual
from tests.records.playing import Round, some_rules
from una import catalogue, cli
from una.records import entries, verify

PACKS = ["swap", "mischjoker", "einwerfen"]


@pytest.fixture(scope="module")
def record():
    played = Round(catalogue.build("classic", PACKS), 4, seed=5).play().document()
    assert len(played["shuffles"]) > 2 and played["result"]["winners"]
    return played


@pytest.fixture
def run(tmp_path, capsys):
    def verified(data):
        (tmp_path / "round.json").write_bytes(data)
        code, said = cli.run(["verify", str(tmp_path / "round.json")]), capsys.readouterr()
        return code, said.out + said.err

    return verified


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path, value


def changed(record, path, value):
    part = copy = deepcopy(record)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return copy


def test_the_deal_is_even():
    """Chi-square over 24 orders has 23 degrees of freedom; 50 is passed once in a thousand."""
    rng, rounds = Random(1), 6000
    by_secret = (shuffled(key_of(Seal.drawn(rng).secret, []), 0, "abcd") for _ in range(rounds))
    by_share = (shuffled(key_of("00" * 32, [f"A: {n}"]), 0, "abcd") for n in range(rounds))
    by_number = (shuffled(b"k" * 32, n, "abcd") for n in range(rounds))
    for orders in (by_secret, by_share, by_number):
        counts = Counter(map(tuple, orders))
        assert len(counts) == 24
        assert sum((count - rounds / 24) ** 2 for count in counts.values()) / (rounds / 24) < 50


def test_every_seat_is_dealt_black_cards_equally_often():
    rng, black = Random(2), Counter()
    terms = entries.setup(catalogue.build("una"), 4, 0)
    for _ in range(400):
        game, _ = entries.deal(terms, Shuffles(Seal.drawn(rng).key))
        for seat, hand in enumerate(game.state.hands):
            black[seat] += sum(game.faces[card].colour is None for card in hand)
    mean = sum(black.values()) / 4
    assert sum((count - mean) ** 2 for count in black.values()) / mean < 16


def test_a_shuffle_counts_only_once_it_is_kept():
    seal = Seal("ab" * 32, [Share(1, "Anna", "x")])
    shuffles, orders = Shuffles(seal.key), [list(range(20)) for _ in range(3)]
    shuffles.shuffle(orders[0])
    shuffles.undo()
    shuffles.shuffle(orders[1])
    assert [made["after"] for made in shuffles.kept()] == [orders[0]] == [orders[1]]
    Shuffles(seal.key, 1).shuffle(orders[2])
    assert orders[2] == shuffled(key_of(seal.secret, ["Anna: x"]), 1, range(20))


@pytest.mark.parametrize("name", catalogue.NAMES)
def test_no_card_share_or_move_can_be_changed(name):
    """Even if the checksum is worked out anew."""
    rules, rng = some_rules(name, 1), Random(name)
    record = Round(rules, seed=1).play(40).document()
    verify.check(record)
    cards = sorted({*rules.card_names, *rules.faces})
    spots = [(path, value) for path, value in leaves(record) if value in cards]
    # A card that is named beside a move that needs none changes nothing.
    spots = [
        (path, value)
        for path, value in spots
        if path[-1] != "word" and (path[-1] != "card" or record["events"][path[1]]["kind"] == "lay")
    ]
    forged = [
        changed(record, path, rng.choice([card for card in cards if card != value]))
        for path, value in rng.sample(spots, 12)
    ]
    forged.append(changed(record, ("shares", 0), "Anna: hokuspokus"))
    forged.append(record | {"shares": record["shares"][::-1]})
    forged.append(record | {"secret": "0" + record["secret"][1:-1] + "0"})
    moves = [at for at, entry in enumerate(record["events"]) if entry["kind"] in ("lay", "draw")]
    for at in rng.sample(moves, 3):
        events, seat = record["events"], record["events"][at]["seat"]
        forged.append(changed(record, ("events", at, "seat"), (seat + 1) % len(record["players"])))
        forged.append(record | {"events": events[:at] + events[at + 1 :]})
    forged.append(changed(record, ("result", "winners"), ["Olga"]))
    for one in forged:
        with pytest.raises(verify.Mismatch):
            verify.check_play(one)


def test_whatever_is_changed_is_named_and_nothing_crashes():
    record, rng = Round(some_rules("una", 1), 3, seed=3).play(12).document(), Random(1)
    spots = [spot for spot in leaves(record) if spot[0][0] != "shuffles" or rng.random() < 0.02]
    for path, value in rng.sample(spots, 150):
        others = [None, -1, 10**30, "x", [], {"a": 1}, 0.5, "\ud800"]
        with pytest.raises(verify.Mismatch):
            forged = changed(record, path, rng.choice([o for o in others if o != value]))
            verify.check(verify.parse(json.dumps(forged).encode()))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_reads_as_editors_save_it(record, run, encoding):
    text = json.dumps(record, indent=2, ensure_ascii=False, sort_keys=True).replace("\n", "\r\n")
    code, said = run(text.replace(".0,", ",").encode(encoding))
    assert code == 0 and record["seal"] in said


def test_what_is_no_whole_record_gets_a_clear_error(record, run, monkeypatch, capsys):
    whole = json.dumps(record).encode()
    assert run(b"Una.Record " + whole + b"\n")[0] == 0
    for data, why in [
        (whole[:5000], "cut off"),
        (b"", "not a record"),
        (b"\x89PNG\xff\xfe", "not a record"),
        (b"[" * 100_000, "not a record"),
        (b"[1]", "not a record"),
        (b'{"round": 1}', "'rules' is missing"),
        (json.dumps(record | {"events": record["events"][:-1]}).encode(), "stop before"),
        (json.dumps(record | {"shares": ["(gelöscht)"]}).encode(), "erased"),
    ]:
        code, said = run(data)
        assert code == 1 and why in said
    monkeypatch.setattr(verify, "MOST_BYTES", 1000)
    assert "too large" in run(whole)[1]
    assert cli.run(["verify", "/"]) == 1 and "cannot read" in capsys.readouterr().err


def test_the_manuals_checker_accepts_a_real_round_and_no_forged_one(record, tmp_path):
    manual.follow("records.md", tmp_path)

    def checked(one):
        (tmp_path / "round.json").write_text(json.dumps(one, ensure_ascii=False), "utf-8")
        command = [sys.executable, "-I", "-S", "check.py", "round.json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, check=False).returncode

    assert checked(record) == 0
    assert checked(changed(record, ("shuffles", 2, "after", 0), "x")) == 1
    assert checked(changed(record, ("hands", "Clara", 0), "x")) == 1
    assert checked(changed(record, ("shares", 1), "3f9b")) == 1
    assert checked(record | {"seal": "0" * 64}) == 1
