"""Small words that depend on the rules."""

from mudlib import counted
from una.engine import Rules

TIMES = {1: "", 2: "zweimal ", 3: "dreimal ", 4: "viermal "}


def cards(count: int) -> str:
    return counted(count, "eine Karte", "Karten")


def call_word(rules: Rules) -> str:
    return {"uno": "UNO"}.get(rules.calling.word, rules.calling.word.capitalize())


def catch_word(rules: Rules) -> str:
    return "bestrafe" if rules.calling.timed else "ertappe"


def seat_range(rules: Rules) -> str:
    """`2 bis 10`, `4, 6 oder 8`."""
    seats = rules.seats
    if isinstance(seats, range):
        return f"{seats[0]} bis {seats[-1]}"
    return f"{', '.join(map(str, seats[:-1]))} oder {seats[-1]}"


def seconds(amount: float) -> str:
    if amount >= 120 and amount % 60 == 0:
        return f"{amount / 60:g} Minuten"
    return "1 Sekunde" if amount == 1 else f"{amount:g} Sekunden".replace(".", ",")


def with_umlauts(keyword: str) -> str:
    """`gruen` as `grün`; only for the game's own keywords, in which `ue` is always `ü`."""
    return keyword.replace("ue", "ü").replace("ae", "ä")
