"""Rule sets and options as builders and players name them, and what is wrong with a choice."""

import re
from collections.abc import Sequence

from mudlib import Columns, Message, fold, listing, suggestion
from una.engine import Rules
from una.german.cardparser import squeeze
from una.german.rulebooks import OPTIONS, RULEBOOKS
from una.german.vocabulary import seat_range
from una.rulesets import MATCH, RULE_SETS, Conflict, option_group, option_names

_RULE_SET_WORDS = {
    squeeze(word): name
    for name, book in RULEBOOKS.items()
    for word in (name, book.title, *book.aliases)
}
TEMPOS = {"normal": 1, "gemuetlich": 4}


def rule_set_named(typed: str) -> str | None:
    return _RULE_SET_WORDS.get(squeeze(typed))


def unknown_rule_set(typed: str) -> str:
    return f"Die Variante „{typed}“ gibt es nicht. {suggestion(typed, RULE_SETS)}"


def option_named(typed: str) -> str:
    """`Stapeln = höher` and `stapeln hoeher` are both `stapeln=hoeher`."""
    return re.sub(r"\s*=\s*|\s+", "=", fold(typed).strip(), count=1)


def title(rules_name: str) -> str:
    return RULEBOOKS[rules_name].title


def with_options(rules: Rules) -> str:
    return title(rules.name) + f" mit {listing(rules.options)}" * bool(rules.options)


def explain_conflict(rules_name: str, conflict: Conflict) -> str:
    option, known = conflict.option, option_names(rules_name)
    if conflict.reason == "clash":
        return f"Die Optionen {conflict.other} und {option} schließen einander aus. Nimm nur eine."
    if conflict.reason == "target":
        return f"Das Ziel ist eine Zahl von 1 bis 99999, etwa {MATCH}=300."
    if variants := [name for name in known if option_group(name) == option_group(option)]:
        return f"Die Option „{option}“ gibt es nicht. Möglich: {listing(variants, 'oder')}."
    hint = suggestion(option, known) if known else f"{title(rules_name)} hat keine Optionen."
    if conflict.reason == "elsewhere":
        owners = [
            title(name)
            for name in RULE_SETS
            if option_group(option) in map(option_group, option_names(name))
        ]
        where = f"nur zu {listing(owners)}" if len(owners) < 3 else "zu den Editionen"
        return f"Die Option {option} passt nicht zu {title(rules_name)}, sie gehört {where}. {hint}"
    return f"Die Option „{option}“ gibt es nicht. {hint}"


def rule_set_list(current: str) -> list[Message]:
    entries = [
        (name, seat_range(ruleset.rules), RULEBOOKS[name].blurb)
        for name, ruleset in RULE_SETS.items()
    ]
    rows = [(" *" * (name == current), name, seats, blurb) for name, seats, blurb in entries]
    spoken = [
        f"{name}{' (gewählt)' * (name == current)}, für {seats}: {blurb}."
        for name, seats, blurb in entries
    ]
    return ["Die Varianten und ihre Spielerzahl. Wählen: variante NAME", Columns(rows, spoken)]


def option_list(rules_name: str, chosen: Sequence[str]) -> list[Message]:
    names = option_names(rules_name)
    if not names:
        return [f"{title(rules_name)} hat keine Optionen. Andere Varianten zeigt: variante"]
    on = {option if option in names else option_group(option): option for option in chosen}
    entries = [
        (on.get(name, name), "an" if name in on else "aus", OPTIONS[name][0]) for name in names
    ]
    return [
        f"Die Optionen von {title(rules_name)}. Schalten: option NAME, option NAME aus",
        Columns(
            [(f"  {name}", state, text) for name, state, text in entries],
            [f"{name} ist {state}: {text}." for name, state, text in entries],
        ),
    ]
