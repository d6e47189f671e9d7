"""The help, made from what stands beside each verb."""

import re
from collections.abc import Iterable, Sequence

from mudlib.commands import feelings, settings
from mudlib.commands.registry import standard
from mudlib.people import by_ear
from mudlib.text.charsets import fold
from mudlib.text.german import capital
from mudlib.text.messages import Columns, Message
from mudlib.world.dispatch import nearby, spokesmen
from mudlib.world.model import Player, verbs_of
from mudlib.world.verbs import Command, Refusal, Verb, expect_no_more

_BUILDING_EXAMPLE = (
    "So baust Du einen Raum und stellst etwas hinein:",
    "  grabe nordosten Die Laube",
    "  nordosten",
    "  beschreibe Wilder Wein rankt über einer Bank.",
    "  detail wein Die Trauben sind noch sauer.",
)
# Of a thing's verbs the overview explains the first few, and names the others.
EXPLAINED_PER_THING = 8
_SPOKEN = str.maketrans({"[": "", "]": "", "|": " oder "})
_PAGES = {
    "reden": "Reden",
    "hinterzimmer": "Im Hinterzimmer und im Verein",
    "konto": "Dein Konto",
    "admin": "Befehle für Admins",
}
# Verbs of the overview without which a page would be incomplete.
_ALSO_ON_PAGE = {
    "hinterzimmer": ("eroeffne", "folge", "einladen", "einlassen"),
    "reden": ("sag", "ich", "teile", "rufe"),
    "konto": ("ende",),
}


def _explained(verbs: Iterable[Verb]) -> list[Verb]:
    return list({(verb.usage, verb.help): verb for verb in verbs if verb.help}.values())


def usage_table(entries: Sequence[tuple[str, str]]) -> Columns:
    """Each usage with its help."""
    spoken = [f"{usage.translate(_SPOKEN)}: {text.rstrip('.')}." for usage, text in entries]
    return Columns([(f"  {usage}", text) for usage, text in entries], spoken)


def _table(verbs: Iterable[Verb]) -> Columns:
    return usage_table([(verb.usage, verb.help) for verb in _explained(verbs)])


def _words(verbs: Iterable[Verb]) -> str:
    return ", ".join(dict.fromkeys(verb.usage.split()[0] for verb in _explained(verbs)))


def _section(player: Player, name: str) -> list[Verb]:
    return [verb for verb in player.world.verbs.values() if verb.section == name]


def _overview(player: Player) -> list[Message]:
    lines: list[Message] = []
    everywhere = _section(player, "befehle")
    everywhere += [v for t in spokesmen(player.world) for v in verbs_of(t).values() if v.everywhere]
    near = {type(thing): thing for thing in reversed(nearby(player))}
    for thing in near.values():
        if verbs := _explained(v for v in verbs_of(thing).values() if not v.everywhere):
            lines += [
                f"{capital(thing.name.nominative)} kennt:",
                _table(verbs[:EXPLAINED_PER_THING]),
            ]
            if others := verbs[EXPLAINED_PER_THING:]:
                lines.append(f"  Außerdem: {_words(others)}.")
    lines += ["Überall geht:", _table(everywhere)]
    lines += [f"  {_PAGES[page]}: {_words(_section(player, page))}." for page in ("reden", "konto")]
    pages = {"builder": "hilfe bauen", "admin": "hilfe admin"}
    more = ["hilfe BEFEHL", "hilfe reden", "hilfe konto", "hilfe blind"]
    more += [page for role, page in pages.items() if player.has_role(role)]
    return [*lines, f"Mehr: {', '.join(more)}."]


def _about_verb(player: Player, word: str) -> Columns:
    """What things here and the MUD make of a word; failing that, what things elsewhere do.

    For a word that is no verb, the verbs whose help mentions it.
    """
    world = player.world
    elsewhere = [*map(verbs_of, world.types.values())]
    for tables in ([*map(verbs_of, nearby(player)), world.verbs], elsewhere):
        if (table := _table(verbs[word] for verbs in tables if word in verbs)).rows:
            return table
    verbs = (verb for known in (*elsewhere, world.verbs) for verb in known.values())
    mentions = [
        verb
        for verb in _explained(verbs)
        if verb.role == "player" and word in re.findall(r"\w+", fold(verb.help))
    ]
    if mentions:
        return _table(mentions)
    raise Refusal("Dazu gibt es keine eigene Hilfe. Mit hilfe siehst Du die Übersicht.")


@standard("hilfe", "?", "help", usage="hilfe [BEFEHL]", help="diese Übersicht")
def show_help(command: Command) -> None:
    player, topic = command.player, " ".join(command.words)
    if not topic:
        player.page(*_overview(player))
    elif topic == "bauen":
        allowed = player.has_role("builder")
        note = [] if allowed else ["Bauen dürfen nur Baumeister. Frag einen Admin nach dem Recht."]
        example = next(
            (k.building_example for k in player.world.types.values() if k.building_example), ()
        )
        player.page(
            *_BUILDING_EXAMPLE,
            *(f"  {line}" for line in example),
            "Jede Änderung gilt sofort und ist gespeichert. Alle Befehle zum Bauen:",
            _table(_section(player, topic)),
            *note,
        )
    elif topic in _PAGES:
        first = [player.world.verbs[word] for word in _ALSO_ON_PAGE.get(topic, ())]
        player.page(f"{_PAGES[topic]}:", _table([*first, *_section(player, topic)]))
    elif topic in by_ear.TOPICS:
        player.page(*by_ear.HELP)
    elif topic == "gefuehle":
        feelings.list_feelings(command)
    elif topic == "einstellungen":
        settings.overview(command)
    else:
        word, *more = [word for word in command.words if word not in ("zu", "zum")] or [topic]
        about = _about_verb(player, word)
        # It may be a whole line, as in `hilfe konto löschen`.
        known = fold(" ".join(cell for row in about.rows for cell in row))
        expect_no_more((extra for extra in more if extra not in known), f"hilfe {word}")
        player.page(about)
