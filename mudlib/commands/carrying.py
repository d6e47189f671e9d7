"""Taking, dropping and giving things."""

from collections.abc import Sequence

from mudlib.commands.registry import misused, one_thing, person_among, standard
from mudlib.text.german import capital, listing
from mudlib.text.hints import Offer, aside
from mudlib.world import placing
from mudlib.world.model import spec_of
from mudlib.world.naming import find_things
from mudlib.world.speech import speak
from mudlib.world.verbs import Command, Decline, Refusal, forms

_NOT_CARRIED = aside(
    "So etwas trägst Du nicht bei Dir.",
    "Mit inventar siehst Du, was Du hast.",
    Offer("Was ich trage", "inventar"),
)


@standard("nimm", *forms("nehme"), usage="nimm DING", help="etwas mitnehmen")
def take(command: Command) -> None:
    player, words, world = command.player, command.words, command.player.world
    if not words:
        raise misused(command)
    missing = (
        "Das bleibt, wo es ist." if player.room.detail(words) else "So etwas liegt hier nicht."
    )
    if not player.room.find(words):
        raise Decline(missing)
    loose = [thing for thing in player.room.find(words) if not spec_of(thing).fixed]
    thing = loose[0] if len(loose) == 1 else one_thing(player.room.things, words, missing)
    if spec_of(thing).fixed:
        raise Refusal(f"{capital(thing.name.nominative)} lässt sich nicht wegtragen.")
    if reason := world.guard(thing, thing.in_use):
        raise Refusal(reason)
    world.db.save(placing.PLACEMENT, thing.id, None)
    placing.put(thing, player)
    player.tell(f"Du nimmst {thing.name.accusative}.")
    speak(player, player.room.players, f"{player.name} nimmt {thing.name.accusative}.")


def _put_down(command: Command, words: Sequence[str]) -> None:
    player = command.player
    thing = one_thing(player.inventory, words, _NOT_CARRIED)
    if player.room.temporary:
        raise Refusal("Dieser Raum bleibt nicht. Leg das lieber draußen hin.")
    player.world.db.save(placing.PLACEMENT, thing.id, player.room.id)
    placing.put(thing, player.room)
    player.tell(f"Du legst {thing.name.accusative} hin.")
    speak(player, player.room.players, f"{player.name} legt {thing.name.accusative} hin.")


@standard(*forms("lasse"), usage="lass DING fallen", help="etwas ablegen")
def drop(command: Command) -> None:
    words = [word for word in command.words if word != "fallen"]
    if not words:
        raise misused(command)
    _put_down(command, words)


@standard(*forms("lege"), "hinlegen", usage="lege DING hin", help="etwas ablegen")
def lay_down(command: Command) -> None:
    words = [word for word in command.words if word not in ("hin", "ab", "weg")]
    if not find_things(command.player.inventory, words):
        raise Decline(_NOT_CARRIED if words else str(misused(command)))
    _put_down(command, words)


@standard("gib", *forms("gebe"), usage="gib NAME DING", help="jemandem etwas geben")
def give(command: Command) -> None:
    player = command.player
    words = [word for word in command.words if word != "an"]
    others = [other for other in player.room.players if other is not player]
    if len(words) < 2:
        raise Decline(str(misused(command)))
    for name, rest in ((words[0], words[1:]), (words[-1], words[:-1])):
        if find_things(player.inventory, rest):
            thing, taker = one_thing(player.inventory, rest, ""), person_among(others, name)
            if taker is None:
                raise Refusal("Niemand mit diesem Namen ist hier.")
            if not taker.hears(player):
                raise Refusal(f"{taker.name} nimmt von Dir nichts an.")
            placing.put(thing, taker)
            what = thing.name.accusative
            player.tell(f"Du gibst {taker.name} {what}.")
            taker.tell(f"{player.name} gibt Dir {what}.")
            onlookers = (other for other in others if other is not taker)
            speak(player, onlookers, f"{player.name} gibt {taker.name} {what}.")
            return
    raise Decline(_NOT_CARRIED)


@standard("inventar", "i", "inv", help="was Du bei Dir trägst")
def inventory(command: Command) -> None:
    carried = listing(thing.name.accusative for thing in command.player.inventory)
    command.player.tell(f"Du trägst {carried or 'nichts'} bei Dir.")
