"""The verbs that bring friends to one table: opening a back room, inviting and following."""

from mudlib.games.furniture import Table, Variant, is_game, kinds_of_table
from mudlib.games.rooms.directory import BackRooms
from mudlib.games.rooms.invitations import Invitations
from mudlib.games.rooms.room import LAST_SETTINGS, BackRoom
from mudlib.text.charsets import fold
from mudlib.text.german import listing, suggestion
from mudlib.text.hints import Offer
from mudlib.world.model import Player, World
from mudlib.world.presence import move
from mudlib.world.speech import speak
from mudlib.world.verb_sets import standard
from mudlib.world.verbs import Command, Decline, Refusal, forms

MOST_WORDS = 24
back_room = standard
_OPEN = Offer("Eigener Tisch", "eroeffne")


def _go_to(player: Player, table: Table) -> None:
    room = table.room
    assert room is not None
    if isinstance(room, BackRoom):
        if room.bars(player):
            why = "Aus diesem Hinterzimmer bist Du hinausgewiesen worden."
            raise Refusal(why, _OPEN, lead="Ein eigenes gibt es mit")
        room.let_in(player)
    if player.room is not room:
        move(player, room, "folgt einer Einladung")


def _sit_down(player: Player, table: Table) -> None:
    engaged = player.engaged_with
    if engaged is not None and engaged is not table:
        if reason := player.held_back:
            raise Refusal(reason)
        if is_game(engaged):
            engaged.on_quit(player.id)
        if player.engaged_with is engaged:
            raise Refusal(f"Du bist noch {engaged.name.at} beschäftigt.")
    table.sit_down(player)


def _person(player: Player, word: str) -> Player | None:
    return player.world.player_named(word) or player.world.player_named(f"gast-{word}")


def _destination(player: Player, typed: str) -> Table:
    """The table that an invitation, a friend's name or a code leads to."""
    if (table := player.world.part(Invitations).find(player, typed)) is not None:
        return table
    if (friend := _person(player, typed)) is not None and friend is not player:
        # The same answer wherever they are, or it would tell of a closed room.
        if not isinstance(friend.room, BackRoom) or not friend.room.admits(player):
            raise Refusal(f"Von {friend.name} hast Du keine Einladung. Offene Tische: tische")
        return friend.room.tables[0]
    if not any(letter.isdigit() for letter in typed):
        raise Refusal(
            "So eine Einladung hast Du nicht. Ein Code besteht aus drei Wörtern und einer "
            "Zahl, etwa: folge apfel-tiger-mond-482"
        )
    if (room := BackRooms.of(player.world).find(player, typed)) is None:
        raise Refusal(
            "Zu diesem Code gibt es kein Hinterzimmer, oder nicht mehr. Frag noch einmal nach, "
            "oder mach selbst eins auf: eroeffne"
        )
    return room.tables[0]


def _game_named(world: World, typed: str) -> tuple[str, Variant | None]:
    """The type of table, and its variant if one was named."""
    kinds = kinds_of_table(world)
    for name, kind in kinds.items():
        if not typed:
            return name, None
        if variant := kind.variant_named(typed):
            return name, variant
    if typed in kinds:
        return typed, None
    known = [variant.name for kind in kinds.values() for variant in kind.variants()]
    raise Refusal(f"Die Variante „{typed}“ gibt es nicht. {suggestion(typed, known)}")


@standard(
    *forms("eröffne"),
    usage="eroeffne [VARIANTE]",
    help="ein Hinterzimmer mit eigenem Tisch, für Dich und Deine Freunde",
)
def open_back_room(command: Command) -> None:
    host, here, world = command.player, command.player.room, command.player.world
    fillers = ("ein", "einen", "tisch", "hinterzimmer")
    typed = " ".join(word for word in command.words[:MOST_WORDS] if word not in fillers)
    type_name, variant = _game_named(world, typed)
    if isinstance(here, BackRoom) and here.host == host.id:
        table = here.tables[0]
        host.tell("Das hier ist schon Dein Hinterzimmer.", *here.directions())
        if host.engaged_with is not table:
            _sit_down(host, table)
        if variant not in (None, table.variant):
            table.choose_variant(host, variant)
        return
    settings = host.recall(LAST_SETTINGS.format(type_name)) or {}
    if variant is not None:
        settings = kinds_of_table(world)[type_name].settings_for(variant, settings)
    room = BackRooms.of(world).open(host, type_name, settings)
    room.settings_chosen(room.tables[0], settings)
    _sit_down(host, room.tables[0])


@standard(
    *forms("folge"),
    usage="folge CODE|NAME",
    help="in ein Hinterzimmer gehen, oder einer Einladung folgen; auch mit zusehen dahinter",
)
def follow(command: Command) -> None:
    player, words = command.player, command.words[:MOST_WORDS]
    watches = bool(words) and words[-1] in ("zusehen", "zuschauen")
    table = _destination(player, " ".join(words[:-1] if watches else words))
    _go_to(player, table)
    if watches:
        table.watch(player)
    else:
        _sit_down(player, table)


def _table_at_hand(player: Player, words: list[str]) -> Table:
    """Takes a closing `am ecktisch` off the words."""
    near = [player.engaged_with, *player.room.things]
    for index, word in enumerate(words):
        if word in ("am", "an", "beim") and (found := player.room.find(words[index + 1 :])):
            near = [*found]
            del words[index:]
            break
    table = next((thing for thing in near if isinstance(thing, Table)), None)
    if table is None:
        raise Decline("Einladen kannst Du nur an einen Tisch.", _OPEN)
    return table


def _invite(host: Player, guest: Player, table: Table) -> bool:
    """False if they sat here already, and have only been taken into the game."""
    room = host.room
    if guest.engaged_with is table:
        if not table.admit(host, guest):
            raise Refusal(f"{guest.name} sitzt schon hier.")
        return False
    if not isinstance(room, BackRoom):
        if not room.admits(guest):
            raise Refusal(f"{guest.name} darf diesen Raum nicht betreten.")
    elif room.bars(guest):
        if host.id != room.host:
            raise Refusal(f"{guest.name} wieder hereinlassen kann nur {room.host_name}.")
        room.let_in(guest)
    if guest.hears(host):
        table.admit(host, guest)
        host.world.part(Invitations).add(host, guest, table)
    return True


@standard(*forms("einlade", "lade"), usage="einladen NAME ...", help="Leute an Deinen Tisch bitten")
def invite(command: Command) -> None:
    host, words = command.player, fold(command.text).replace(",", " ").split()[:MOST_WORDS]
    table = _table_at_hand(host, words)
    names = [word for word in dict.fromkeys(words) if word not in ("ein", "und")]
    found = {name: _person(host, name) for name in names}
    guests = [guest for guest in dict.fromkeys(found.values()) if guest and guest is not host]
    if not guests:
        why = "Wen? Nenne den ganzen Namen von jemandem, der da ist."
        raise Refusal(why, Offer("Wer ist da?", "wer"), lead="Die Liste zeigt")
    where = "im Hinterzimmer" if isinstance(host.room, BackRoom) else table.name.at
    what, accept = f"zu {table.variant.title} {where}", f"folge {host.name}"
    heard = f"{host.name} lädt Dich {what} ein. Platz nehmen: {accept}"
    problems = []
    for guest in guests:
        try:
            if _invite(host, guest, table):
                own = f"Du lädst {guest.name} ein."
                speak(host, [guest], heard, own, kind="invite", accept=accept)
        except Refusal as refusal:
            problems.append(str(refusal))
    if unknown := [f"„{name[:20]}“" for name, guest in found.items() if guest is None]:
        problems.append(f"Nicht da: {listing(unknown)}.")
    if problems:
        raise Refusal(" ".join(problems))


def _back_room(player: Player, *, as_host: bool) -> BackRoom:
    room = player.room
    if not isinstance(room, BackRoom):
        raise Decline("Das geht nur in einem Hinterzimmer.", _OPEN, lead="Dein eigenes gibt es mit")
    if as_host and player.id != room.host:
        raise Refusal(f"Das bestimmt hier {room.host_name}.")
    return room


@back_room("code", usage="code [neu]", help="im Hinterzimmer: Code und Link")
def show_code(command: Command) -> None:
    player, words = command.player, command.words
    room = _back_room(player, as_host=words == ["neu"])
    if words == ["neu"]:
        BackRooms.of(player.world).renew_code(room)
        room.tables[0].refresh()
        player.tell("Der alte Code gilt nicht mehr.")
        speak(player, room.players, f"{player.name} ändert den Code. Den neuen zeigt: code")
    player.tell(*room.directions())


@back_room("öffentlich", usage="oeffentlich [aus]", help="im Hinterzimmer: die Tür für alle öffnen")
def open_door(command: Command) -> None:
    host, room = command.player, _back_room(command.player, as_host=True)
    if command.words not in ([], ["an"], ["ein"], ["aus"]):
        raise Refusal("Tippe oeffentlich, oder oeffentlich aus.")
    public = command.words != ["aus"]
    if public == room.public:
        raise Refusal(f"Die Tür ist schon {'für alle offen' if public else 'zu'}.")
    room.set_public(public)
    if public:
        host.tell("Die Tür steht jetzt allen offen, und tische zeigt den Weg. Leute ruft: suche")
    else:
        host.tell("Die Tür ist zu. Neue Leute brauchen den Code oder eine Einladung.")
    deed = "öffnet die Tür für alle" if public else "schließt die Tür für Fremde"
    speak(host, room.players, f"{host.name} {deed}.")


@back_room(
    "rauswerfen",
    "hinauswerfen",
    usage="rauswerfen NAME",
    help="im Hinterzimmer: jemandem die Tür weisen",
)
def throw_out(command: Command) -> None:
    host, room = command.player, _back_room(command.player, as_host=True)
    word = command.words[0] if command.words else ""
    visitor = room.visitor(word) or room.visitor(f"gast-{word}")
    if visitor is None or visitor[0] == host.id:
        raise Refusal("Wen? Nenne den ganzen Namen von jemandem, der hier ist oder war.")
    unwanted, name = visitor
    room.show_out(unwanted)
    host.tell(f"{name} kommt hier nicht mehr herein. Einen neuen Code gibt es mit: code neu")
