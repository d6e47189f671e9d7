"""Nothing marks or lists what fits."""

from attrs import evolve

from una.engine import HouseRule

NO_HELP = HouseRule("ohnehilfe", 140, lambda rules, _: evolve(rules, helps=False))
