"""Finding out about other people, and describing oneself."""

from heapq import nsmallest

from mudlib.commands.registry import bounded_text, person_among, talk
from mudlib.people.times import MINUTE, ago
from mudlib.store.accounts import Account
from mudlib.text.german import listing
from mudlib.text.hints import Offer, hint
from mudlib.text.messages import Message, Typed
from mudlib.world.away import tell_if_away
from mudlib.world.model import Player
from mudlib.world.preferences import Preferences
from mudlib.world.regulars import regular_named
from mudlib.world.speech import require_voice
from mudlib.world.verbs import Command, Refusal, expect_no_more

LONGEST_DESCRIPTION = 400
MOST_NAMES = 200
_STANDING = {"player": "hat hier ein Konto", "builder": "baut hier mit", "admin": "ist hier Admin"}


@talk("finger", usage="finger NAME", help="wer das ist, und wann zuletzt da")
def finger(command: Command) -> None:
    viewer, world = command.player, command.player.world
    name = command.words[0] if command.words else viewer.name
    expect_no_more(command.words[1:], "finger NAME")
    account = world.accounts.named(name)
    if account is None and (near := person_among(world.players.values(), name)):
        account = world.accounts.by_id(near.id)
    if account is None and (regular := regular_named(world.types.values(), name)):
        viewer.tell(f"{regular.name} gehört zum Haus. {regular.description}")
        return
    if account is None:
        raise Refusal(
            "Diesen Namen kennt hier niemand.",
            Offer("Wer ist da?", "wer"),
            lead="Wer da ist, zeigt",
        )
    viewer.tell(*profile(account, viewer))
    if (present := world.player(account.id)) is not None:
        tell_if_away(viewer, present)


def profile(account: Account, viewer: Player) -> list[Message]:
    world = viewer.world
    standing = "ist zu Gast" if account.guest else _STANDING[account.role]
    lines: list[Message] = [f"{account.name} {standing}."]
    description = Preferences.of(account).description
    if description and viewer.preferences.lets_through(account, world.now()):
        lines.append(Typed(f"{account.name} über sich: {description}"))
    if (present := world.player(account.id)) is None:
        lines.append(f"Zuletzt da: {ago(world.now() - account.seen)}.")
    else:
        lines.append(_whereabouts(present, viewer))
    return lines


def _whereabouts(other: Player, viewer: Player) -> str:
    if not other.room.admits(viewer):
        return "Gerade da."
    idle = f" Letzte Eingabe {ago(other.idle)}." if other.idle >= MINUTE else ""
    return f"Gerade da: {other.room.name}.{idle}"


@talk("kwer", help="nur die Namen aller, die da sind")
def who_briefly(command: Command) -> None:
    players = command.player.world.players
    names = nsmallest(MOST_NAMES, (player.name for player in players.values()))
    if len(players) > MOST_NAMES:
        names.append(f"{len(players) - MOST_NAMES} mehr")
    command.player.page(f"Gerade da ({len(players)}): {listing(names)}.")


@talk(
    "beschreibung",
    usage="beschreibung TEXT",
    help="was andere lesen, die Dich untersuchen; löschen: beschreibung aus",
)
def describe_self(command: Command) -> None:
    player = command.player
    if command.words == ["aus"]:
        player.prefer(description="")
    elif command.text:
        require_voice(player)
        player.prefer(description=bounded_text(command.text, LONGEST_DESCRIPTION))
    if description := player.preferences.description:
        player.tell(Typed(f"Deine Beschreibung: {description}"))
    else:
        player.tell(
            hint(
                "Du hast keine Beschreibung.",
                Offer("Dich beschreiben", "beschreibung TEXT"),
                lead="So gibst Du Dir eine",
            )
        )
