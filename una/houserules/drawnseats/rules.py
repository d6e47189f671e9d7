"""Seats are drawn anew for each deal."""

from attrs import evolve

from una.engine import HouseRule

DRAWN_SEATS = HouseRule(
    "losen", 315, lambda rules, _: evolve(rules, opening=evolve(rules.opening, draws_seats=True))
)
