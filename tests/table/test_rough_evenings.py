"""The principles of seats and absence hold over rough evenings."""

from random import Random

import pytest

from tests.harness import world_with
from tests.table.rough_evening import Evening
from una import catalogue


def run(open_mud, name, options, seed, steps):
    mud = open_mud(world_with(f'rules = "{name}"\noptions = {options}'), seed=seed)
    evening = Evening(mud, Random(f"{name}{seed}"), max(catalogue.build(name).seats[0], 3))
    for _ in range(steps):
        evening.step()
    evening.one_person_tries_to_hold_the_table()
    evening.watch.check_lists({mud.world.accounts.named(n).id for n in (*evening.regulars, "Olga")})
    assert min(evening.seen.values()) > 0 and len(evening.seen) == 4
    return evening.watch


@pytest.mark.parametrize(
    ("name", "options"), [("una", []), ("classic", ["ziel=150"]), ("darmstadt", ["ziel=150"])]
)
def test_a_rough_evening(open_mud, name, options):
    assert run(open_mud, name, options, 0, 500).rounds > 0


@pytest.mark.full
@pytest.mark.parametrize("options", [[], ["ziel=150"]])
@pytest.mark.parametrize("name", catalogue.NAMES)
def test_many_rough_evenings(open_mud, name, options):
    watches = [run(open_mud, name, options, seed, 900) for seed in (1, 2)]
    assert sum(watch.rounds for watch in watches) > 1
