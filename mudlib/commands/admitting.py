"""Opening the door to someone who knocks."""

from mudlib.commands.registry import person_among, talk
from mudlib.text.german import listing
from mudlib.text.hints import Offer, hint
from mudlib.world import presence
from mudlib.world.knocking import Knocks
from mudlib.world.model import Player, Room
from mudlib.world.verbs import Command, Refusal

MOST_OFFERED = 10


@talk("einlassen", usage="einlassen NAME", help="jemandem öffnen, der anklopft")
def admit(command: Command) -> None:
    player, room = command.player, command.player.room
    knocks = player.world.part(Knocks)
    waiting = knocks.waiting_at(room)
    # Never the only one unnamed: somebody else may have knocked since the player looked.
    knocker = person_among(waiting, command.words[0]) if command.words else None
    if knocker is None:
        ignored = player.preferences.ignored
        heard = [other.name for other in waiting if other.id not in ignored][:MOST_OFFERED]
        if not heard:
            raise Refusal("Gerade klopft niemand an.")
        offers = (Offer(f"{name} einlassen", f"einlassen {name}") for name in heard)
        raise Refusal(f"Vor der Tür: {listing(heard)}.", *offers)
    room.let_in(knocker)
    knocks.forget(knocker)
    player.tell(f"Du öffnest {knocker.name} die Tür.")
    room.tell(f"{player.name} öffnet {knocker.name} die Tür.", but=[player])
    _bring_in(knocker, room)


def _bring_in(knocker: Player, room: Room) -> None:
    """Whoever has sat down elsewhere meanwhile is not pulled from their seat."""
    if knocker.engaged_with is not None:
        way = [Offer("Hingehen", room.entrance)] if room.entrance else []
        knocker.notify(hint(f"Dein Klopfen wurde gehört: {room.name} steht Dir offen.", *way))
        return
    knocker.notify("Die Tür geht auf.")
    try:
        presence.move(knocker, room)
    except Refusal as refusal:
        knocker.notify(str(refusal))
    else:
        room.welcomed(knocker)
