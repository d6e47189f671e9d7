"""Looking around, walking, and seeing who is there."""

from functools import partial
from heapq import nsmallest

from mudlib.commands.registry import glossary, misused, person_among, standard
from mudlib.text.german import counted
from mudlib.text.hints import Offer, aside, hint, prose
from mudlib.text.messages import Message, Typed
from mudlib.world import presence, sights
from mudlib.world.away import tell_if_away
from mudlib.world.exits import exit_name
from mudlib.world.model import spec_of
from mudlib.world.naming import find_things
from mudlib.world.puzzlement import NO_WAY
from mudlib.world.regulars import regular_named
from mudlib.world.verbs import Command, Refusal, forms

MOST_LISTED = 500
_FILLERS = ("dich", "dir", "um", "an", "auf")


@standard(*forms("schaue"), "l", "sieh", "siehe", usage="schau [DING]", help="den Raum ansehen")
def look(command: Command) -> None:
    words = [word for word in command.words if word not in _FILLERS]
    if words:
        examine(Command(command.player, "untersuche", " ".join(words)))
    else:
        sights.look(command.player)


@standard(
    *forms("untersuche", "betrachte"), "unt", "b", "lies", "lese", "lesen",
    usage="untersuche DING", help="etwas genauer ansehen",
)  # fmt: skip
def examine(command: Command) -> None:
    player, words = command.player, command.words
    if not words:
        raise misused(command)
    phrase = " ".join(word for word in words if word not in _FILLERS)
    things = find_things(player.inventory + player.room.things, words)
    for thing in things:
        if spec_of(thing).description:
            player.tell(prose(spec_of(thing).description))
        player.tell(*player.world.guard(thing, partial(thing.describe, player)) or ())
    if things:
        return
    if detail := player.room.detail(words):
        player.tell(prose(detail))
    elif words in (["raum"], ["hier"]):
        sights.look(player)
    elif other := player if words == ["mich"] else person_among(player.room.players, phrase):
        carried = "".join(f" {other.name} trägt {t.name.accusative}." for t in other.inventory)
        player.tell(f"Das ist {other.name}{', zu Gast hier' if other.guest else ''}.{carried}")
        if other.preferences.description and player.hears(other):
            player.tell(Typed(f"{other.name} über sich: {other.preferences.description}"))
        tell_if_away(player, other)
    elif regular := regular_named(map(type, player.room.things), phrase):
        player.tell(f"Das ist {regular.name}. {regular.description}")
    else:
        raise Refusal(aside("So etwas siehst Du hier nicht.", "Mit schau siehst Du Dich um."))


@standard(
    *forms("gehe"), usage="n, s, o, w, ob, u", help="gehen; jeder Ausgang geht auch mit Namen"
)
def go(command: Command) -> None:
    player = command.player
    way = exit_name(" ".join(word for word in command.words if word != "nach"))
    if way not in player.room.ways:
        raise Refusal(NO_WAY)
    presence.walk(player, way)


@standard("wer", help="wer gerade da ist")
def who(command: Command) -> None:
    present = command.player.world.players
    players = nsmallest(MOST_LISTED, present.values(), key=lambda player: player.name)
    places = {room: room.name_for(command.player) for room in {p.room for p in players}}
    names = {p: p.name if p.away is None else f"{p.name} (weg)" for p in players}
    table = glossary([(name, places[player.room]) for player, name in names.items()])
    heading = counted(len(present), "Nur Du bist da:", "Leute sind da:")
    lines: list[Message] = [heading, table]
    if more := len(present) - len(players):
        finger = Offer("Jemanden suchen", "finger NAME")
        lines.append(hint(f"Und {more} mehr.", finger, lead="Nach jemandem fragst Du mit"))
    command.player.page(*lines)
