"""Small words that depend on the rules."""

from una.engine import Rules
from una.rulesets.una import SLAP


def call_word(rules: Rules) -> str:
    return {"una": "Una", "uno": "UNO"}[rules.calling.word]


def catch_word(rules: Rules) -> str:
    return "bestrafe" if rules.calling.timed else "ertappe"


def has_slapping(rules: Rules) -> bool:
    return SLAP in rules.own_moves


def seat_range(rules: Rules) -> str:
    """`2 bis 10`, `4, 6 oder 8`."""
    seats = rules.seats
    if isinstance(seats, range):
        return f"{seats[0]} bis {seats[-1]}"
    return f"{', '.join(map(str, seats[:-1]))} oder {seats[-1]}"


def seconds(amount: float) -> str:
    if amount >= 120 and amount % 60 == 0:
        return f"{amount / 60:g} Minuten"
    return f"{amount:g} Sekunde{'n' * (amount != 1)}".replace(".", ",")


def with_umlauts(keyword: str) -> str:
    """`gruen` as `grün`; only for the game's own keywords, in which `ue` is always `ü`."""
    return keyword.replace("ue", "ü").replace("ae", "ä")
