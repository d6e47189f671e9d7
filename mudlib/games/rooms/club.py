"""The verbs of a club: its name, its Vorstand, its notice, its letter and its date."""

import re
from typing import Any

from attrs import evolve

from mudlib.commands.post import LONGEST_LETTER, UNREAD_PER_AUTHOR, UNREAD_PER_BOX
from mudlib.commands.registry import bounded_text, misused, require_confirmation, required_text
from mudlib.games.rooms import codes, dates, notice_board
from mudlib.games.rooms.hosting import back_room, how_long, room_of, visitor
from mudlib.games.rooms.room import BackRoom
from mudlib.sheets.features import refresh_page, show_sheet
from mudlib.store.back_rooms import DAY, Standing
from mudlib.store.leaderboards import PRIVATE
from mudlib.store.letters import Letters
from mudlib.text.charsets import fold
from mudlib.text.german import counted, listing
from mudlib.text.hints import Hinted, Offer, aside, hint
from mudlib.text.messages import Message, Typed
from mudlib.world.model import Player
from mudlib.world.preferences import Preferences
from mudlib.world.presence import require_free
from mudlib.world.speech import require_voice, speak
from mudlib.world.user import NOTICE, random_code
from mudlib.world.verbs import Command, Refusal

SHORTEST_NAME, LONGEST_NAME, LONGEST_NOTICE = 3, 40, 500
MOST_OFFICERS = 10
# Per club. An address may send twice as many.
CIRCULARS_PER_DAY = 3

# Latin letters only, and nothing with which a name could pass for a sentence of the server's.
_NAME = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿ0-9][A-Za-zÀ-ÖØ-öø-ÿ0-9 .&+'’!()/-]*")
_LEAVING = ("austreten", "verlassen")
_OFF = (["aus"], ["weg"], ["loeschen"])
_NO_NAMES = ("aus", "weg", "neu", "verein", "hilfe", "aufloesen", "gruenden", *_LEAVING)
_NO_CLUB: dict[str, Any] = {"club": "", "board": "", "notice": "", "notice_by": None, "date": ""}
_FOUND = Offer("Verein gründen", "verein VEREIN")


def club_of(player: Player) -> BackRoom:
    room = room_of(player)
    if not room.record.club:
        offers = [_FOUND] if player.id == room.host else []
        raise Refusal("Dieses Hinterzimmer ist kein Verein.", *offers, lead="Einen gründest Du mit")
    return room


def _as_leader(player: Player) -> BackRoom:
    room = club_of(player)
    room.leadership.require_lead(player.id)
    return room


def _list_clubs(player: Player) -> None:
    if not (clubs := notice_board.clubs_of(player)):
        why = "Du bist in keinem Verein. Ein Verein ist ein Hinterzimmer mit einem Namen."
        raise Refusal(
            aside(why, "Tippe eroeffne, und dort: verein NAME", Offer("Eigener Tisch", "eroeffne"))
        )
    lines: list[Message] = ["Deine Vereine:"]
    for club in clubs:
        when = dates.worded(club, player.world.now())
        text = Typed(f"„{club.club}“ trifft sich {when}." if when else f"„{club.club}“.")
        lines.append(
            hint(text, Offer("Hingehen", notice_board.way_to(club, clubs)), lead="Dorthin")
        )
    player.page(*lines)


def _show(player: Player, room: BackRoom) -> None:
    members, officers = room.people.members(), room.people.names(Standing.OFFICER)
    board = [f"{name} (Gastgeber)" for name in filter(None, [room.leadership.host_name])]
    board += [name for person, name in officers.items() if person != room.host]
    typing = [Hinted("Hier geht: beste verein, beste saison, verein austreten")]
    if room.leadership.leads(player.id):
        typing.append(
            Hinted("Und: aushang TEXT, rundbrief TEXT, termin freitag 20:00, vorstand NAME")
        )
    show_sheet(player, "verein")
    player.page(
        Typed(f"Der Verein „{room.record.club}“. Vorstand: {listing(board) or 'niemand'}."),
        f"{counted(len(members), '1 Mitglied', 'Mitglieder')}: {listing(members.values())}.",
        *(["Du bist zu Gast. Mitglied wirst Du mit einem Konto."] if player.guest else []),
        *notice_board.lines(room.record, player),
        how_long(room),
        *typing,
    )


def _name(player: Player, room: BackRoom, typed: str) -> None:
    room.leadership.require_lead(player.id)
    if player.guest:
        why = "Einen Verein gründest Du mit einem Konto. Dein Zimmer bleibt dabei Deins."
        raise Refusal(why, Offer("Konto anlegen", "neu"))
    require_voice(player)
    name = " ".join(typed.strip('"„“” ').split())
    if not (SHORTEST_NAME <= len(name) <= LONGEST_NAME and _NAME.fullmatch(name)):
        raise Refusal(
            f"Der Name hat {SHORTEST_NAME} bis {LONGEST_NAME} Zeichen: Buchstaben, Ziffern, "
            "Leerzeichen und . & + ' ! ( ) / -"
        )
    words = fold(name).split()
    if (
        fold(name) in _NO_NAMES
        or words[-1] in ("zusehen", "zuschauen")
        or codes.is_possible(codes.key(name))
    ):
        raise Refusal("Diesen Namen braucht das Spiel selbst. Wähle einen anderen.")
    founded = not room.record.club
    room.change(club=name, board=room.record.board or f"{PRIVATE}{random_code(12)}")
    room.inform_clients()
    if founded:
        own = aside(
            Typed(
                f"Der Verein „{name}“ ist gegründet. "
                "Wer ein Konto hat und hier schon war oder noch kommt, ist Mitglied."
            ),
            f"Ihr braucht keinen Code mehr: folge {name}. Alles Weitere zeigt: verein",
            Offer("Zum Verein", "verein"),
        )
        heard = f"{player.name} macht aus diesem Zimmer den Verein „{name}“."
    else:
        own = heard = Typed(f"Der Verein heißt jetzt „{name}“.")
    speak(player, room.players, heard, own, kind=NOTICE)


def _leave(player: Player, room: BackRoom) -> None:
    if player.guest:
        raise Refusal("Du bist hier nur zu Gast.", Offer("Hinausgehen", "raus"))
    require_free(player)
    if player.id == room.host:
        heirs = [person for person in room.people.names(Standing.OFFICER) if person != player.id]
        if not heirs:
            raise Refusal(
                "Erst muss jemand im Vorstand sein, der den Verein übernimmt.",
                Offer("In den Vorstand holen", "vorstand NAME"),
                Offer("Verein auflösen", "verein aufloesen"),
            )
        room.leadership.hand_to(heirs[0])
    room.people.forget([player.id])
    room.tell(f"{player.name} tritt aus dem Verein aus.", but=[player])
    room.put_out(player.id, Typed(f"Du bist aus dem Verein „{room.record.club}“ ausgetreten."))


def _dissolve(command: Command, room: BackRoom) -> None:
    player = command.player
    if player.id != room.host:
        host = room.leadership.host_name or "sein Gastgeber"
        raise Refusal(f"Auflösen kann den Verein nur {host}.")
    require_confirmation(command, "Name, Vorstand, Aushang, Termin und Listen verschwinden.")
    if any(table.occupancy().running for table in room.tables):
        raise Refusal("Warte, bis die laufenden Runden zu Ende sind.")
    with player.world.db.transaction():
        for officer in room.people.names(Standing.OFFICER):
            room.store.set_standing(room.id, officer, Standing.WELCOME)
        room.store.end_board(room.record.board)
        room.store.change(room.id, **_NO_CLUB)
    room.record = evolve(room.record, **_NO_CLUB)
    room.people.reload()
    room.inform_clients()
    rest = "den Verein auf. Das Zimmer und sein Code bleiben."
    player.tell(f"Du löst {rest}")
    room.tell(f"{player.name} löst {rest}", but=[player])


@back_room(
    "verein",
    usage="verein [NAME]",
    help="das Zimmer zum Verein machen, oder ihn zeigen; auch: verein austreten, verein aufloesen",
)
def club(command: Command) -> None:
    player, words = command.player, command.words
    if not words and not isinstance(player.room, BackRoom):
        _list_clubs(player)
    elif not words:
        _show(player, club_of(player))
    elif len(words) == 1 and words[0] in _LEAVING:
        _leave(player, club_of(player))
    elif words in (["aufloesen"], ["aufloesen", "wirklich"]):
        _dissolve(command, club_of(player))
    else:
        _name(player, room_of(player), command.text)


@back_room("vorstand", usage="vorstand NAME [aus]", help="jemanden den Verein mit leiten lassen")
def appoint(command: Command) -> None:
    player, words, room = command.player, command.words, club_of(command.player)
    officers = room.people.names(Standing.OFFICER)
    if not words:
        names = dict.fromkeys(filter(None, (room.leadership.host_name, *officers.values())))
        player.tell(f"Im Vorstand: {listing(names) or 'niemand'}.")
        return
    room.leadership.require_lead(player.id)
    person, name = visitor(room, words)
    if person == room.host:
        raise Refusal(f"{name} leitet den Verein, bis zum eigenen Austritt.")
    if words[1:] in _OFF:
        if person not in officers:
            raise Refusal(f"{name} ist nicht im Vorstand.")
        if player.id not in (room.host, person):
            raise Refusal(f"Aus dem Vorstand entlassen kann nur {room.leadership.host_name}.")
    elif words[1:]:
        raise misused(command)
    elif person in officers:
        raise Refusal(f"{name} ist schon im Vorstand.")
    elif person not in room.people.members():
        raise Refusal(f"{name} ist kein Mitglied. In den Vorstand kommt nur, wer ein Konto hat.")
    elif len(officers) >= MOST_OFFICERS:
        raise Refusal(f"Mehr als {MOST_OFFICERS} passen nicht in den Vorstand.")
    room.people.set(person, Standing.WELCOME if words[1:] else Standing.OFFICER)
    for reader in room.players:
        who = "Du bist" if reader.id == person else f"{name} ist"
        reader.tell(f"{who} {'nicht mehr' if words[1:] else 'jetzt'} im Vorstand.")
    room.leadership.settle()
    room.inform_clients()


@back_room("aushang", usage="aushang [TEXT|aus]", help="was alle lesen, die zum Verein kommen")
def post_notice(command: Command) -> None:
    player, room = command.player, club_of(command.player)
    if not command.text:
        player.tell(notice_board.notice(room.record, player) or "Es hängt nichts aus.")
        return
    room.leadership.require_lead(player.id)
    if command.words in _OFF:
        room.change(notice="", notice_by=None)
        player.tell("Du nimmst den Aushang ab.")
    else:
        require_voice(player)
        room.change(notice=bounded_text(command.text, LONGEST_NOTICE), notice_by=player.id)
        text = notice_board.notice(room.record, player)
        speak(player, room.players, text, "Dein Aushang hängt.", kind=NOTICE)
    refresh_page(room.players)


@back_room(
    "termin",
    usage="termin [TAG UHRZEIT|aus]",
    help="wann Ihr Euch trefft: freitag 20:00 oder 24.12. 15:30",
)
def set_date(command: Command) -> None:
    player, room = command.player, club_of(command.player)
    if not command.text:
        player.tell(notice_board.date(room.record, player) or "Es steht kein Termin fest.")
        return
    room.leadership.require_lead(player.id)
    if command.words in _OFF:
        room.change(date="", weekly=False)
    else:
        first, weekly = dates.parse(command.text, dates.local(player.world.now()))
        room.change(date=first.isoformat(), weekly=weekly)
    text = notice_board.date(room.record, player) or "Der Termin ist gestrichen."
    player.tell(text)
    speak(player, room.players, text, kind=NOTICE)
    refresh_page(room.players)


def _has_space(letters: Letters, member: int, author: int) -> bool:
    unread = [letter.author for letter in letters.of(member) if letter.unread and letter.author]
    return len(unread) < UNREAD_PER_BOX and unread.count(author) < UNREAD_PER_AUTHOR


@back_room("rundbrief", usage="rundbrief TEXT", help="ein Brief an alle Mitglieder")
def send_circular(command: Command) -> None:
    author, room = command.player, _as_leader(command.player)
    world, letters = author.world, author.world.letters
    typed = required_text(command)
    require_voice(author)
    text = f"(An alle in „{room.record.club}“) {bounded_text(typed, LONGEST_LETTER)}"
    by_club = world.tally("circulars by club", CIRCULARS_PER_DAY, DAY)
    by_address = world.tally("circulars by address", 2 * CIRCULARS_PER_DAY, DAY)
    if by_club.full(room.id) or by_address.full(author.network):
        raise Refusal(f"Mehr als {CIRCULARS_PER_DAY} Rundbriefe am Tag gehen nicht.")
    members = {key: name for key, name in room.people.members().items() if key != author.id}
    if not members:
        raise Refusal("Außer Dir ist noch niemand Mitglied.")
    reached = [member for member in members if _has_space(letters, member, author.id)]
    with world.db.transaction():
        for member in reached:
            # The author is not told of being ignored.
            if author.id not in Preferences.of(world.accounts.existing(member)).ignored:
                letters.send(member, author.id, author.name, text, world.now())
    by_club.add(room.id)
    by_address.add(author.network)
    own = f"Dein Rundbrief geht an {counted(len(reached), 'ein Mitglied', 'Mitglieder')}."
    if full := [name for member, name in members.items() if member not in reached]:
        own += f" Voll ist der Briefkasten von {listing(full)}."
    heard = hint(f"Du hast Post von {author.name}.", Offer("Lesen", "post"), lead="Zum Lesen tippe")
    present = [player for member in reached if (player := world.player(member))]
    speak(author, present, heard, own, kind=NOTICE)
    refresh_page(present)
