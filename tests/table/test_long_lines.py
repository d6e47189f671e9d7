"""No verb's cost grows faster than its line, with function calls standing for cost."""

import pytest

from mudlib.world.model import verbs_of
from tests.harness import CALL_SECONDS, TYPES, counting, world_with

SHORT, LONG = 500, 2000
# Four times the line may cost four times as much, and a little more for its other words.
MOST_GROWTH = 6
MOST_CALLS = 200_000
# Each is its first words repeated, and then its second.
FILLINGS = [
    ("am", "1"),
    *(
        pytest.param(filling, marks=pytest.mark.full)
        for filling in [
            ("1", "am"),
            ("rot 5,", "und"),
            ("die", "tisch"),
            ("bernd mit", "an anna"),
            ("a", "ä"),
        ]
    ),
]
MORE_TABLES = '[[rooms.stube.objects]]\ntype = "una"\n' * 2


def line(verb, filling, size):
    halves = (f"{words} " * (size // 2 // len(f"{words} ".encode())) for words in filling)
    return f"{verb} {''.join(halves)}"


def calls(client, text):
    clock = client.mud.clock
    before = clock.worked
    with counting(clock):
        client.feed(text.encode() + b"\r\n")
    return round((clock.worked - before) / CALL_SECONDS)


def every_verb(world):
    """One word for each, and one that is no verb."""
    verbs = [
        *world.verbs.values(),
        *(v for kind in TYPES.values() for v in verbs_of(kind).values()),
    ]
    return sorted({verb.names[0] for verb in verbs} | {"xyzzy", "rot"})


@pytest.mark.parametrize("situation", ["standing", "seated", "playing"])
@pytest.mark.parametrize("filling", FILLINGS, ids=" ".join)
def test_no_verb_grows_faster_than_its_line(open_mud, situation, filling):
    def arrange():
        mud = open_mud(world_with(more=MORE_TABLES))
        anna, bernd = mud.with_role("Anna", "admin"), mud.login("Bernd")
        if situation != "standing":
            bernd.do("zocke am tisch 1")
            anna.do("zocke am tisch 1")
        if situation == "playing":
            bernd.do("austeilen")
        return anna

    def circumstances():
        player = anna.mud.world.player_named("Anna")
        return player and (player.room, player.engaged_with, player.busy, anna.do("xyzzy")[:9])

    anna, too_dear = arrange(), {}
    usual = circumstances()
    assert (usual[1] is not None, usual[2]) == (situation != "standing", situation == "playing")
    for verb in every_verb(anna.mud.world):
        cost = {}
        for size in (SHORT, LONG):
            if circumstances() != usual:
                anna = arrange()
                usual = circumstances()
            cost[size] = calls(anna, line(verb, filling, size))
        if cost[LONG] > min(MOST_GROWTH * cost[SHORT], MOST_CALLS):
            too_dear[verb] = cost
    assert not too_dear, "\n".join(map(str, too_dear.items()))
