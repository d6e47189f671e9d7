"""Builder verbs for things."""

import json

from mudlib.commands.building_rooms import id_from, remove_room
from mudlib.commands.registry import builder, misused, one_thing, required_text
from mudlib.text.charsets import fold
from mudlib.text.german import capital, listing, suggestion
from mudlib.text.messages import Columns, Message
from mudlib.world.players import Player
from mudlib.world.rooms import find_things, shown_exit
from mudlib.world.things import Setting, Thing
from mudlib.world.verbs import Command, Refusal, forms

_MISSING = "So etwas steht hier nicht. Mit inspiziere siehst Du, was es hier gibt."


_COMMON = (
    Setting("name", "name", "mit Artikel, etwa: der Ecktisch"),
    Setting("description", "beschreibung", "ein Text zum Untersuchen"),
    Setting.switch("fixed", "fest", "an: lässt sich nicht wegtragen"),
)


def _settings(thing: Thing) -> dict[str, Setting]:
    return {setting.word: setting for setting in (*_COMMON, *thing.settings) if setting.word}


def _here(player: Player) -> list[Thing]:
    return player.room.things + player.inventory


def _shown(value: object) -> str:
    if isinstance(value, bool):
        return "an" if value else "aus"
    if isinstance(value, dict):
        return " ".join(f"{key}={_shown(entry)}" for key, entry in value.items()) or "Standard"
    if isinstance(value, list):
        return " ".join(map(_shown, value)) or "keine"
    return "Standard" if value is None else value if isinstance(value, str) else json.dumps(value)


@builder(*forms("platziere"), usage="platziere TYP [NAME]", help="etwas in diesen Raum stellen")
def place(command: Command) -> None:
    player, world = command.player, command.player.world
    typed, _, name = command.text.partition(" ")
    by_alias = {a: key for key, kind in reversed(list(world.types.items())) for a in kind.aliases}
    type_name = fold(typed) if fold(typed) in world.types else by_alias.get(fold(typed))
    if type_name is None:
        raise Refusal(f"Was soll hier stehen? {suggestion(typed, world.types)}")
    thing_id = world.blueprint.fresh_id("objects", id_from(name) or f"{player.room.id}-{type_name}")
    placed = {"room": player.room.id, "type": type_name, "name": name}
    world.blueprint.change({"objects": {thing_id: placed}})
    noun = world.things[thing_id].name
    player.room.tell(f"{player.name} stellt {noun.accusative} auf.", but=[player])
    player.tell(
        f"Du stellst {noun.accusative} auf. Was sich einstellen lässt: inspiziere {thing_id}"
    )


@builder(*forms("konfiguriere"), usage="konfiguriere DING WAS WERT", help="ein Ding einstellen")
def configure(command: Command) -> None:
    player, typed = command.player, required_text(command).split()
    words = [fold(word) for word in typed]
    # The thing's name may be several words long; it ends where a setting's word begins.
    known = {word for thing in _here(player) for word in _settings(thing)}
    length = next((i for i in range(1, len(words)) if words[i] in known), 0)
    if not length:
        length = max(
            (i + 1 for i in range(len(words)) if find_things(_here(player), words[: i + 1])),
            default=1,
        )
    thing = one_thing(_here(player), words[:length], _MISSING)
    if length == len(words):
        player.page(*_inspect_thing(thing))
        return
    setting = _settings(thing).get(words[length])
    if setting is None:
        raise Refusal(
            f"Das lässt sich nicht einstellen. {suggestion(words[length], _settings(thing))}"
        )
    text = " ".join(typed[length + 1 :])
    if not text:
        raise Refusal(f"Es fehlt der Wert für {setting.word} ({setting.help}).")
    current = thing._spec.document().get(setting.key)
    value = None if fold(text) == "standard" else setting.parse(text, current)
    player.world.blueprint.change({"objects": {thing.id: {setting.key: value}}})
    now = _shown(thing._spec.document().get(setting.key, value))
    player.tell(f"{capital(thing.name.nominative)}, {setting.word}: {now}.")


def _inspect_thing(thing: Thing) -> list[Message]:
    values = thing._spec.document() | {"name": thing.name.nominative, "fixed": thing._spec.fixed}
    entries = [(word, _shown(values.get(s.key)), s.help) for word, s in _settings(thing).items()]
    return [
        f"{capital(thing.name.nominative)}: id {thing.id}, Typ {thing._spec.type}.",
        Columns(
            [(f"  {word}", f"{value} ({hint})") for word, value, hint in entries],
            [f"{word}: {value}. Hinweis: {hint}." for word, value, hint in entries],
        ),
        f"Ändern: konfiguriere {thing.id} WAS WERT. Der Wert standard setzt zurück.",
    ]


@builder(*forms("inspiziere"), usage="inspiziere [DING]", help="Raum oder Ding von innen sehen")
def inspect(command: Command) -> None:
    player, room = command.player, command.player.room
    if command.words not in ([], ["raum"]):
        player.page(*_inspect_thing(one_thing(_here(player), command.words, _MISSING)))
        return
    exits = [f"{shown_exit(way)} nach {target}" for way, target in room.spec.exits.items()]
    things = [f"{thing.name} (id {thing.id})" for thing in room.things]
    player.page(
        f"Raum „{room.name}“, id {room.id}.",
        f"Ausgänge: {listing(exits) or 'keine'}.",
        f"Details: {'; '.join(room.spec.details) or 'keine'}.",
        f"Dinge: {listing(things) or 'keine'}.",
    )


@builder(
    *forms("entferne"), usage="entferne DING", help="ein Ding abbauen; auch: entferne raum RAUM"
)
def remove(command: Command) -> None:
    player, words = command.player, command.words
    if not words:
        raise misused(command)
    if words[0] == "raum":
        remove_room(player, " ".join(words[1:]))
        return
    thing = one_thing(_here(player), words, _MISSING)
    player.world.blueprint.change({"objects": {thing.id: None}})
    player.tell(f"Du baust {thing.name.accusative} ab.")
    player.room.tell(f"{player.name} baut {thing.name.accusative} ab.", but=[player])
