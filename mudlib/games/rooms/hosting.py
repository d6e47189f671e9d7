"""The verbs inside a back room: its code, its door, and showing people out."""

from mudlib.games.rooms.directory import BackRooms
from mudlib.games.rooms.room import BackRoom
from mudlib.games.rooms.verbs import OWN_ROOM, UNTIL_NEXT_TIME
from mudlib.sheets.features import show_sheet
from mudlib.store.back_rooms import Standing
from mudlib.text.charsets import fold
from mudlib.text.german import counted, listing
from mudlib.text.hints import Hinted, Offer, aside, hint
from mudlib.text.messages import Message
from mudlib.world.model import Player
from mudlib.world.speech import speak
from mudlib.world.verb_sets import Section
from mudlib.world.verbs import Command, Decline, Refusal

back_room = Section("hinterzimmer")


def room_of(player: Player) -> BackRoom:
    if not isinstance(player.room, BackRoom):
        why = "Das geht nur in einem Hinterzimmer."
        raise Decline(why, OWN_ROOM, lead="Dein eigenes gibt es mit")
    return player.room


def visitor(room: BackRoom, words: list[str]) -> tuple[int, str]:
    """The id and name of someone who is here or has been."""
    known = room.people.names() | {player.id: player.name for player in room.players}
    by_name = {fold(name): (person, name) for person, name in known.items()}
    word = words[0] if words else ""
    if (found := by_name.get(word) or by_name.get(f"gast-{word}")) is None:
        raise Refusal("Wen? Nenne den ganzen Namen von jemandem, der hier ist oder war.")
    return found


def who_has_the_say(room: BackRoom, reader: Player) -> str:
    deputy = room.leadership.deputy
    host = "Dir" if reader.id == room.host else room.leadership.host_name
    owner = f"Das Zimmer gehört {host or 'gerade niemandem'}."
    if deputy is None:
        return owner
    return f"{owner} Die Aufsicht {'hast Du' if deputy is reader else f'hat {deputy.name}'}."


def how_long(room: BackRoom) -> str:
    days = room.record.days_kept
    span = "ein Jahr" if room.record.club else counted(days, "einen Tag", "Tage")
    longer = ", und länger, sobald Ihr Euch hier getroffen habt" if days == 1 else ""
    return f"Zimmer und Code bleiben nach dem letzten Besuch {span} bestehen{longer}."


@back_room("zimmer", "hinterzimmer", help="wem das Zimmer gehört, und wer hineindarf")
def show_room(command: Command) -> None:
    player, room = command.player, room_of(command.player)
    lines: list[Message] = [f"{who_has_the_say(room, player)} {how_long(room)}"]
    lines.append(
        f"Willkommen: {listing(room.people.names(Standing.WELCOME, Standing.OFFICER).values())}."
    )
    if barred := room.people.names(Standing.BARRED, Standing.BARRED_BY_DEPUTY):
        lines.append(f"Hinausgewiesen: {listing(barred.values())}.")
    if room.mark(player.id):
        door = "oeffentlich, " if room.leadership.may_open_door(player.id) else ""
        lines.append(Hinted(f"Du hast das Sagen: variante, zeit, {door}rauswerfen NAME"))
    if room.leadership.leads(player.id):
        lines.append(Hinted("Und: code neu, hereinlassen NAME, verein NAME"))
    show_sheet(player, "zimmer")
    player.page(*lines)


@back_room("code", usage="code [neu]", help="Code und Link; mit neu gelten die alten nicht mehr")
def show_code(command: Command) -> None:
    player, room = command.player, room_of(command.player)
    if command.words == ["neu"]:
        room.leadership.require_lead(player.id)
        room.renew_code(player.world.part(BackRooms).new_code())
        player.tell("Der alte Code gilt nicht mehr.")
        new = Offer("Neuen Code zeigen", "code")
        heard = hint(f"{player.name} ändert den Code.", new, lead="Den neuen zeigt")
        speak(player, room.players, heard)
    show_sheet(player, "einladen")
    player.tell(*room.directions(player))


@back_room("öffentlich", usage="oeffentlich [aus]", help="die Tür heute für alle öffnen")
def open_door(command: Command) -> None:
    host, room = command.player, room_of(command.player)
    room.require_say(host.id)
    if command.words not in ([], ["an"], ["ein"], ["aus"]):
        choices = Offer("Offen für alle", "oeffentlich"), Offer("Nur mit Code", "oeffentlich aus")
        raise Refusal("Soll die Tür auf oder zu sein?", *choices)
    public = command.words != ["aus"]
    if public == room.public:
        raise Refusal(f"Die Tür ist schon {'für alle offen' if public else 'zu'}.")
    if public and not room.leadership.may_open_door(host.id):
        room.leadership.require_lead(host.id)
    room.change(public=public)
    room.inform_clients()
    if public:
        joining = " Wer mit Konto hereinkommt, wird Mitglied." if room.record.club else ""
        opened, call = f"Die Tür steht jetzt allen offen.{joining}", Offer("Alle fragen", "suche")
        host.tell(aside(opened, "Den Weg zeigt tische, und Leute ruft: suche", call))
    else:
        host.tell("Die Tür ist zu. Neue Leute brauchen den Code oder eine Einladung.")
    deed = "öffnet die Tür für alle" if public else "schließt die Tür für Fremde"
    speak(host, room.players, f"{host.name} {deed}.")


@back_room("rauswerfen", "hinauswerfen", usage="rauswerfen NAME", help="jemandem die Tür weisen")
def throw_out(command: Command) -> None:
    host, room = command.player, room_of(command.player)
    room.require_say(host.id)
    if command.words and command.words[0].startswith("bot-"):
        away = Offer("Bot fortschicken", f"bot weg {command.words[0][:24]}")
        raise Refusal("Bots weist niemand die Tür.", away, lead="Fort schickst Du sie so")
    unwanted, name = visitor(room, command.words)
    if unwanted == host.id:
        raise Refusal("Dir selbst weist Du nicht die Tür.", Offer("Hinausgehen", "raus"))
    if why := room.against_bar(host.id, unwanted, name):
        raise Refusal(why)
    is_news = not room.people.barred(unwanted)
    has_hand = any(table.has_hand_of(unwanted) for table in room.tables)
    hand = " Deine Hand spielt die Vertretung zu Ende." if has_hand else ""
    room.bar(unwanted, by_deputy=not room.leadership.leads(host.id))
    is_brief = unwanted in room.barred_for_the_evening()
    rest = f"{hand} {UNTIL_NEXT_TIME}" if is_brief else hand
    room.put_out(unwanted, f"{host.name} weist Dir die Tür.{rest}")
    if is_news and host.world.player(unwanted) is None:
        note = f"{host.name} hat Dir in einem Hinterzimmer die Tür gewiesen.{rest}"
        host.world.leave_note(unwanted, note)
    what = "kommt hier nicht mehr herein"
    if is_brief:
        what = "bleibt Mitglied, kommt aber erst beim nächsten Treffen wieder herein"
    host.tell(f"{name} {what}. Wen das Zimmer nicht kennt, klopft ab jetzt an.")


@back_room("hereinlassen", usage="hereinlassen NAME", help="einen Rauswurf zurücknehmen")
def let_back(command: Command) -> None:
    host, room = command.player, room_of(command.player)
    person, name = visitor(room, command.words)
    if not room.people.barred(person):
        raise Refusal(f"{name} ist hier schon willkommen.")
    room.let_back(host, person, name)
    host.tell(f"{name} ist hier wieder willkommen.")
