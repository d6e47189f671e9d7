"""The help, made from what stands beside each verb."""

from collections.abc import Iterable

from mudlib.commands import settings
from mudlib.commands.registry import standard
from mudlib.text.german import capital
from mudlib.text.messages import Columns, Message
from mudlib.world.dispatch import nearby
from mudlib.world.players import Player
from mudlib.world.verbs import Command, Refusal, Verb

_BUILDING_EXAMPLE = (
    "So baust Du einen Raum und stellst etwas hinein:",
    "  grabe nordosten Die Laube",
    "  nordosten",
    "  beschreibe Wilder Wein rankt über einer Bank.",
    "  detail wein Die Trauben sind noch sauer.",
)


def _table(verbs: Iterable[Verb]) -> Columns:
    listed = list({verb.names: verb for verb in verbs if verb.help}.values())
    rows = [(f"  {verb.usage}", verb.help) for verb in listed]
    return Columns(rows, [f"{verb.usage}: {verb.help.rstrip('.')}." for verb in listed])


def _section(player: Player, name: str) -> Columns:
    return _table(verb for verb in player.world.verbs.values() if verb.section == name)


def _overview(player: Player) -> list[Message]:
    lines: list[Message] = []
    near = {type(thing): thing for thing in reversed(nearby(player))}
    for thing in near.values():
        if (table := _table(thing._verbs.values())).rows:
            lines += [f"{capital(thing.name.nominative)} kennt:", table]
    everywhere = [verb for verb in player.world.verbs.values() if verb.section == "befehle"]
    far = player.world.far_verbs.items()
    everywhere += [
        thing._verbs[name] for name, thing in far if not any(name in kind._verbs for kind in near)
    ]
    lines += ["Überall geht:", _table(everywhere)]
    pages = {"builder": "hilfe bauen", "admin": "hilfe admin"}
    more = ["hilfe BEFEHL", *(page for role, page in pages.items() if player.has_role(role))]
    return [*lines, f"Mehr: {', '.join(more)}."]


@standard("hilfe", "?", "help", help="diese Übersicht")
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
            _section(player, topic),
            *note,
        )
    elif topic == "admin":
        player.page("Befehle für Admins:", _section(player, topic))
    elif topic == "einstellungen":
        settings.overview(command)
    else:
        tables = [*(thing._verbs for thing in nearby(player)), player.world.verbs]
        table = _table(verbs[topic] for verbs in tables if topic in verbs)
        if not table.rows:
            raise Refusal("Dazu gibt es keine eigene Hilfe. Mit hilfe siehst Du die Übersicht.")
        player.tell(table)
