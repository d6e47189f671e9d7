"""Builder verbs for rooms."""

import re
from typing import Any

from mudlib.commands.registry import builder, misused, required_text
from mudlib.text.charsets import fold
from mudlib.text.german import suggestion
from mudlib.text.messages import Columns
from mudlib.world.players import Player
from mudlib.world.rooms import OPPOSITES, Room, exit_name, shown_exit, without_articles
from mudlib.world.verbs import Command, Refusal, forms
from mudlib.world.world import World

WAY_BACK = "zurueck"


def id_from(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", without_articles(fold(name).split())))[:40]


def find_room(world: World, typed: str) -> Room:
    rooms = world.rooms
    named = [room for room in rooms.values() if id_from(room.name) == id_from(typed)]
    room = rooms.get(fold(typed)) or (named[0] if len(named) == 1 else None)
    if room is None:
        raise Refusal(f"Diesen Raum finde ich nicht. {suggestion(typed, rooms)}")
    return room


def _change_here(player: Player, **fields: Any) -> None:
    player.world.blueprint.change({"rooms": {player.room.id: fields}})


def _free_exit(player: Player, typed: str) -> str:
    way = exit_name(typed)
    if way in player.room.spec.exits:
        shown = shown_exit(way)
        raise Refusal(
            f"Den Ausgang {shown} gibt es hier schon. Mit trenne {shown} verschwindet er."
        )
    if way in player.world.verbs:
        raise Refusal(f"„{way}“ ist ein Befehl. Nenne den Ausgang anders.")
    return way


@builder(*forms("grabe"), usage="grabe AUSGANG NAME", help="ein neuer Raum, mit Hin- und Rückweg")
def dig(command: Command) -> None:
    player = command.player
    typed, _, name = command.text.partition(" ")
    if not name:
        raise misused(command)
    way, here, blueprint = _free_exit(player, typed), player.room.id, player.world.blueprint
    back, new = OPPOSITES.get(way, WAY_BACK), blueprint.fresh_id("rooms", id_from(name) or "raum")
    dug = {"dug": True, "name": name, "exits": {back: here}}
    blueprint.change({"rooms": {here: {"exits": {way: new}}, new: dug}})
    ways = f"Hin geht es mit {shown_exit(way)}, zurück mit {shown_exit(back)}."
    player.tell(f"Gegraben: „{name}“ (id {new}). {ways}")


@builder(*forms("benenne"), usage="benenne NAME", help="diesen Raum umbenennen")
def rename(command: Command) -> None:
    _change_here(command.player, name=required_text(command))
    command.player.tell(f"Der Raum heißt jetzt „{command.player.room.name}“.")


@builder(*forms("beschreibe"), usage="beschreibe TEXT", help="diesen Raum beschreiben")
def describe(command: Command) -> None:
    _change_here(command.player, description=required_text(command))
    command.player.tell("Die Beschreibung ist gespeichert.")


@builder(
    "detail", usage="detail WORT TEXT", help="etwas zum Untersuchen; detail WORT weg löscht es"
)
def detail(command: Command) -> None:
    player = command.player
    typed, _, text = command.text.partition(" ")
    words = [word for word in fold(typed).split(",") if word]
    if not text or not words:
        raise misused(command)
    old = [key for key in player.room.spec.details if set(words) & set(key.split(", "))]
    if fold(text) != "weg":
        _change_here(player, details=dict.fromkeys(old) | {", ".join(words): text})
        player.tell(f"Gespeichert. Probier es aus: untersuche {words[0]}")
    elif old:
        _change_here(player, details=dict.fromkeys(old))
        player.tell("Das Detail ist gelöscht.")
    else:
        raise Refusal("Dieses Detail gibt es hier nicht. Mit inspiziere siehst Du alle.")


@builder(*forms("verbinde"), usage="verbinde AUSGANG RAUM", help="ein Weg zu einem anderen Raum")
def link(command: Command) -> None:
    player = command.player
    typed, _, target = command.text.partition(" ")
    if not target:
        raise misused(command)
    way, here = _free_exit(player, typed), player.room
    there = find_room(player.world, target.removeprefix("mit "))
    rooms = {here.id: {"exits": {way: there.id}}}
    back = OPPOSITES.get(way, "")
    two_way = back and there is not here and back not in there.spec.exits
    if two_way:
        rooms[there.id] = {"exits": {back: here.id}}
    player.world.blueprint.change({"rooms": rooms})
    way_back = (
        f"Zurück geht es mit {shown_exit(back)}." if two_way else "Ein Rückweg entsteht nicht."
    )
    player.tell(f"Der Ausgang {shown_exit(way)} führt jetzt in „{there.name}“. {way_back}")


@builder(*forms("trenne"), usage="trenne AUSGANG", help="einen Ausgang samt Rückweg entfernen")
def unlink(command: Command) -> None:
    player, way = command.player, exit_name(required_text(command))
    here = player.room
    if way not in here.spec.exits:
        raise Refusal(f"Diesen Ausgang gibt es hier nicht. {suggestion(way, here.spec.exits)}")
    there, back = player.world.rooms[here.spec.exits[way]], OPPOSITES.get(way, WAY_BACK)
    rooms = {here.id: {"exits": {way: None}}}
    if there is not here and there.spec.exits.get(back) == here.id:
        rooms[there.id] = {"exits": {back: None}}
    player.world.blueprint.change({"rooms": rooms})
    player.tell(f"Der Ausgang {shown_exit(way)} ist weg{', sein Rückweg auch' * (len(rooms) > 1)}.")


@builder(*forms("springe"), usage="springe RAUM", help="in einen beliebigen Raum gehen")
def jump(command: Command) -> None:
    world = command.player.world
    world.presence.move(command.player, find_room(world, required_text(command)), "verschwindet")


@builder("räume", help="alle Räume")
def list_rooms(command: Command) -> None:
    rooms = command.player.world.rooms.values()
    rows = [(f"  {room.id}", room.name) for room in rooms]
    command.player.page("Alle Räume:", Columns(rows, [f"{r.id}: {r.name}." for r in rooms]))


def remove_room(player: Player, typed: str) -> None:
    world = player.world
    room = find_room(world, typed) if typed else player.room
    if room.id == world.start:
        raise Refusal("Der Startraum lässt sich nicht entfernen.")
    if room is player.room:
        raise Refusal(f"Du stehst selbst darin. Geh hinaus und tippe: entferne raum {room.id}")
    rooms: dict[str, Any] = {
        other.id: {"exits": dict.fromkeys(ways)}
        for other in world.rooms.values()
        if (ways := [way for way, target in other.spec.exits.items() if target == room.id])
    }
    world.blueprint.change({"rooms": rooms | {room.id: None}})
    player.tell(f"Der Raum „{room.name}“ ist entfernt, samt Einrichtung und allen Wegen dorthin.")
