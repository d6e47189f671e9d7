"""Back rooms and clubs on the page: inviting, the room's own sheet, and the club's."""

from collections.abc import Iterator
from itertools import islice

import segno

from mudlib.commands.post import LONGEST_LETTER
from mudlib.games.furniture import Table, premises_of
from mudlib.games.rooms import club, dates, hosting, notice_board
from mudlib.games.rooms.guessing import NO_SUCH_ROOM, Guesses
from mudlib.games.rooms.room import BackRoom
from mudlib.net.page_requests import ByAddress, Requests
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import (
    Box,
    Button,
    Buttons,
    Download,
    Field,
    Form,
    Item,
    Items,
    Part,
    Person,
    Share,
    Sheet,
)
from mudlib.store.accounts import Account
from mudlib.store.back_rooms import Standing
from mudlib.text.german import counted
from mudlib.world.knocking import Knocks
from mudlib.world.model import Player, World
from mudlib.world.verbs import Refusal

PEOPLE_LISTED = 24
CLUB_TILES = 4
LONGEST_LINK = 300

_CIRCULAR = Form(
    "Rundbrief",
    "rundbrief",
    "An alle schicken",
    [Field("", "Dein Brief an alle Mitglieder", "lines", longest=LONGEST_LETTER)],
)
_TIME = Field("UHRZEIT", "Uhrzeit", "time", value="20:00")
_INVITE = Button("Freunde einladen", opens="einladen", icon="plus")
_ROOM = Button("Zimmer und Leute", opens="zimmer", icon="door")
_CLUB = Button("Verein", opens="verein", icon="people")


def inside(player: Player) -> BackRoom:
    if not isinstance(player.room, BackRoom):
        raise Refusal("Du bist in keinem Hinterzimmer.")
    return player.room


def _invite(player: Player) -> Sheet:
    world, room, table = player.world, player.room, player.engaged_with
    if not isinstance(room, BackRoom) and not isinstance(table, Table):
        raise Refusal("Du sitzt an keinem Tisch.")
    free = (p for p in world.players.values() if p.engaged_with is None and p is not player)
    people = [Button(p.name, f"einladen {p.name}") for p in islice(free, PEOPLE_LISTED)]
    if table is not None and premises_of(table).may_seek:
        people.insert(0, Button("Alle fragen", "suche"))
    asking = Buttons(people, "Wer gerade nicht spielt") if people else None
    if isinstance(room, BackRoom):
        return Sheet(
            "Freunde einladen", [Share(room.code, watch=True), asking, _door(room, player)]
        )
    question = "Dafür stehst Du von diesem Tisch auf."
    own = Button("Eigenen Tisch eröffnen", "eroeffne", confirm=question)
    text = "Im Hinterzimmer seid Ihr unter Euch, und es gibt einen Link dorthin."
    by_link = Buttons([own], "Per Link", text) if world.limits.back_rooms else None
    return Sheet("Freunde einladen", [asking, by_link])


def _door(room: BackRoom, player: Player) -> Buttons | None:
    if not room.leadership.may_open_door(player.id):
        return None
    choices = [
        Button("Nur mit Code", "oeffentlich aus", on=not room.public),
        Button("Offen für alle", "oeffentlich", on=room.public),
        *room.buttons_for(player, player.id, player.name),
    ]
    knocking = "Wer neu ist, klopft an, bis es einen neuen Code gibt."
    return Buttons(choices, "Die Tür", knocking if room.record.knocking else "")


def _dealings(viewer: Player, person: int, name: str) -> Iterator[Button]:
    room = viewer.room
    if not isinstance(room, BackRoom) or person == viewer.id:
        return
    if room.people.barred(person) and room.leadership.may_let_back(viewer.id, person):
        yield Button("Wieder hereinlassen", f"hereinlassen {name}", icon="door")
    yield from room.buttons_for(viewer, person, name)


def _people(room: BackRoom, viewer: Player, names: dict[int, str], title: str) -> Items | None:
    present = {player.id for player in room.players}
    items = [
        Item(
            Person(name),
            note="ist hier" if person in present else "",
            badge=room.mark(person),
            actions=[*_dealings(viewer, person, name)],
        )
        for person, name in sorted(names.items(), key=lambda entry: entry[0] not in present)
    ]
    return Items(items, title) if items else None


def _naming(room: BackRoom, title: str, submit: str, text: str = "") -> Button:
    field = Field("", "Name des Vereins", value=room.record.club, longest=club.LONGEST_NAME)
    return Button(title, form=Form(title, "verein", submit, [field], text), icon="pen")


def _founding(room: BackRoom, player: Player) -> Buttons | None:
    if room.record.club or player.id != room.host:
        return None
    text = "Ein Verein hat Aushang, Termin und eigene Listen. Mitglieder brauchen keinen Code."
    if player.guest:
        return Buttons(
            [Button("Konto anlegen", "neu")], "Ein Verein?", f"{text} Dafür brauchst Du ein Konto."
        )
    return Buttons([_naming(room, "Verein gründen", "Gründen", text)], "Ein Verein?", text)


def _room(player: Player) -> Sheet:
    room = inside(player)
    welcome = room.people.names(Standing.WELCOME, Standing.OFFICER)
    barred = room.people.names(Standing.BARRED, Standing.BARRED_BY_DEPUTY)
    return Sheet(
        room.name,
        [
            f"{hosting.who_has_the_say(room, player)} {hosting.how_long(room)}",
            Buttons([_INVITE, *([_CLUB] if room.record.club else [])]),
            _door(room, player),
            _founding(room, player),
            _people(room, player, welcome, "Willkommen"),
            _people(room, player, barred, "Hinausgewiesen"),
        ],
    )


def _date_form(title: str, day: Field) -> Button:
    text = f"Es gilt die Zeitzone {dates.zone()}."
    return Button(
        title, form=Form(title, "termin TAG UHRZEIT", "Festlegen", [day, _TIME], text), icon="clock"
    )


def _leading(room: BackRoom) -> Iterator[Button]:
    record = room.record
    text = Field("", "Was alle lesen", "lines", value=record.notice, longest=club.LONGEST_NOTICE)
    yield Button(
        "Aushang schreiben", form=Form("Aushang", "aushang", "Aushängen", [text]), icon="pen"
    )
    if record.notice:
        yield Button("Aushang abnehmen", "aushang aus", icon="close")
    yield Button("Rundbrief schreiben", form=_CIRCULAR, icon="letter")
    weekdays = [(day.lower(), day) for day in dates.DAYS]
    yield _date_form("Wöchentlicher Termin", Field("TAG", "Wochentag", choices=weekdays))
    yield _date_form("Einzelner Termin", Field("TAG", "Tag", "date"))
    if record.date:
        yield Button("Termin streichen", "termin aus", icon="close")
    yield _naming(room, "Umbenennen", "Speichern")


def _member(room: BackRoom, viewer: Player, person: int, name: str) -> Item:
    buttons = []
    if room.leadership.leads(viewer.id) and not room.leadership.leads(person):
        question = f"{name} darf dann alles, was Du darfst."
        buttons.append(Button("In den Vorstand", f"vorstand {name}", confirm=question))
    elif room.leadership.leads(person) and person != room.host and viewer.id in (room.host, person):
        buttons.append(Button("Aus dem Vorstand", f"vorstand {name} aus"))
    return Item(
        Person(name),
        badge=room.mark(person) if room.leadership.leads(person) else "",
        actions=buttons,
    )


def _parting(room: BackRoom, player: Player) -> Iterator[Button]:
    if player.guest:
        yield Button("Mit einem Konto Mitglied werden", "neu", icon="key")
        return
    heir = " Den Verein übernimmt jemand aus dem Vorstand." if player.id == room.host else ""
    question = f"Zurück kommst Du dann nur mit dem Code.{heir}"
    yield Button("Austreten", "verein austreten", confirm=question, icon="door")
    if player.id == room.host:
        question = "Name, Vorstand, Aushang, Termin und Listen verschwinden für immer."
        yield Button(
            "Auflösen", "verein aufloesen wirklich", confirm=question, closes=True, icon="close"
        )


def _club(player: Player) -> Sheet:
    room = inside(player)
    record, members = room.record, room.people.members()
    if not record.club:
        return _room(player)
    calendar = dates.calendar_file(record, player.world.now(), player.session.link.page_url)
    lists = [
        Button("Vereinsliste", opens=("beste", record.board), icon="cup"),
        Button("Saison", opens="saison", icon="cup"),
    ]
    return Sheet(
        record.club,
        [
            *notice_board.lines(record, player),
            Download("In den Kalender", "termin.ics", calendar, "text/calendar")
            if calendar
            else None,
            Buttons([*lists, _INVITE, _ROOM]),
            Buttons([*_leading(room)], "Für den Vorstand")
            if room.leadership.leads(player.id)
            else None,
            Items(
                [_member(room, player, person, name) for person, name in members.items()],
                counted(len(members), "1 Mitglied", "Mitglieder"),
            ),
            Buttons([*_parting(room, player)]),
        ],
    )


def _menu(player: Player) -> Iterator[Button]:
    if isinstance(player.room, BackRoom):
        yield _ROOM
        if player.room.record.club:
            yield _CLUB


def _tiles(player: Player) -> Iterator[Button]:
    room, clubs = player.room, notice_board.clubs_of(player)
    if isinstance(room, BackRoom):
        yield _INVITE
        yield _CLUB if room.record.club else _ROOM
        return
    for one in clubs[:CLUB_TILES]:
        when = dates.next_time(one, player.world.now())
        detail = (
            f"{dates.DAYS[when.weekday()]}, {when:%d.%m., %H:%M} Uhr" if when else "Dein Verein"
        )
        yield Button(one.club, notice_board.way_to(one, clubs), detail=detail, icon="people")
    if len(clubs) > CLUB_TILES:
        yield Button("Alle Deine Vereine", "verein", icon="people")


def _first_in_the_room(player: Player) -> Iterator[Part]:
    room = player.room
    if not isinstance(room, BackRoom):
        return
    knockers = player.world.part(Knocks).waiting_at(room)[:PEOPLE_LISTED]
    if heard := [other.name for other in knockers if player.hears(other)]:
        buttons = [Button(f"{name} einlassen", f"einlassen {name}") for name in heard]
        yield Box([Buttons(buttons)], "Es klopft")
    is_directed = player.engaged_with is not None and player.engaged_with.id in room.directors
    if not is_directed and (lines := notice_board.lines(room.record, player)):
        yield Box([*lines, Buttons([_CLUB])], room.record.club)


def _person(viewer: Player, other: Account) -> Iterator[Button]:
    table, present = viewer.engaged_with, viewer.world.player(other.id)
    if isinstance(table, Table) and present is not None and present.engaged_with is not table:
        yield Button("An den Tisch einladen", f"einladen {other.name}", icon="plus")
    if other.id == viewer.id and isinstance(viewer.room, BackRoom):
        yield from viewer.room.buttons_for(viewer, viewer.id, viewer.name)
    yield from _dealings(viewer, other.id, other.name)


def _qr_code(world: World, player: Player | None, link: object) -> list[str]:
    """Rows of 0 and 1. The page names the link, since only it knows how it was reached."""
    if not (player and isinstance(link, str) and link.isascii() and 0 < len(link) <= LONGEST_LINK):
        return []
    return ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]


def _check_link(world: World, address: str, code: object) -> str:
    """What the door says of a dead link; else empty."""
    typed = code[:LONGEST_LINK] if isinstance(code, str) else ""
    dead = world.part(Guesses).is_dead(address, typed)
    return f"{NO_SUCH_ROOM} Frag nach einem neuen Link." if dead else ""


FEATURE = Feature(
    sheets={"einladen": _invite, "zimmer": _room, "verein": _club},
    menu=_menu,
    tiles=_tiles,
    room=_first_in_the_room,
    person=_person,
)


REQUESTS: Requests = {
    "Page.QR": _qr_code,
    "Page.Link": ByAddress(_check_link),
}
