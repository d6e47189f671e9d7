"""Builder verbs for things."""

from mudlib.building import edits
from mudlib.building.blueprint import Blueprint, id_from
from mudlib.building.keys import OBJECTS
from mudlib.building.wording import shown
from mudlib.commands.building_rooms import building_site, make, remove_room, who_may_enter
from mudlib.commands.registry import builder, misused, one_thing, required_text
from mudlib.text.charsets import fold
from mudlib.text.german import capital, listing, suggestion
from mudlib.text.hints import Offer, aside, hint
from mudlib.text.messages import Columns, Message
from mudlib.world.model import Player, Thing, World, spec_of
from mudlib.world.naming import find_things
from mudlib.world.settings import Setting
from mudlib.world.verbs import Command, Refusal, forms

_MISSING = aside(
    "So etwas steht hier nicht.",
    "Mit inspiziere siehst Du, was es hier gibt.",
    Offer("Alles zeigen", "inspiziere"),
)
_MOST_NAME_WORDS = 16

_COMMON = (
    Setting("name", "name", "mit Artikel, etwa: der Ecktisch"),
    Setting("description", "beschreibung", "ein Text zum Untersuchen"),
    Setting.switch("fixed", "fest", "an: lässt sich nicht wegtragen"),
)


def _settings(thing: Thing) -> dict[str, Setting]:
    return {fold(s.word): s for s in (*_COMMON, *thing.settings) if s.word}


def _here(player: Player) -> list[Thing]:
    return building_site(player).things + player.inventory


def _type_called(world: World, word: str) -> str | None:
    """By name, else by alias."""
    by_alias = (name for name, kind in world.types.items() if word in kind.aliases)
    return word if word in world.types else next(by_alias, None)


@builder(*forms("platziere"), usage="platziere TYP [NAME]", help="etwas in diesen Raum stellen")
def place(command: Command) -> None:
    player, world = command.player, command.player.world
    typed, _, name = command.text.partition(" ")
    here, type_name = building_site(player), _type_called(world, fold(typed))
    if type_name is None:
        raise Refusal(f"Was soll hier stehen? {suggestion(typed, world.types)}")
    thing_id = world.part(Blueprint).fresh_id(OBJECTS, id_from(name) or f"{here.id}-{type_name}")
    placed = {(): True, ("room",): here.id, ("type",): type_name, ("name",): name}
    make(command, {(OBJECTS, thing_id, *path): value for path, value in placed.items()})
    noun = world.things[thing_id].name
    player.room.tell(f"{player.name} stellt {noun.accusative} auf.", but=[player])
    player.tell(
        hint(
            f"Du stellst {noun.accusative} auf.",
            Offer("Einstellungen", f"inspiziere {thing_id}"),
            lead="Was sich einstellen lässt",
        )
    )


def _name_length(things: list[Thing], words: list[str]) -> int:
    """A thing's name may be several words long; it ends where one of its settings begins."""
    longest = 1
    for length in range(1, min(len(words), _MOST_NAME_WORDS) + 1):
        for thing in find_things(things, words[:length]):
            if length == len(words) or words[length] in _settings(thing):
                return length
            longest = length
    return longest


def _worded(setting: Setting, value: object) -> str:
    return setting.show(value) if setting.show and value is not None else shown(value)


def _closed(text: str) -> str:
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."


@builder(*forms("konfiguriere"), usage="konfiguriere DING WAS WERT", help="ein Ding einstellen")
def configure(command: Command) -> None:
    player, typed = command.player, required_text(command).split()
    words = [fold(word) for word in typed]
    length = _name_length(_here(player), words)
    thing = one_thing(_here(player), words[:length], _MISSING)
    if length == len(words):
        player.page(*_inspect_thing(thing))
        return
    setting = _settings(thing).get(words[length])
    if setting is None:
        raise Refusal(
            f"Das lässt sich nicht einstellen. {suggestion(words[length], _settings(thing))}"
        )
    text = "".join(command.text.split(maxsplit=length + 1)[length + 1 :]).strip()
    if not text:
        raise Refusal(f"Es fehlt der Wert für {setting.word} ({setting.help}).")
    current = spec_of(thing).document().get(setting.key)
    value = None if fold(text) == "standard" else setting.parse(text, current)
    make(command, edits.setting(player.world.part(Blueprint).merged, thing.id, setting.key, value))
    now = _worded(setting, spec_of(thing).document().get(setting.key, value))
    player.tell(f"{capital(thing.name.nominative)}, {setting.word}: {_closed(now)}")


def _inspect_thing(thing: Thing) -> list[Message]:
    values = spec_of(thing).document() | {
        "name": thing.name.nominative,
        "fixed": spec_of(thing).fixed,
    }
    entries = [(s.word, _worded(s, values.get(s.key)), s.help) for s in _settings(thing).values()]
    return [
        f"{capital(thing.name.nominative)}: id {thing.id}, Typ {spec_of(thing).type}.",
        Columns(
            [(f"  {word}", f"{value} ({hint})") for word, value, hint in entries],
            [f"{word}: {_closed(value)} Hinweis: {hint}." for word, value, hint in entries],
        ),
        aside(
            "",
            f"Ändern: konfiguriere {thing.id} WAS WERT. Der Wert standard setzt zurück.",
            Offer("Ändern", f"konfiguriere {thing.id} WORT TEXT"),
        ),
    ]


@builder(*forms("inspiziere"), usage="inspiziere [DING]", help="Raum oder Ding von innen sehen")
def inspect(command: Command) -> None:
    player, room = command.player, building_site(command.player)
    if command.words not in ([], ["raum"]):
        player.page(*_inspect_thing(one_thing(_here(player), command.words, _MISSING)))
        return
    exits = [
        f"{room.shown(way)} nach {target}{' (versteckt)' if way in room.spec.hidden else ''}"
        for way, target in room.spec.exits.items()
    ]
    things = [f"{thing.name} (id {thing.id})" for thing in room.things]
    player.page(
        f"Raum „{room.name}“, id {room.id}. {who_may_enter(room)}",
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
        remove_room(command, " ".join(words[1:]))
        return
    thing = one_thing(_here(player), words, _MISSING)
    make(command, edits.removal(player.world.part(Blueprint).merged, OBJECTS, thing.id))
    player.tell(f"Du baust {thing.name.accusative} ab.")
    player.room.tell(f"{player.name} baut {thing.name.accusative} ab.", but=[player])
