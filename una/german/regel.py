"""`regel`: all the rules in force at a table, or the excerpt for one keyword."""

from collections.abc import Mapping
from typing import Any

from attrs import frozen

from mudlib import Columns, Message, Refusal, Screen, Span, styled
from una.engine import Rules
from una.german import rules_play, rules_table
from una.german.cardparser import read_card
from una.german.rulebooks import OPTIONS, RULEBOOKS
from una.german.rules_cards import CardGroup, card_excerpt, card_groups, copies_line, groups_named
from una.rulesets import RULE_SETS, option_group, option_names

Sections = Mapping[str, tuple[str, Message]]

_SYNONYMS = {
    "kicken": "rauskicken",
    "kicke": "rauskicken",
    "weitergeben": "aufgeben",
    "abkuerzungen": "kuerzel",
    "befehle": "kommandos",
    "austeilen": "start",
    "zocke": "start",
    "lege": "legen",
    "zweimal": "legen",
    "ziehe": "ziehen",
    "passe": "ziehen",
    "werfen": "einwerfen",
    "zwischenwerfen": "einwerfen",
    "ertappe": "rufen",
    "ertappen": "rufen",
    "bestrafe": "rufen",
    "una": "rufen",
    "uno": "rufen",
    "wertung": "punkte",
    "karten": "deck",
    "tempo": "zeit",
    "afk": "abend",
    "abbrechen": "abend",
    "partie": "abend",
    "beste": "bestenliste",
    "hand": "9",
    "hups": "9",
    "power": "flex",
    "partner": "teams",
}


@frozen
class Regel:
    rules: Rules
    timers: Mapping[str, float]
    daily_cap: int
    screen: Screen
    sections: Sections | None = None

    def _topics(self) -> dict[str, tuple[str, Message]]:
        rules, timers = self.rules, self.timers
        topics: dict[str, tuple[str, Message]] = {
            "start": ("Start", rules_play.start(rules)),
            "legen": ("Legen", rules_play.laying(rules)),
            **RULEBOOKS[rules.name].topics,
            "ziehen": ("Ziehen", rules_play.drawing(rules)),
            "stapeln": ("Stapeln", rules_play.stacking(rules)),
            "anfechten": ("Anfechten", rules_play.challenging(rules)),
            "einwerfen": ("Einwerfen", rules_play.throwing(rules, timers)),
            "rufen": ("Rufen und Ertappen", rules_play.calling(rules, timers)),
            "punkte": ("Sieg und Punkte", rules_play.scoring(rules)),
            **(self._old_sections() if self.sections is None else self.sections),
            "kuerzel": ("Kürzel", rules_play.abbreviations(rules)),
        }
        return {keyword: topic for keyword, topic in topics.items() if topic[1]}

    def _old_sections(self) -> Sections:
        table: Any = rules_table
        return {
            "bestenliste": ("Bestenliste", table.leaderboard(self.rules, self.daily_cap)),
            "zeit": ("Zeit", table.timing(self.rules, self.timers)),
            "aufgeben": ("Aufgeben", table.LEAVING),
            "rauskicken": ("Rauskicken", table.kicking(self.timers)),
            "kommandos": ("Kommandos", table.commands(self.rules)),
        }

    def _deck_size(self) -> str:
        rules, ruleset = self.rules, RULE_SETS[self.rules.name]
        packs = any(o.provisional and o.name in rules.options for o in ruleset.options)
        note = " Die genaue Verteilung ist nicht veröffentlicht; unsere ist vorläufig."
        return f"Das Spiel hat {len(rules.deck)} Karten.{note * (ruleset.provisional or packs)}"

    def _deck(self, groups: list[CardGroup]) -> list[Message]:
        rows = [(f"  {group.heading}", copies_line(group)) for group in groups]
        return [self._deck_size(), Columns(rows, [f"{a.strip()}: {b}." for a, b in rows])]

    def _options(self, keyword: str = "") -> list[Message]:
        """The options under this keyword, or without one those that are on."""
        active = {
            option if option in OPTIONS else option_group(option) for option in self.rules.options
        }
        return [
            f"Option {name} ({'an' if name in active else 'aus'}): {OPTIONS[name][1]}"
            for name in option_names(self.rules.name)
            if (keyword in (name, option_group(name), "optionen") if keyword else name in active)
        ]

    def _keywords(self) -> str:
        cards = [group.keyword for group in card_groups(self.rules)]
        options = map(option_group, option_names(self.rules.name))
        return ", ".join(dict.fromkeys([*self._topics(), "deck", *cards, *options]))

    def whole(self) -> list[Message]:
        title = RULEBOOKS[self.rules.name].title
        lines: list[Message] = [
            _heading(f"Die Regeln von {title}"),
            f"Es geht darum, vor den anderen alle Karten loszuwerden. {self._deck_size()}",
            *self._options(),
            f"Einzelne Abschnitte zeigt regel STICHWORT: {self._keywords()}.",
        ]
        for keyword, (heading, text) in self._topics().items():
            if keyword == "bestenliste":
                lines += ["", _heading("Die Karten")]
                for group in card_groups(self.rules):
                    lines += card_excerpt(self.rules, group, self.screen, art=False)
            lines += ["", _heading(heading), text]
        return lines

    def excerpt(self, keyword: str) -> list[Message]:
        lines = self._lookup(keyword) or self._lookup(_SYNONYMS.get(keyword, ""))
        if not lines:
            raise Refusal(f"Dieses Stichwort kenne ich nicht. Es gibt: {self._keywords()}.")
        return lines

    def knows(self, keyword: str) -> bool:
        return bool(self._lookup(keyword))

    def _lookup(self, keyword: str) -> list[Message]:
        if not keyword:
            return []
        groups, lines = card_groups(self.rules), self._options(keyword)
        if keyword == "deck":
            return self._deck(groups)
        if topic := self._topics().get(keyword):
            lines = [_heading(topic[0]), topic[1], *lines]
        readings = [read_card(self.rules, side, keyword) for side in range(len(self.rules.sides))]
        faces = {face for reading in readings if reading for face in reading.faces}
        if keyword == "zahlen":
            faces = {face for face in self.rules.faces.values() if face.kind.number is not None}
        named = [g for g in groups if g in groups_named(groups, keyword) or faces & g.faces.keys()]
        for group in named:
            lines += card_excerpt(self.rules, group, self.screen)
        return lines


def _heading(text: str) -> Message:
    return styled(Span(text, "bold"))


def whole(
    rules: Rules, timers: Mapping[str, float], screen: Screen, sections: Sections
) -> list[Message]:
    return Regel(rules, timers, 0, screen, sections).whole()


def excerpt(
    rules: Rules, timers: Mapping[str, float], screen: Screen, sections: Sections, keyword: str
) -> list[Message]:
    return Regel(rules, timers, 0, screen, sections).excerpt(keyword)


def knows(rules: Rules, sections: Sections, keyword: str) -> bool:
    timers = dict.fromkeys(("call", "throw_in", "slap"), 1.0)
    return Regel(rules, timers, 0, Screen(), sections).knows(keyword)


def chapters(rules: Rules, sections: Sections) -> list[tuple[str, str]]:
    """The heading and the keyword of each chapter."""
    timers = dict.fromkeys(("call", "throw_in", "slap"), 1.0)
    topics = Regel(rules, timers, 0, Screen(), sections)._topics()
    return [*((heading, key) for key, (heading, _) in topics.items()), ("Die Karten", "deck")]
