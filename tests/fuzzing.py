"""Coverage-guided fuzzing with atheris, which is not a dependency: `pip install atheris`.

python -m tests.fuzzing telnet|cards|world|verbs [-max_total_time=SECONDS]
"""

import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import atheris
from twisted.logger import LogLevel, globalLogPublisher

with atheris.instrument_imports(include=["mudlib", "una", "tomllib"]):
    from mudlib import Decline, Refusal, fold
    from mudlib.building import rewriting, worldfile
    from mudlib.net.telnet_codec import Decoder
    from mudlib.text.charsets import clean, decode
    from mudlib.world.model import verbs_of
    from mudlib.world.spec import WorldError
    from tests.german.test_typing import all_rules
    from tests.harness import TYPES, WANT_STATE, WANT_UTF8, Mud, pick_move, world_with
    from una import catalogue, engine
    from una.catalogue.options import forms
    from una.cli import SHIPPED_WORLD
    from una.engine.moves import LAY, THROW
    from una.german.parsing import moveparser
    from una.german.parsing.names import KEYWORDS
    from una.german.scene import Scene

RULES = all_rules()
WORDS = [
    *KEYWORDS, *sorted({kind.name for rules in RULES for kind in rules.kinds}),
    *catalogue.NAMES, *forms("classic"),
    "rot", "gelbe", "grünen", "blaues", "schwarz", "pink", "lila", "anna", "bernd", "bot", "mich",
    "tisch", "am", "raum", "hof", "norden", "der", "Ecktisch", "regeln", "optionen", "zeiten",
    "zug=1", "name", "fest", "an", "aus", "weg", "standard", "runde", "spieler", "konto", "una",
    "wirklich", "0", "1", "-1", "²", "9" * 30, "=", "/", ".", ",", "{}", "%s", "'", "ß",
]  # fmt: skip
faults = []


def words_from(source):
    return " ".join(
        source.PickValueInList(WORDS)
        if source.ConsumeIntInRange(0, 7)
        else clean(source.ConsumeUnicodeNoSurrogates(6))
        for _ in range(source.ConsumeIntInRange(0, 4))
    )


@cache
def lasting_mud():
    return Mud(Path(tempfile.mkdtemp(prefix="una-fuzz-")), world_with())


def telnet(data):
    """Packet borders never matter, and no bytes can fault a connection."""
    whole, split = Decoder(64, 32), Decoder(64, 32)
    cut = data[0] if data else 0
    assert whole.feed(data) == split.feed(data[:cut]) + split.feed(data[cut:])
    client = lasting_mud().connect()
    client.feed(data)
    client.drop()


def cards(data):
    source = atheris.FuzzedDataProvider(data)
    rules, rng = source.PickValueInList(RULES), Random(source.ConsumeIntInRange(0, 255))
    seats = rules.seats[0]
    game = engine.deal(rules, engine.shuffled_deck(rules, rng), seats, seats - 1, rng)
    scene = Scene(game, ["Anna", "Bernd", "Bot-Berta", "Clara", "Emil", "Änne"][:seats], 0)
    verb, words = source.PickValueInList([LAY, THROW]), fold(words_from(source)).split()
    words += fold(clean(decode(source.ConsumeBytes(60))[0])).split()
    with suppress(Refusal, Decline):
        move = moveparser.parse_play(scene, verb, words)
        assert (move.card or move.word) in game.state.hands[0]


def world(data):
    """A file gives a message, or a world that its own export gives again."""
    try:
        spec = worldfile.parse(data, TYPES)
    except WorldError as error:
        assert all(str(problem) for problem in error.problems)
    else:
        assert worldfile.parse(rewriting.as_text(spec.document()).encode(), TYPES) == spec


def verbs(data):
    """Any verb with any words, typed by admins during a round."""
    source = atheris.FuzzedDataProvider(data)
    rules = source.PickValueInList(RULES)
    table = f'rules = "{rules.name}"\noptions = {list(rules.options)}'
    with tempfile.TemporaryDirectory() as folder:
        mud = Mud(Path(folder), world_with(table))
        clients, rng = mud.deal(rules.seats[0]), Random(1)
        mud.db.write("UPDATE accounts SET role = 'admin'")
        known = sorted({*mud.world.verbs, *verbs_of(TYPES["una"])})
        while source.remaining_bytes():
            client = source.PickValueInList(clients)
            if source.ConsumeBool() and client.state["moves"]:
                client.do(pick_move(client.state["moves"], rng))
            else:
                client.do(f"{source.PickValueInList(known)} {words_from(source)}")
        mud.wait(70)
        mud.restart()
        mud.db.close()


SEEDS = {
    telnet: [
        WANT_STATE + WANT_UTF8 + b"\xff\xfb\x18\xff\xfa\x18\0MTTS 69\xff\xf0gast\r\nhilfe\r\0"
    ],
    cards: [b"\0rote zwei"],
    world: [
        SHIPPED_WORLD.read_bytes(),
        world_with(
            'rules = "classic"\noptions = ["ziel=9"]\ntimers = { turn = 1.5 }',
            position=("rot 5, +4 | blau 2", "rot 2", "gelb 1"),
        ).encode(),
    ],
    verbs: [Random(seed).randbytes(300) for seed in range(50)],
}


def main():
    target = {function.__name__: function for function in SEEDS}[sys.argv[1]]

    def observe(event):
        if event["log_level"] >= LogLevel.error:
            faults.append(event)

    def one_input(data):
        target(data)
        # The server only logs its exceptions.
        assert not faults, faults[0]["log_failure"].getTraceback()

    globalLogPublisher.addObserver(observe)
    corpus = Path(tempfile.mkdtemp(prefix="una-fuzz-"))
    for number, seed in enumerate(SEEDS[target]):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup(
        [sys.argv[0], f"-artifact_prefix={corpus}/", *sys.argv[2:], str(corpus)], one_input
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main()
