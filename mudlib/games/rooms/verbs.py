"""The verbs that bring friends to one table: opening a back room, inviting and following."""

from mudlib.games.furniture import Table, Variant, is_game, kinds_of_table
from mudlib.games.rooms import notice_board
from mudlib.games.rooms.directory import BackRooms
from mudlib.games.rooms.guessing import Guesses
from mudlib.games.rooms.invitations import Invitations
from mudlib.games.rooms.room import LAST_SETTINGS, BackRoom
from mudlib.store.back_rooms import Record
from mudlib.text.charsets import fold
from mudlib.text.german import listing, suggestion
from mudlib.text.hints import Hinted, Offer, hint, joined
from mudlib.world.model import Player, World
from mudlib.world.presence import move, require_free
from mudlib.world.speech import speak
from mudlib.world.verb_sets import standard
from mudlib.world.verbs import Command, Decline, Refusal, forms

MOST_WORDS = 24
OWN_ROOM = Offer("Eigener Tisch", "eroeffne")
UNTIL_NEXT_TIME = "Du bleibst Mitglied, und beim nächsten Treffen bist Du wieder willkommen."
_WATCHING = ("zusehen", "zuschauen")


def _enter(player: Player, room: BackRoom, *, invited: bool, watches: bool = False) -> None:
    """They have the code or an invitation, or the door is open."""
    if player.room is room:
        return
    # Asked first, so that nobody is let in for nothing.
    require_free(player)
    if room.people.barred(player.id):
        why = "Aus diesem Hinterzimmer bist Du hinausgewiesen worden."
        if player.id in room.barred_for_the_evening():
            why = f"Für heute bist Du hinausgewiesen worden. {UNTIL_NEXT_TIME}"
        raise Refusal(why, OWN_ROOM, lead="Ein eigenes gibt es mit")
    if room.record.knocking and not (invited or room.has_member(player)):
        # The move knocks instead.
        room.note_knock(player, watches=watches)
    else:
        room.let_in(player)
    move(player, room, "geht in ein Hinterzimmer")


def _sit_down(player: Player, table: Table) -> None:
    engaged = player.engaged_with
    if engaged is not None and engaged is not table:
        require_free(player)
        if is_game(engaged):
            engaged.on_quit(player.id)
        if player.engaged_with is engaged:
            raise Refusal(f"Du bist noch {engaged.name.at} beschäftigt.")
    table.sit_down(player)


def _game_named(world: World, typed: str) -> tuple[str, Variant | None]:
    """The type of table, and its variant if one was named. Without a word, the default type."""
    kinds = kinds_of_table(world)
    for name, kind in kinds.items():
        if not typed:
            return name, None
        if variant := kind.variant_named(typed):
            return name, variant
    if typed in kinds:
        return typed, None
    known = [variant.name for kind in kinds.values() for variant in kind.variants()]
    raise Refusal(f"Die Variante „{typed[:40]}“ gibt es nicht. {suggestion(typed, known)}")


def _settings(host: Player, type_name: str, variant: Variant | None) -> dict[str, object]:
    last = host.recall(LAST_SETTINGS.format(type_name)) or {}
    return kinds_of_table(host.world)[type_name].settings_for(variant, last) if variant else last


@standard(
    *forms("eröffne"),
    usage="eroeffne [VARIANTE]",
    help="Dein Hinterzimmer, für Dich und Deine Freunde; mehr: hilfe hinterzimmer",
)
def open_back_room(command: Command) -> None:
    host, world = command.player, command.player.world
    rooms, fillers = world.part(BackRooms), ("ein", "einen", "tisch", "hinterzimmer")
    typed = " ".join(word for word in command.words[:MOST_WORDS] if word not in fillers)
    type_name, variant = _game_named(world, typed)
    if isinstance(room := host.room, BackRoom) and room.host == host.id:
        host.tell("Das hier ist schon Dein Hinterzimmer.", *room.directions(host))
    else:
        require_free(host)
        if (record := rooms.store.hosted_by(host.id, world.now())) is None:
            room = rooms.open(host, type_name, _settings(host, type_name, variant))
        else:
            room = rooms.wake(record, host)
        _enter(host, room, invited=True)
        host.tell(*room.link_lines(host))
    if typed and not isinstance(room.tables[0], world.types[type_name]):
        require_free(host)
        if room.directors or set(room.seated()) - {host.id}:
            raise Refusal("Für ein ganz anderes Spiel müssen erst alle anderen aufstehen.")
        for table in room.tables:
            table.show_out(host.id)
        rooms.refurnish(room, type_name, _settings(host, type_name, variant))
    table = room.table_for(host)
    if host.engaged_with is not table:
        _sit_down(host, table)
    if variant is not None and variant != table.variant:
        table.choose_variant(host, variant)


def _person(player: Player, word: str) -> Player | None:
    return player.world.player_named(word) or player.world.player_named(f"gast-{word}")


def _club_named(player: Player, typed: str) -> Record | None:
    clubs = notice_board.clubs_of(player)
    named = [club for club in clubs if fold(club.club) == typed or typed == "verein"]
    if len(named) > 1:
        ways = (Offer(club.club, notice_board.way_to(club, clubs)) for club in named)
        raise Refusal("Du bist in mehreren Vereinen, die so heißen können.", *ways)
    return named[0] if named else None


def _destination(player: Player, typed: str) -> tuple[BackRoom | None, Table | None, bool]:
    """A back room or a table or both, and whether the player was invited there."""
    world, rooms = player.world, player.world.part(BackRooms)
    if (record := _club_named(player, typed)) is None:
        if (table := world.part(Invitations).find(player, typed)) is not None:
            return table.room if isinstance(table.room, BackRoom) else None, table, True
        if (friend := _person(player, typed)) is not None and friend is not player:
            room, seat = friend.room, friend.engaged_with
            # The same answer wherever they are, or it would tell of a closed room.
            if not (isinstance(room, BackRoom) and room.is_known_to(player)):
                why = f"Von {friend.name} hast Du keine Einladung."
                raise Refusal(why, Offer("Offene Tische", "tische"), lead="Offene Tische")
            return room, seat if isinstance(seat, Table) and seat.room is room else None, False
        if not any(letter.isdigit() for letter in typed):
            clubs = notice_board.clubs_of(player)
            ways = [Offer(club.club, notice_board.way_to(club, clubs)) for club in clubs]
            why = "So eine Einladung hast Du nicht. Ein Code hat drei Wörter und eine Zahl."
            raise Refusal(why, *ways, Offer("Code eingeben", "folge CODE"))
        record = world.part(Guesses).find(player, typed)
    if record.id != player.room.id:
        # So that no room wakes for nothing.
        require_free(player)
    return rooms.wake(record, player), None, False


@standard(
    *forms("folge"),
    usage="folge CODE|NAME",
    help="zu einem Hinterzimmer, Verein oder einer Einladung; auch mit zusehen dahinter",
)
def follow(command: Command) -> None:
    player, words = command.player, command.words[:MOST_WORDS]
    if watches := bool(words) and words[-1] in _WATCHING:
        words.pop()
    watches = watches or any("zusehen=" in word for word in words)
    room, table, invited = _destination(player, " ".join(words))
    if room is not None:
        _enter(player, room, invited=invited, watches=watches)
        if watches:
            table = table or room.liveliest_table
        elif table is None or not (table.occupancy().free or player.engaged_with is table):
            table = room.table_for(player)
    assert table is not None and table.room is not None
    if player.room is not table.room:
        move(player, table.room, "folgt einer Einladung")
    if watches:
        table.watch(player)
    elif player.engaged_with is table:
        # No refusal: a link is opened again to get back to one's seat.
        player.tell(Hinted(f"Du sitzt schon {table.name.at}."))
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
        raise Decline("Einladen kannst Du nur an einen Tisch.", OWN_ROOM)
    return table


def _invite(host: Player, guest: Player, table: Table) -> None:
    room = host.room
    if guest.engaged_with is table:
        if not table.admit(host, guest):
            raise Refusal(f"{guest.name} sitzt schon hier.")
        return
    if not isinstance(room, BackRoom):
        if not room.admits(guest):
            raise Refusal(f"{guest.name} darf diesen Raum nicht betreten.")
    elif room.people.barred(guest.id):
        room.let_back(host, guest.id, guest.name)
    if guest.hears(host):
        table.admit(host, guest)
        host.world.part(Invitations).add(host, guest, table)
    where = "im Hinterzimmer" if isinstance(room, BackRoom) else table.name.at
    heard = hint(
        f"{host.name} lädt Dich zu {table.variant.title} {where} ein.",
        Offer("Platz nehmen", f"folge {host.name}", next=True),
        lead="Platz nehmen",
    )
    speak(host, [guest], heard, f"Du lädst {guest.name} ein.", kind="invite")


@standard(*forms("einlade", "lade"), usage="einladen NAME ...", help="Leute an Deinen Tisch bitten")
def invite(command: Command) -> None:
    host, words = command.player, fold(command.text).replace(",", " ").split()[:MOST_WORDS]
    table = _table_at_hand(host, words)
    found = {word: _person(host, word) for word in words if word not in ("ein", "und")}
    guests = [guest for guest in dict.fromkeys(found.values()) if guest and guest is not host]
    if not guests:
        why = "Wen? Nenne den ganzen Namen von jemandem, der da ist."
        raise Refusal(why, Offer("Wer ist da?", "wer"), lead="Die Liste zeigt")
    problems = []
    for guest in guests:
        try:
            _invite(host, guest, table)
        except Refusal as refusal:
            problems.append(str(refusal))
    if unknown := [f"„{name[:20]}“" for name, guest in found.items() if guest is None]:
        problems.append(f"Nicht da: {listing(unknown)}.")
    if problems:
        raise Refusal(joined(problems))
