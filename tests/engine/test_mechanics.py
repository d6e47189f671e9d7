"""Several mechanics in one rule set."""

import pytest
from attrs import evolve

from mudlib import Refusal
from una import catalogue
from una.catalogue.shelf import HOUSE_RULES, Shelved
from una.engine import Effect, HouseRule, Mechanic
from una.engine import effects as fx
from una.engine.rules import Collision
from una.german.words import HouseWords


def mechanic(**declared):
    return type("Rival", (Mechanic,), declared)()


def test_two_mechanics_meet(table):
    hands = "gruen 9 speed, gelb 1, gelb 2 | blau 1, blau 3 | blau 4, blau 5"
    anna, bernd, clara = table(hands, "gruen 2", rules="speed", options=["neun"])
    assert anna.do("lege gruen 9").startswith("Hups!")
    anna.do("hand"), bernd.do("hand")
    assert (clara.counts, clara.state["extras"]) == ([2, 2, 4], {"speed": 2, "to_lay": 2})


@pytest.mark.parametrize(
    ("declared", "name"),
    [
        ({"keys": ("baited",)}, "baited"),
        ({"effects": (Effect("wish", print),)}, "wish"),
        ({"topics": (evolve(fx.COLOUR),)}, "colour"),
        ({"moves": {"slap": print}}, "slap"),
        ({"moves": {"draw": print}}, "draw"),
    ],
)
def test_a_name_cannot_be_claimed_twice(declared, name):
    with pytest.raises(Collision, match=name):
        catalogue.build("una").with_mechanic(mechanic(**declared))


@pytest.mark.parametrize(
    ("rule", "other", "reason"),
    [
        (
            HouseRule("rivale", 1, lambda r, _: r.with_mechanic(mechanic(keys=("slow",)))),
            "neun",
            "den Namen „slow“",
        ),
        (
            HouseRule("rivale", 1, lambda r, _: r, replaces=("throwing",)),
            "einwerfen",
            "schließen einander aus",
        ),
    ],
)
def test_house_rules_that_clash_are_refused_with_the_reason(monkeypatch, rule, other, reason):
    monkeypatch.setitem(HOUSE_RULES, "rivale", Shelved(rule, HouseWords("Rivale", "", "")))
    with pytest.raises(Refusal, match=reason):
        catalogue.build("classic", ["rivale", other])
