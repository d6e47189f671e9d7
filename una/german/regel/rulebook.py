"""`regel`: all the rules in force at a table, or the excerpt for one keyword."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from mudlib import (
    Columns,
    Message,
    Refusal,
    Screen,
    Span,
    capital,
    fold,
    lettering,
    prose,
    styled,
)
from mudlib.text.hints import Hinted
from una.engine import Face, Rules
from una.german.parsing.cardparser import read_card
from una.german.regel.rules_cards import CardGroup, card_excerpt, card_groups, copies_line
from una.german.regel.rules_play import CHAPTERS
from una.german.words import Offer, Timers, book, words_of

# What the table has to say about itself: a heading and a text, by keyword.
Sections = Mapping[str, tuple[str, Message]]
_FrozenTimers = tuple[tuple[str, float], ...]

_DECK = "deck"
# An edition's own chapters follow this shared one.
_OWN_CHAPTERS_AFTER = "legen"
_TABLE_SYNONYMS = {
    "kicken": "rauskicken",
    "kicke": "rauskicken",
    "weitergeben": "aufgeben",
    "befehle": "kommandos",
    "tempo": "zeit",
    "afk": "abend",
    "abbrechen": "abend",
    "partie": "abend",
    "beste": "bestenliste",
    **dict.fromkeys(("siegel", "mische", "abheben"), "mischen"),
    **dict.fromkeys(("protokoll", "verlauf", "rueckblick"), "nachspielen"),
}
_MOST_CACHED = 64


def _heading(text: str) -> Message:
    return styled(Span(text, "bold"))


# It saves the time of a move for each `regel`.
@lru_cache(maxsize=_MOST_CACHED)
def _chapters(rules: Rules, frozen_timers: _FrozenTimers) -> dict[str, tuple[str, Message]]:
    """Without timers, the texts serve only to tell which chapters there are."""
    timers = defaultdict(float, frozen_timers)
    chapters = words_of(rules).chapters
    shared = list(CHAPTERS)
    split = shared.index(_OWN_CHAPTERS_AFTER) + 1
    written: dict[str, tuple[str, Message]] = {}
    for keyword in (*shared[:split], *(k for k in chapters if k not in CHAPTERS), *shared[split:]):
        chapter = chapters[keyword]
        if text := chapter.text if isinstance(chapter.text, str) else chapter.text(rules, timers):
            addenda = (more for after, more in words_of(rules).addenda if after == keyword)
            written[keyword] = (chapter.heading, prose(" ".join([text, *addenda])))
    return written


def _deck_size(rules: Rules) -> str:
    return " ".join([f"Das Spiel hat {len(rules.deck)} Karten.", *words_of(rules).deck_remarks])


def _deck(rules: Rules) -> tuple[Message, ...]:
    lines: list[Message] = [_deck_size(rules)]
    for side, name in enumerate(words_of(rules).sides or ("",)):
        groups = [group for group in card_groups(rules) if side in group.sides]
        rows = [(f"  {group.heading}", copies_line(group)) for group in groups]
        if name:
            lines.append(f"{capital(name)}:")
        lines.append(Columns(rows, [f"{a.strip()}: {b}." for a, b in rows]))
    return tuple(lines)


def _group(offer: Offer) -> str:
    return offer.name.partition("=")[0]


def _offers_named(rules: Rules, keyword: str) -> list[Offer]:
    return [o for o in book(rules).offers if keyword in (o.name, _group(o), "optionen")]


def _keywords(rules: Rules, sections: Sections) -> str:
    cards = (group.keyword for group in card_groups(rules))
    options = map(_group, book(rules).offers)
    return ", ".join(dict.fromkeys([*_chapters(rules, ()), *sections, _DECK, *cards, *options]))


# It saves half a move for each `regel`.
@lru_cache(maxsize=_MOST_CACHED)
def _body(rules: Rules, timers: _FrozenTimers) -> tuple[Message, ...]:
    lines: list[Message] = []
    for heading, text in _chapters(rules, timers).values():
        lines += ["", _heading(heading), text]
    lines += ["", _heading("Die Karten")]
    for group in card_groups(rules):
        lines += card_excerpt(rules, group, Screen(), art=False)
    return tuple(lines)


def whole(rules: Rules, timers: Timers, screen: Screen, sections: Sections) -> list[Message]:
    lines: list[Message] = [
        *lettering(book(rules).title, screen),
        _heading(f"Die Regeln von {book(rules).full_title}"),
        f"Es geht darum, vor den anderen alle Karten loszuwerden. {_deck_size(rules)}",
        *map(prose, book(rules).changes),
        Hinted(f"Einzelne Abschnitte zeigt regel STICHWORT: {_keywords(rules, sections)}."),
        *_body(rules, tuple(timers.items())),
    ]
    for heading, text in sections.values():
        lines += ["", _heading(heading), text]
    return lines


def _faces_named(rules: Rules, keyword: str) -> set[Face]:
    readings = [read_card(rules, side, keyword) for side in range(len(rules.sides))]
    return {face for reading in readings if reading for face in reading.faces}


def _groups_named(rules: Rules, keyword: str) -> list[CardGroup]:
    if keyword == "zahlen":
        return [group for group in card_groups(rules) if group.sample.kind.number is not None]
    if effect := words_of(rules).effect_keywords.get(keyword):
        return [group for group in card_groups(rules) if group.sample.kind.does(effect)]
    faces, squeezed = _faces_named(rules, keyword), keyword.replace(" ", "")
    return [
        group
        for group in card_groups(rules)
        if faces & group.named
        or squeezed in (fold(word).replace(" ", "") for word in (group.keyword, group.heading))
    ]


def knows(rules: Rules, sections: Sections, keyword: str) -> bool:
    return bool(keyword) and bool(
        keyword in (_DECK, *sections, *_chapters(rules, ()))
        or _offers_named(rules, keyword)
        or _groups_named(rules, keyword)
    )


def excerpt(
    rules: Rules, timers: Timers, screen: Screen, sections: Sections, keyword: str
) -> list[Message]:
    if not knows(rules, sections, keyword):
        keyword = words_of(rules).synonyms.get(keyword) or _TABLE_SYNONYMS.get(keyword, "")
    if not knows(rules, sections, keyword):
        raise Refusal(f"Dieses Stichwort kenne ich nicht. Es gibt: {_keywords(rules, sections)}.")
    lines: list[Message] = list(_deck(rules)) if keyword in (_DECK, "karten") else []
    if topic := sections.get(keyword) or _chapters(rules, tuple(timers.items())).get(keyword):
        lines += [_heading(topic[0]), topic[1]]
    for group in _groups_named(rules, keyword):
        lines += card_excerpt(rules, group, screen, asked=_faces_named(rules, keyword))
    for offer in _offers_named(rules, keyword):
        state = "an" if offer.on else "aus"
        lines.append(prose(f"Option {offer.name} ({state}): {offer.explanation}"))
    return lines


def chapter_keywords(rules: Rules) -> list[str]:
    return list(_chapters(rules, ()))
