"""Builder verbs for rooms."""

from collections.abc import Sequence
from textwrap import shorten
from typing import Any

from mudlib.building import edits
from mudlib.building.blueprint import Blueprint, id_from
from mudlib.building.keys import ROOMS, Edit, Path, exit_to
from mudlib.commands.registry import builder, glossary, misused, required_text
from mudlib.text.charsets import fold
from mudlib.text.german import listing, suggestion
from mudlib.text.hints import Offer, aside, hint
from mudlib.world import presence
from mudlib.world.exits import OPPOSITES, exit_name
from mudlib.world.model import Player, Room, World
from mudlib.world.verbs import Command, Refusal, forms

WAY_BACK = "zurück"
_LONGEST_QUOTE = 60


def find_room(world: World, typed: str) -> Room:
    """One of the rooms that are built, by id or by name."""
    blueprint = world.part(Blueprint)
    built = blueprint.merged.rooms
    found = [fold(typed)] if fold(typed) in built else blueprint.rooms_named(typed)
    if len(found) != 1:
        raise Refusal(f"Diesen Raum finde ich nicht. {suggestion(typed, sorted(found) or built)}")
    return world.rooms[found[0]]


def building_site(player: Player) -> Room:
    """The room they stand in, if it can be built in."""
    if player.room.temporary:
        raise Refusal("In einem Hinterzimmer wird nicht gebaut; es gehört nicht zur Welt.")
    return player.room


def make(command: Command, edit: Edit, named: Sequence[tuple[str, int]] = ()) -> None:
    line = shorten(f"{command.verb} {command.text}", _LONGEST_QUOTE, placeholder=" …")
    command.player.world.part(Blueprint).change(edit, command.player.id, line, named)


def _change_here(command: Command, values: dict[Path, Any]) -> None:
    here = building_site(command.player)
    make(command, {(ROOMS, here.id, *path): value for path, value in values.items()})


def _free_exit(player: Player, typed: str) -> str:
    way, here = exit_name(typed), building_site(player)
    if way in here.spec.exits:
        shown = here.shown(way)
        raise Refusal(
            aside(
                f"Den Ausgang {shown} gibt es hier schon.",
                f"Mit trenne {shown} verschwindet er.",
                Offer("Trennen", f"trenne {shown}"),
            )
        )
    # An exit takes the bare word from a verb, and nobody can do without these.
    verb = player.world.verbs.get(way)
    if verb and (verb.section in ("befehle", "einstellungen") or verb.role != "player"):
        raise Refusal(f"„{way}“ ist ein Befehl. Nenne den Ausgang anders.")
    return way


def _existing_exit(here: Room, typed: str) -> str:
    way = exit_name(typed)
    if way not in here.spec.exits:
        raise Refusal(f"Diesen Ausgang gibt es hier nicht. {suggestion(way, here.spec.exits)}")
    return way


def _warn_of_dead_ends(player: Player, edit: Edit) -> None:
    rooms = player.world.rooms
    touched = dict.fromkeys(key[1] for key in edit if key[0] == ROOMS and key[1] in rooms)
    if shut := [room_id for room_id in touched if not rooms[room_id].spec.exits]:
        player.tell(f"Ohne jeden Ausgang: {listing(shut)}. Abhilfe schafft dort verbinde.")


@builder(*forms("grabe"), usage="grabe AUSGANG NAME", help="ein neuer Raum, mit Hin- und Rückweg")
def dig(command: Command) -> None:
    player = command.player
    typed, _, name = command.text.partition(" ")
    if not name:
        raise misused(command)
    way, here = _free_exit(player, typed), player.room
    back = OPPOSITES.get(way, WAY_BACK)
    new = player.world.part(Blueprint).fresh_id(ROOMS, id_from(name) or "raum")
    make(
        command,
        {
            (ROOMS, new): True,
            (ROOMS, new, "name"): name,
            (ROOMS, new, "exits", exit_name(back)): exit_to(here.id, back),
            (ROOMS, here.id, "exits", way): exit_to(new, typed),
        },
    )
    there = player.world.rooms[new]
    ways = f"Hin geht es mit {here.shown(way)}, der Rückweg heißt {there.shown(exit_name(back))}."
    player.tell(f"Gegraben: „{there.name}“ (id {new}). {ways}")


@builder(*forms("benenne"), usage="benenne NAME", help="diesen Raum umbenennen")
def rename(command: Command) -> None:
    _change_here(command, {("name",): required_text(command)})
    command.player.tell(f"Der Raum heißt jetzt „{command.player.room.name}“.")


@builder(*forms("beschreibe"), usage="beschreibe TEXT", help="diesen Raum beschreiben")
def describe(command: Command) -> None:
    _change_here(command, {("description",): required_text(command)})
    command.player.tell("Die Beschreibung ist gespeichert.")


@builder(
    "detail", usage="detail WORT TEXT", help="etwas zum Untersuchen; detail WORT weg löscht es"
)
def detail(command: Command) -> None:
    player = command.player
    typed, _, text = command.text.partition(" ")
    words = dict.fromkeys(word for word in fold(typed).split(",") if word)
    if not text or not words:
        raise misused(command)
    old: dict[Path, Any] = {
        ("details", key): None
        for key in building_site(player).spec.details
        if not words.keys().isdisjoint(key.split(", "))
    }
    if fold(text) != "weg":
        # A new text is for all the names that the detail had.
        words |= dict.fromkeys(word for _, key in old for word in key.split(", "))
        same = (key for _, key in old if words.keys() == set(key.split(", ")))
        _change_here(command, old | {("details", next(same, ", ".join(words))): text})
        look = Offer("Ansehen", f"untersuche {next(iter(words))}")
        player.tell(hint("Gespeichert.", look, lead="Probier es aus"))
    elif old:
        _change_here(command, old)
        player.tell("Das Detail ist gelöscht.")
    else:
        raise Refusal(
            aside(
                "Dieses Detail gibt es hier nicht.",
                "Mit inspiziere siehst Du alle.",
                Offer("Alle zeigen", "inspiziere"),
            )
        )


@builder(*forms("verbinde"), usage="verbinde AUSGANG RAUM", help="ein Weg zu einem anderen Raum")
def link(command: Command) -> None:
    player = command.player
    typed, _, target = command.text.partition(" ")
    if not target:
        raise misused(command)
    way, here = _free_exit(player, typed), player.room
    there = find_room(player.world, target.removeprefix("mit "))
    edit: Edit = {(ROOMS, here.id, "exits", way): exit_to(there.id, typed)}
    back = OPPOSITES.get(way, "")
    two_way = back and there is not here and back not in there.spec.exits
    if two_way:
        edit[ROOMS, there.id, "exits", back] = exit_to(here.id, back)
    make(command, edit)
    way_back = (
        f"Zurück geht es mit {there.shown(back)}." if two_way else "Ein Rückweg entsteht nicht."
    )
    player.tell(f"Der Ausgang {here.shown(way)} führt jetzt in „{there.name}“. {way_back}")


@builder(*forms("trenne"), usage="trenne AUSGANG", help="einen Ausgang samt Rückweg entfernen")
def unlink(command: Command) -> None:
    player, here = command.player, building_site(command.player)
    way = _existing_exit(here, required_text(command))
    there, back = player.world.rooms[here.spec.exits[way]], exit_name(OPPOSITES.get(way, WAY_BACK))
    shown, also = here.shown(way), ""
    edit: Edit = {(ROOMS, here.id, "exits", way): None}
    if there is not here and there.spec.exits.get(back) == here.id:
        edit[ROOMS, there.id, "exits", back], also = None, ", sein Rückweg auch"
    make(command, edit)
    player.tell(f"Der Ausgang {shown} ist weg{also}.")
    _warn_of_dead_ends(player, edit)


@builder(
    *forms("verstecke"),
    usage="verstecke AUSGANG [aus]",
    help="ein Ausgang, der geht, aber nicht genannt wird",
)
def hide(command: Command) -> None:
    here, words = building_site(command.player), required_text(command).split()
    hidden = len(words) == 1 or fold(words[-1]) != "aus"
    way = _existing_exit(here, " ".join(words if hidden else words[:-1]))
    changed = exit_to(here.spec.exits[way], here.spec.spelled(way), hidden=hidden)
    _change_here(command, {("exits", way): changed})
    shown = here.shown(way)
    command.player.tell(
        hint(
            f"Den Ausgang {shown} findet nur noch, wer ihn kennt.",
            Offer("Wieder zeigen", f"verstecke {shown} aus"),
            lead="Zurück",
        )
        if hidden
        else f"Den Ausgang {shown} sehen wieder alle."
    )


def who_may_enter(room: Room) -> str:
    if room.spec.members is None:
        return "Hier dürfen alle herein."
    return f"Herein dürfen nur {listing([*room.spec.members, 'Baumeister'])}."


@builder(
    "mitglieder",
    "mitglied",
    usage="mitglieder NAME... [weg]",
    help="wer in diesen Raum darf; mitglieder aus öffnet ihn allen, mitglieder an schließt ihn",
)
def members(command: Command) -> None:
    player, here = command.player, building_site(command.player)
    words = command.text.replace(",", " ").split()
    names = {fold(word): word for word in words if word != "und"}
    listed = {fold(name): name for name in here.spec.members or ()}
    if list(names) == ["aus"]:
        _change_here(command, {("members",): None})
    elif list(names) == ["an"]:
        _change_here(command, {("members",): list(listed.values())})
    elif list(names) == ["weg"]:
        raise misused(command)
    elif names.pop("weg", None) or names.pop("aus", None):
        if strangers := [name for key, name in names.items() if key not in listed]:
            raise Refusal(f"{strangers[0]} ist hier kein Mitglied. {who_may_enter(here)}")
        _change_here(command, {("members",): [n for key, n in listed.items() if key not in names]})
    elif names:
        named = []
        for key, name in names.items():
            account = player.world.accounts.named(key)
            if account is not None and account.guest:
                raise Refusal(f"{account.name} ist zu Gast. Mitglied wird nur, wer ein Konto hat.")
            listed[key] = account.name if account else name
            named += [(here.id, account.id)] if account else []
        make(command, {(ROOMS, here.id, "members"): list(listed.values())}, named)
    player.tell(who_may_enter(here))
    _tell_of_unconfirmed(player, here)


def _tell_of_unconfirmed(builder: Player, room: Room) -> None:
    accounts = {name: builder.world.accounts.named(name) for name in room.spec.members or ()}
    confirmed = builder.world.members.is_confirmed
    if unknown := [name for name, account in accounts.items() if account is None]:
        builder.tell(
            f"Für {listing(unknown)} gibt es noch kein Konto. Wer sich so nennt, muss anklopfen."
        )
    if waiting := [a.name for a in accounts.values() if a and not confirmed(room.id, a.id)]:
        confirm = Offer("Bestätigen", f"mitglieder {' '.join(waiting)}")
        sentence = f"Noch nicht bestätigt: {listing(waiting)}."
        builder.tell(hint(sentence, confirm, lead="Sind es die Richtigen, tippe"))


@builder(*forms("springe"), usage="springe RAUM", help="in einen beliebigen Raum gehen")
def jump(command: Command) -> None:
    player = command.player
    presence.move(player, find_room(player.world, required_text(command)))


@builder("räume", help="alle Räume")
def list_rooms(command: Command) -> None:
    rooms = command.player.world.part(Blueprint).merged.rooms.items()
    command.player.page("Alle Räume:", glossary([(key, room.name) for key, room in rooms]))


def remove_room(command: Command, typed: str) -> None:
    player, world = command.player, command.player.world
    room = find_room(world, typed) if typed else building_site(player)
    if room.id == world.start:
        raise Refusal("Der Startraum lässt sich nicht entfernen.")
    if room is player.room:
        raise Refusal(
            aside("Du stehst selbst darin.", f"Geh hinaus und tippe: entferne raum {room.id}")
        )
    edit = edits.removal(world.part(Blueprint).merged, ROOMS, room.id)
    make(command, edit)
    player.tell(
        aside(
            f"Der Raum „{room.name}“ ist entfernt, samt Einrichtung und allen Wegen dorthin.",
            "Mit rückgängig holst Du ihn zurück.",
            Offer("Rückgängig", "rückgängig"),
        )
    )
    _warn_of_dead_ends(player, edit)
