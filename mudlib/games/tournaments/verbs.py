"""`turnier`, and the words that can follow it."""

from collections.abc import Callable

from attrs import frozen

from mudlib.games.rooms.hosting import back_room, room_of, visitor
from mudlib.games.tournaments import lists, wording
from mudlib.games.tournaments.course import (
    DEALS,
    MOST_DEALS,
    MOST_ENTRIES,
    MOST_SERIEN,
    SERIEN,
    Course,
    Phase,
)
from mudlib.games.tournaments.director import Director
from mudlib.games.tournaments.herald import SHEET
from mudlib.games.tournaments.powers import Powers
from mudlib.games.tournaments.state import Tournament
from mudlib.sheets.features import show_sheet
from mudlib.text.german import capital, listing
from mudlib.text.hints import Hinted, Offer, hint, joined
from mudlib.text.messages import Columns, Message
from mudlib.world.model import Player
from mudlib.world.speech import speak
from mudlib.world.user import NOTICE
from mudlib.world.verbs import Command, Refusal

ROUNDS_SHEET, EARLIER_SHEET = "turnierrunden", "turniere"
_LONGEST_NUMBER = 12
_USAGES = {
    "turnier": "Ablauf, Tische und Stand zeigen",
    "turnier ja": "sich anmelden",
    "turnier nein": "doch nicht mitspielen, oder aussteigen",
    "turnier runden": "alle Runden mit ihren Nummern zeigen",
    "turnier archiv [NUMMER]": "frühere Turniere zeigen",
    "turnier neu [SERIEN [RUNDEN]]": f"eines ansagen, sonst {SERIEN} Serien zu {DEALS} Runden",
    "turnier start": "die Angemeldeten setzen und austeilen",
    "turnier pause": "alle Tische anhalten",
    "turnier weiter": "die Pause beenden oder die nächste Serie jetzt beginnen",
    "turnier ende": "es absagen oder vorzeitig beenden",
    "turnier entferne NAME": "jemanden herausnehmen",
    "turnier erlaube NAME": "jemanden wieder zulassen",
    "turnier streiche NUMMER": "eine Runde streichen",
    "turnier werte NUMMER": "sie wieder werten",
}
_HELP = Columns([*_USAGES.items()], [f"{line}: {what}." for line, what in _USAGES.items()])


@frozen
class _Request:
    player: Player
    director: Director
    # Those after the first.
    words: list[str]

    @property
    def may(self) -> Powers:
        return Powers(self.director, self.player)

    @property
    def course(self) -> Course:
        return self.director.book.course

    def numbers(self) -> list[int] | None:
        """None unless all its words are numbers."""
        are = all(word.isdecimal() and len(word) <= _LONGEST_NUMBER for word in self.words)
        return [*map(int, self.words)] if are else None

    def tell_all(self, own: str, others: str, rest: str) -> None:
        """The verb for the doer and for the others. It bears on play, so nobody can ignore it."""
        doer = self.player
        for player in doer.room.players:
            player.notify(f"Du {own} {rest}" if player is doer else f"{doer.name} {others} {rest}")


def _show(request: _Request) -> None:
    request.may.see()
    player, view = request.player, request.director.overview()
    lines = [offer.line for offer in request.may.offers()]
    show_sheet(player, SHEET)
    player.page(
        f"Turnier: {capital(wording.plan(view))}.",
        joined([str(wording.upcoming(view, player.id)), wording.own_part(view, player.id)]),
        *lists.tables(view),
        *lists.standings(view, player.id),
        Hinted(f"Gerade geht: {listing([*lines, 'turnier hilfe'], 'oder')}"),
    )


def _announce(request: _Request) -> None:
    request.may.announce()
    player, director, numbers = request.player, request.director, request.numbers()
    given = numbers or []
    serien, deals, *rest = [*given, *[SERIEN, DEALS][len(given) :]]
    if numbers is None or rest or not (0 < serien <= MOST_SERIEN and 0 < deals <= MOST_DEALS):
        raise Refusal(
            f"Ein Turnier hat 1 bis {MOST_SERIEN} Serien zu je 1 bis {MOST_DEALS} Runden.",
            Offer("Zwei Serien zu drei Runden", "turnier neu 2 3"),
            lead="Etwa",
        )
    new = Tournament(1, serien, deals, not director.room.leadership.leads(player.id))
    if director.book.exists:
        last = request.course.tournament
        new.number = last.number + bool(last.serien)
        if not last.over:
            new.people, new.removed = last.people, last.removed
        elif last.has_tables:
            director.clear_tables()
    with director.changing(new):
        pass
    plan = wording.plan(director.overview())

    def heard(listener: Player, who: str = f"{player.name} sagt") -> str:
        offers = [] if listener.id in new.people else [wording.CHECK_IN]
        return hint(f"{who} ein Turnier an: {plan}.", *offers, lead="Zum Mitspielen")

    own = joined([heard(player, "Du sagst"), Hinted("– Sind alle angemeldet: turnier start")])
    speak(player, player.room.players, heard, kind=NOTICE)
    player.tell(own)


def _make_space(request: _Request, tournament: Tournament) -> None:
    """Someone who has checked in, never played and is not here gives way."""
    course, room = request.course, request.director.room
    if len(tournament.people) >= MOST_ENTRIES:
        spare = [who for who in tournament.people if not (room.player(who) or course.has_sat(who))]
        if not spare:
            raise Refusal(f"Mehr als {MOST_ENTRIES} Leute passen nicht in ein Turnier.")
        tournament.people.remove(spare[0])


def _check_in(request: _Request) -> None:
    player, director = request.player, request.director
    table = director.table_of(player.id)
    if table is not None and table.is_in_play and table.seat(player):
        return
    request.may.check_in()
    with director.changing() as tournament:
        if player.id in tournament.withdrawn:
            tournament.withdrawn.remove(player.id)
        else:
            _make_space(request, tournament)
            tournament.people.append(player.id)
    view = director.overview()
    part = "" if view.course.phase is not Phase.PLAYING else wording.own_part(view, player.id)
    player.tell(joined(["Du bist angemeldet.", part or str(wording.upcoming(view, player.id))]))
    speak(player, player.room.players, f"{player.name} meldet sich zum Turnier an.")
    if (table := director.table_of(player.id)) is not None and table.is_in_play:
        table.seat(player)


def _withdraw(request: _Request) -> None:
    request.may.withdraw()
    player, has_sat = request.player, request.course.has_sat(request.player.id)
    request.director.withdraw(player.id)
    own = "Du spielst im Turnier nicht mit."
    if has_sat:
        own = "Du steigst aus. Deine Wertung bleibt stehen."
    if request.course.phase is Phase.PLAYING and request.course.table_of(player.id) is not None:
        own += f" {wording.WITHDRAWING}"
    back = [wording.CHECK_IN] if wording.may_check_in(request.course, player.id) else []
    player.tell(hint(own, *back, lead="Zurück"))
    speak(player, player.room.players, f"{player.name} spielt im Turnier nicht mehr mit.")


def _start(request: _Request) -> None:
    request.may.start()
    request.director.begin_serie()


def _go_on(request: _Request) -> None:
    request.may.go_on()
    if request.course.tournament.paused:
        request.director.set_paused(False)
    else:
        request.director.begin_serie()


def _pause(request: _Request) -> None:
    request.may.pause()
    request.director.set_paused(True)
    request.player.tell(Hinted("Weiter geht es mit: turnier weiter"))


def _end(request: _Request) -> None:
    request.may.end()
    director = request.director
    if not any(table.is_running for table in director.tables):
        director.finish()
        return
    with director.changing() as tournament:
        tournament.ending, tournament.paused = True, False
    request.tell_all("machst", "macht", f"Schluss. {wording.upcoming(director.overview())}")
    director.room.inform_clients()


def _remove(request: _Request) -> None:
    request.may.overrule()
    person, name = visitor(request.director.room, request.words)
    request.may.remove(person)
    if person in request.course.tournament.removed:
        raise Refusal(f"{name} ist schon aus dem Turnier genommen.")
    request.director.withdraw(person, removed=True)
    request.tell_all("nimmst", "nimmt", f"{name} aus dem Turnier.")


def _allow(request: _Request) -> None:
    request.may.overrule()
    person, name = visitor(request.director.room, request.words)
    request.may.remove(person)
    if person not in request.course.tournament.removed:
        raise Refusal(f"{name} ist nicht aus dem Turnier genommen worden.")
    with request.director.changing() as tournament:
        tournament.removed.remove(person)
    request.tell_all("erlaubst", "erlaubt", f"{name}, sich wieder zum Turnier anzumelden.")


def _strike(request: _Request, struck: bool = True) -> None:
    request.may.overrule()
    director, course, numbers = request.director, request.course, request.numbers()
    places = [i for i, deal in enumerate(course.deals) if deal.round and [deal.round] == numbers]
    if not places:
        why = "Nenne die Nummer einer Runde aus diesem Turnier."
        raise Refusal(why, Offer("Alle Runden", "turnier runden"), lead="Alle zeigt")
    deal = course.deals[places[0]]
    if deal.struck == struck:
        raise Refusal(f"Runde Nr. {deal.round} ist {'schon' if struck else 'nicht'} gestrichen.")
    with director.changing() as tournament:
        deal.struck = struck
        director.book.write_deals([deal], places[0])
        if tournament.over:
            director.enter_in_season(course, [])
    which = f"Runde Nr. {deal.round} ({lists.where(deal)})"
    own, others = ("streichst", "streicht") if struck else ("wertest", "wertet")
    deed = f"{which}; sie zählt dort 1 für alle." if struck else f"{which} wieder."
    outcome = str(wording.upcoming(director.overview())) if tournament.over else ""
    request.tell_all(own, others, joined([deed, outcome]))


def _show_rounds(request: _Request) -> None:
    request.may.see()
    show_sheet(request.player, ROUNDS_SHEET)
    request.player.page(*lists.rounds(request.director.overview()))


def _show_earlier(request: _Request) -> None:
    player, book, numbers = request.player, request.director.book, request.numbers()
    if not request.words:
        lines: list[Message] = [
            hint(f"{lists.title(one)}.", Offer("Ansehen", f"turnier archiv {one.number}"))
            for one in book.finished()
        ]
        show_sheet(player, EARLIER_SHEET)
        player.page(*lines or [lists.NONE_PLAYED])
        return
    if not numbers or (course := book.earlier(numbers[0])) is None:
        every = Offer("Frühere Turniere", "turnier archiv")
        raise Refusal("So ein Turnier ist hier nicht aufbewahrt.", every, lead="Alle zeigt")
    view = request.director.overview(course)
    show_sheet(player, EARLIER_SHEET, str(numbers[0]))
    player.page(
        f"{lists.title(course.tournament)}: {capital(wording.plan(view))}.",
        *lists.standings(view, player.id),
    )


_Run = Callable[[_Request], None]
_ALONE: dict[tuple[str, ...], _Run] = {
    ("", "stand", "tabelle", "tische"): _show,
    ("ja", "anmelden", "mitspielen"): _check_in,
    ("nein", "abmelden", "aussteigen"): _withdraw,
    ("start", "starten", "los"): _start,
    ("weiter",): _go_on,
    ("pause",): _pause,
    ("ende", "beenden", "absagen"): _end,
    ("runden",): _show_rounds,
    ("hilfe",): lambda request: request.player.page(_HELP),
}
_WITH_WORDS: dict[tuple[str, ...], _Run] = {
    ("neu", "ansagen"): _announce,
    ("entferne", "entfernen"): _remove,
    ("erlaube", "erlauben"): _allow,
    ("streiche", "streichen"): _strike,
    ("werte", "werten"): lambda request: _strike(request, struck=False),
    ("archiv",): _show_earlier,
}


@back_room(
    "turnier",
    usage="turnier [ja|nein|neu|start|...]",
    help="das Turnier zeigen, mitspielen oder leiten; mehr: turnier hilfe",
)
def tournament(command: Command) -> None:
    first, *rest = command.words or [""]
    request = _Request(command.player, Director.of(room_of(command.player)), rest)
    for names, run in (_WITH_WORDS if rest else _ALONE | _WITH_WORDS).items():
        if first in names:
            run(request)
            return
    raise Refusal("Das gibt es nicht.", Offer("Hilfe", "turnier hilfe"), lead="Was geht, zeigt")
