"""Named sets of house rules, from which a host can start."""

from typing import NamedTuple

from una.catalogue import options
from una.engine import Rules
from una.german.parsing.cardparser import squeeze


class _Named(NamedTuple):
    label: str
    text: str
    options: str


class OptionSet(NamedTuple):
    """A set as it stands under the rules in force."""

    name: str
    label: str
    text: str
    # What is typed to choose it.
    line: str
    on: bool
    # Those of its options that the rule set takes, and does not have of itself.
    options: tuple[str, ...]


_SETS = {
    "anleitung": _Named("Nach Anleitung", "ohne jede Hausregel", ""),
    "daheim": _Named(
        "Wie daheim",
        "stapeln, gleiche Zahlen auf einmal, kein schwarzer Schluss",
        "stapeln=gleich gleiche schluss=bunt vorrufen",
    ),
    "gnadenlos": _Named(
        "Gnadenlos",
        "höher stapeln, kontern, Hände tauschen, raus bei 25 Karten",
        "stapeln=hoeher kontern siebennull bispassend legezwang strafe=4 handlimit=25",
    ),
    "kinder": _Named(
        "Mit Kindern",
        "kleine Hände, kein Rufen, keine Eile, kein Bluff",
        "karten=5 strafe=0 einwerfen=aus neun=aus stapeln=aus bluffverbot",
    ),
    "kurz": _Named("Kurze Runde", "kleine Hände, Schluss nach 5 Minuten", "karten=5 dauer=5"),
}


def option_sets(rules: Rules) -> list[OptionSet]:
    found = []
    for name, named in _SETS.items():
        choice, _ = options.sift(rules.name, named.options.split())
        chosen = tuple(options.spelt(*item) for item in choice.items())
        on = chosen == rules.options
        found.append(OptionSet(name, named.label, named.text, f"option {name}", on, chosen))
    return found


def set_named(rules: Rules, typed: str) -> OptionSet | None:
    wanted = squeeze(typed)
    return next((s for s in option_sets(rules) if wanted in (s.name, squeeze(s.label))), None)
