"""A tournament on the page: a box in the room and between rounds, and its sheets."""

from collections.abc import Iterator, Sequence
from functools import partial

from mudlib.games.rooms.page import inside
from mudlib.games.rooms.room import BackRoom
from mudlib.games.tournaments import lists, wording
from mudlib.games.tournaments.course import DEALS, MOST_DEALS, MOST_SERIEN, SERIEN, Phase
from mudlib.games.tournaments.director import Director
from mudlib.games.tournaments.herald import SHEET
from mudlib.games.tournaments.overview import Overview, first_table
from mudlib.games.tournaments.powers import ANNOUNCE, END, WITHDRAW, Powers, allows
from mudlib.games.tournaments.standings import Row
from mudlib.games.tournaments.verbs import EARLIER_SHEET, ROUNDS_SHEET
from mudlib.sheets.features import Feature
from mudlib.sheets.parts import (
    Box,
    Button,
    Buttons,
    Drawn,
    Field,
    Form,
    Grid,
    Heading,
    Item,
    Items,
    Part,
    Person,
    Sheet,
)
from mudlib.store.accounts import Account
from mudlib.text.german import capital, counted, listing
from mudlib.text.hints import Offer, joined
from mudlib.world.model import Player

TOP_ROWS = 3
_OPEN = Button("Turnier", opens=SHEET, icon="cup")
_TABS = {"": "Stand", "tische": "Tische", "rechnung": "Rechnung"}


def _powers(player: Player) -> Powers:
    return Powers(Director.of(inside(player)), player)


def _announcing(label: str, serien: int = SERIEN, deals: int = DEALS) -> Button:
    def choice(key: str, title: str, value: int, most: int) -> Field:
        return Field(
            key, title, value=str(value), choices=[(str(n),) * 2 for n in range(1, most + 1)]
        )

    fields = [
        choice("SERIEN", "Serien", serien, MOST_SERIEN),
        choice("RUNDEN", "Runden je Serie", deals, MOST_DEALS),
    ]
    text = "Gespielt wird nach den Regeln des Zimmers. Nach jeder Serie wird neu gesetzt."
    form = Form(ANNOUNCE.label, f"{ANNOUNCE.line} SERIEN RUNDEN", "Ansagen", fields, text)
    return Button(label, form=form)


def _button(offer: Offer, *, under_way: bool) -> Button:
    if offer.line == ANNOUNCE.line:
        return _announcing(offer.label)
    questions = {END.line: "Die Anmeldungen verfallen dann."}
    if under_way:
        questions = {
            END.line: "Laufende Runden werden noch zu Ende gespielt; dann gilt der Stand.",
            WITHDRAW.line: f"Für Dich spielt dann die Vertretung. {wording.WITHDRAWING}",
        }
    return Button(
        offer.label, offer.line, confirm=questions.get(offer.line, ""), primary=offer.next
    )


def _countdown(text: str, seconds: float | None) -> Part:
    return text if seconds is None else Drawn("countdown", {"text": text, "seconds": seconds})


def _podium(view: Overview) -> Drawn | None:
    steps = [[place, view.names[who], wording.figure(t.score)] for place, who, t in view.podium]
    return Drawn("podium", steps) if steps else None


def _grid(view: Overview, rows: Sequence[Row]) -> Grid:
    cells = [
        (
            place if tally.score else str(place),
            Person(view.names[who]),
            wording.figure(tally.score),
            tally.points,
            tally.minus,
        )
        for place, who, tally in rows
    ]
    return Grid(("", "Name", "Wertung", "Punkte", "Minus"), cells, (2, 3, 4), medals=True)


def _next(may: Powers, view: Overview) -> Part:
    """At a table between two deals, the next of them."""
    table, course = may.director.table_of(may.player.id), view.course
    if table and table.deals_on and not (table.is_running or course.tournament.paused):
        deal = f"Runde {course.dealt(table.index) + 1} von {course.tournament.deals_planned}"
        left = course.next_deal_at(table.index) - view.now
        return _countdown(f"{wording.serie(course)}: {deal} kommt in", max(left, 0))
    return _countdown(*wording.upcoming(view, may.player.id))


def _back_to_the_table(may: Powers) -> Iterator[Button]:
    table = may.director.table_of(may.player.id)
    if table and table.is_in_play and may.player.id not in table.seated:
        yield Button("An Deinen Turniertisch", wording.CHECK_IN.line, primary=True, closes=True)


def _box(player: Player) -> Iterator[Part]:
    if not isinstance(player.room, BackRoom) or not (may := _powers(player)).director.book.exists:
        return
    view = may.director.overview()
    course, is_over = view.course, view.course.tournament.over
    if is_over and not course.deals:
        return
    steps = [_button(offer, under_way=course.is_under_way) for offer in may.offers() if offer.next]
    more = Button("Alle Plätze" if is_over else "Mehr zum Turnier", opens=SHEET)
    top = [row for at, row in enumerate(course.rows) if at < TOP_ROWS or row.person == player.id]
    entries = counted(len(course.entered), "Eine Anmeldung", "Anmeldungen")
    yield Box(
        [
            f"{capital(wording.plan(view))}. {entries}." if course.phase is Phase.OPEN else None,
            _podium(view) or _next(may, view),
            wording.own_part(view, player.id),
            _grid(view, top) if course.deals and not is_over else None,
            Buttons([*_back_to_the_table(may), *steps, more]),
        ],
        lists.title(course.tournament) if is_over else "Turnier",
    )


def _watching(may: Powers, index: int) -> list[Button]:
    """Whoever has nothing to play gets up for it."""
    director, player = may.director, may.player
    table, own = director.tables[index], director.table_of(player.id)
    if not table.is_running or player.busy or (own is not None and own.is_in_play):
        return []
    lines = ["aufstehen"] * bool(player.engaged_with) + [f"zusehen am {table.thing.id}"]
    return [Button("Zusehen", lines, closes=True)]


def _tables(may: Powers, view: Overview) -> Items:
    return Items(
        [
            Item(
                f"Turniertisch {index + 1}",
                listing(view.names[who] for who in people),
                lists.progress(view, index),
                "Dein Tisch" if may.player.id in people else "",
                _watching(may, index) if index < len(may.director.tables) else (),
            )
            for index, people in enumerate(view.course.tables)
        ]
    )


def _reckoning(view: Overview) -> list[Part]:
    out = view.course.tournament.withdrawn
    items = [
        Item(
            Person(view.names[row.person]),
            f"Wertung {wording.figure(row.tally.score)}: {lists.parts(row)}.",
            joined([lists.points(row), "ausgestiegen" if row.person in out else ""], ", "),
        )
        for row in view.course.rows
    ]
    return [lists.RULE, Items(items)]


def _entries(view: Overview) -> Part:
    items = [
        Item(Person(view.names[who]), note="" if view.room.player(who) else "ist nicht da")
        for who in view.course.entered
    ]
    return Items(items, f"Angemeldet: {len(items)}") if items else "Angemeldet ist noch niemand."


def _further(may: Powers) -> Iterator[Button]:
    book = may.director.book
    if book.exists and book.course.phase is Phase.OPEN and allows(may.announce):
        planned = book.course.tournament
        yield _announcing("Länge ändern", planned.serien_planned, planned.deals_planned)
    if book.exists and book.course.deals:
        yield Button("Alle Runden", opens=ROUNDS_SHEET, icon="cards")
    if book.finished():
        yield Button("Frühere Turniere", opens=EARLIER_SHEET, icon="clock")
    if may.director.room.record.club:
        yield Button("Saison", opens="saison", icon="cup")


def _sheet(player: Player, tab: str = "") -> Sheet:
    may = _powers(player)
    under_way = may.director.keeps_awake()
    buttons = {offer: _button(offer, under_way=under_way) for offer in may.offers()}
    steps = [*_back_to_the_table(may), *(one for offer, one in buttons.items() if offer.next)]
    others = [one for offer, one in buttons.items() if not offer.next]
    if not may.director.book.exists:
        return Sheet("Turnier", ["Hier ist kein Turnier angesagt.", lists.RULE, Buttons(others)])
    view = may.director.overview()
    course = view.course
    tabs = [Button(label, opens=(SHEET, key), on=key == tab) for key, label in _TABS.items()]
    body: list[Part] = [_grid(view, course.rows) if course.deals else _entries(view)]
    if tab == "tische":
        body = [_tables(may, view)]
    elif tab == "rechnung":
        body = _reckoning(view)
    return Sheet(
        "Turnier",
        [
            f"{capital(wording.plan(view))}.",
            _podium(view) if view.podium and not tab else _next(may, view),
            wording.own_part(view, player.id),
            Buttons([*steps, *others]),
            Buttons(tabs, tabs=True) if course.tables else None,
            *body,
            Buttons([*_further(may)]),
        ],
        tall=bool(course.tables),
    )


def _rounds(player: Player) -> Sheet:
    may = _powers(player)
    may.see()
    view, may_strike, items = may.director.overview(), allows(may.overrule), []
    numbers = [deal.round for deal in view.course.deals if deal.round]
    display = first_table(view.room).display
    readable = player.world.records.open_to(player.id, min(numbers)) if numbers else set()
    for deal in reversed(view.course.deals):
        question = "Für das Turnier zählt sie dann 1 für alle an diesem Tisch."
        action = Button("Streichen", f"turnier streiche {deal.round}", confirm=question)
        if deal.struck:
            action = Button("Wieder werten", f"turnier werte {deal.round}")
        if deal.round:
            actions = [*display.replaying(deal.round)] if deal.round in readable else []
            actions += [action] if may_strike and deal.winners else []
            outcome = capital(lists.outcome(view, deal))
            items.append(Item(f"Runde Nr. {deal.round}", outcome, lists.where(deal), "", actions))
    return Sheet("Die Runden des Turniers", [Items(items)] if items else lists.rounds(view))


def _earlier(player: Player, number: str = "") -> Sheet:
    director = _powers(player).director
    kept = {str(one.number): one for one in director.book.finished()}
    if number not in kept or (course := director.book.earlier(int(number))) is None:
        ways = [Button(lists.title(one), opens=(EARLIER_SHEET, key)) for key, one in kept.items()]
        return Sheet("Frühere Turniere", [Buttons(ways) if ways else lists.NONE_PLAYED])
    view = director.overview(course)
    parts = [f"{capital(wording.plan(view))}.", _podium(view), _grid(view, course.rows)]
    return Sheet(lists.title(course.tournament), [*parts, Heading("Rechnung"), *_reckoning(view)])


def _menu(player: Player) -> Iterator[Button]:
    if isinstance(player.room, BackRoom):
        yield _OPEN


def _person(viewer: Player, other: Account) -> Iterator[Button]:
    if isinstance(viewer.room, BackRoom) and allows(partial(_powers(viewer).remove, other.id)):
        course = Director.of(viewer.room).book.course
        if other.id in course.tournament.removed:
            yield Button("Wieder ins Turnier lassen", f"turnier erlaube {other.name}", icon="cup")
        elif other.id in course.entered:
            question = f"{other.name} spielt in diesem Turnier dann nicht mehr mit."
            line = f"turnier entferne {other.name}"
            yield Button("Aus dem Turnier nehmen", line, confirm=question, icon="cup")


FEATURE = Feature(
    sheets={SHEET: _sheet, ROUNDS_SHEET: _rounds, EARLIER_SHEET: _earlier},
    menu=_menu,
    tiles=_menu,
    room=_box,
    person=_person,
)
