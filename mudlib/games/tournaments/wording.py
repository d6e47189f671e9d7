"""A tournament in sentences: what it is, what comes next, and what that means for one person."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from mudlib.games.patience import in_words
from mudlib.games.tournaments.course import BETWEEN_SERIEN, Course, Phase
from mudlib.games.tournaments.overview import Overview, game_of, number
from mudlib.text.german import counted, listing
from mudlib.text.hints import Hinted, Offer, aside, hint, joined
from mudlib.world.model import Player

SHOW = Offer("Turnier ansehen", "turnier")
CHECK_IN = Offer("Ich spiele mit", "turnier ja")
GOES_ON = "Das Turnier geht weiter."
WITHDRAWING = "Siege der Vertretung zählen nicht für Dich, ihr Minus aber schon."
_IN_PERSON = Offer("Selbst spielen", "zocke", next=True)


def figure(score: Fraction) -> str:
    return f"{number(score):g}".replace(".", ",")


def span(seconds: float) -> str:
    return in_words(max(ceil(seconds), 1) if seconds < 120 else round(seconds / 60) * 60)


class Upcoming(NamedTuple):
    """If it has `seconds`, the text leads up to them."""

    text: str
    seconds: float | None = None

    @property
    def whole_seconds(self) -> int | None:
        return None if self.seconds is None else ceil(self.seconds)

    def __str__(self) -> str:
        return self.text if self.seconds is None else f"{self.text} {span(self.seconds)}."


def plan(view: Overview) -> str:
    """`3 Serien zu je 4 Runden Classic`."""
    tournament = view.course.tournament
    serien = counted(tournament.serien_planned, "eine Serie zu", "Serien zu je")
    deals = counted(tournament.deals_planned, "einer Runde", "Runden")
    return f"{serien} {deals} {game_of(view.room, view.course).full_title}"


def serie(course: Course, ahead: int = 0) -> str:
    return f"Serie {course.serie + 1 + ahead} von {course.tournament.serien_planned}"


def _outcome(view: Overview) -> str:
    if not view.course.tournament.serien:
        return "Das Turnier ist abgesagt."
    winners = [view.names[row.person] for row in view.podium if row.place == 1]
    if not winners:
        return "Das Turnier ist zu Ende, ohne dass eine Runde gewertet wurde."
    have = "hat" if len(winners) == 1 else "haben"
    return f"Das Turnier ist zu Ende. Gewonnen {have} {listing(winners)}!"


def upcoming(view: Overview, reader: int = 0) -> Upcoming:
    course, tournament = view.course, view.course.tournament
    if course.phase is Phase.OVER:
        return Upcoming(_outcome(view))
    if course.phase is Phase.OPEN:
        starter = view.room.leadership.in_charge or "jemand"
        who, starts = ("Du", "startest") if view.room.mark(reader) else (starter, "startet")
        if view.too_few:
            return Upcoming(f"Sind zwei angemeldet und hier, {starts} {who} das Turnier.")
        return Upcoming(f"Das Turnier beginnt, sobald {who} es {starts}.")
    if tournament.paused:
        return Upcoming("Das Turnier macht Pause. Sie endet spätestens in", view.seconds)
    if view.lacks_people:
        lack = "Die nächste Serie beginnt, sobald zwei da sind. Sonst endet das Turnier in"
        return Upcoming(lack, view.seconds)
    if course.phase is Phase.BREAK:
        return Upcoming(f"{serie(course, 1)} beginnt in", view.seconds)
    if tournament.ending:
        return Upcoming("Das Turnier endet, sobald die laufenden Runden zu Ende gespielt sind.")
    then = "Sind alle Tische fertig, steht der Sieg fest."
    if course.has_next_serie:
        then = f"Sind alle Tische fertig, folgt nach {in_words(BETWEEN_SERIEN)} die nächste Serie."
    if view.seconds <= 0:
        return Upcoming(f"In {serie(course)} wird nicht mehr ausgeteilt. {then}")
    limit = "Die Zeit für neue Runden in dieser Serie endet in"
    return Upcoming(f"{serie(course)} läuft. {then} {limit}", view.seconds)


def own_place(course: Course, person: int) -> str:
    if (row := course.row_of(person)) is None or not course.deals:
        return ""
    return f"Deine Wertung: {figure(row.tally.score)}, Platz {row.place} von {len(course.rows)}."


def own_part(view: Overview, person: int) -> str:
    """What the tournament is to this person now."""
    course, tournament = view.course, view.course.tournament
    if course.phase is Phase.OVER:
        return own_place(course, person)
    if person in tournament.removed:
        return "Du bist aus diesem Turnier genommen worden."
    if person in tournament.withdrawn:
        return "Du bist ausgestiegen."
    if person not in tournament.people:
        is_late = course.is_under_way and course.has_next_serie
        return "Zur nächsten Serie kannst Du noch einsteigen." if is_late else ""
    if course.phase is not Phase.PLAYING:
        return own_place(course, person) or "Du bist angemeldet."
    if (table := course.table_of(person)) is None:
        later = " Du bist ab der nächsten Serie dabei." if course.has_next_serie else ""
        return f"Diese Serie hat ohne Dich begonnen.{later}"
    others = listing(view.names[who] for who in course.tables[table] if who != person)
    return f"Du spielst an Turniertisch {table + 1} mit {others}."


def may_check_in(course: Course, person: int) -> bool:
    if course.tournament.over or person in (*course.entered, *course.tournament.removed):
        return False
    return course.has_next_serie or course.table_of(person) is not None


def news(view: Overview, person: int) -> str:
    """When a Serie begins or ends, or the tournament does."""
    course = view.course
    if course.phase is Phase.PLAYING and not course.tournament.ending:
        return joined([f"{serie(course)} beginnt.", own_part(view, person)])
    done = f"{serie(course)} ist gespielt." if course.phase is Phase.BREAK else ""
    return joined(["" if view.lacks_people else done, str(upcoming(view))])


def greeting(view: Overview, player: Player) -> str:
    course = view.course
    what = f"Angesagt ist ein Turnier: {plan(view)}." if course.phase is Phase.OPEN else ""
    text = joined([what, str(upcoming(view, player.id)), own_part(view, player.id)])
    if may_check_in(course, player.id):
        return hint(text, CHECK_IN, lead="Zum Mitspielen")
    is_awaited = player.id in course.entered and course.table_of(player.id) is not None
    if is_awaited and course.phase is Phase.PLAYING and player.engaged_with is None:
        return hint(text, _IN_PERSON, lead="An Deinen Tisch")
    return hint(text, SHOW, lead="Mehr zeigt")


def _way_back(text: str, code: str) -> str:
    return hint(text, Offer("Zum Turnier", f"folge {code}", next=True), lead="Zurück")


def awaited(view: Overview) -> str:
    """In a break, for someone who is checked in and elsewhere."""
    return _way_back(f"Dein Turnier wartet auf Dich. {upcoming(view)}", view.room.code)


def missed(serie: int, code: str) -> str:
    return _way_back(f"Im Turnier hat Serie {serie} ohne Dich begonnen.", code)


# At one table


def at_the_table(
    course: Course,
    table: int,
    person: int,
    *,
    now: float,
    running: bool,
    deals_on: bool,
    in_person: bool,
    ready: bool,
) -> str:
    """What comes next there. The page has the seconds and the place elsewhere, and live."""
    tournament = course.tournament
    if person not in course.tables[table] or person in tournament.withdrawn:
        return hint("An diesem Tisch spielt das Turnier.", SHOW, lead="Mehr zeigt")
    if not (running or deals_on):
        done = aside("Dein Tisch ist fertig.", own_place(course, person))
        return hint(done, SHOW, lead="Mehr zeigt")
    if not in_person:
        return hint("Für Dich spielt die Vertretung.", _IN_PERSON, lead="Selbst spielen")
    if running or tournament.paused:
        return ""
    deal = f"Runde {course.dealt(table) + 1} von {tournament.deals_planned}"
    typed = f"{own_place(course, person)} {deal} kommt in {span(course.next_deal_at(table) - now)}"
    if ready:
        return Hinted(f"{typed}.".strip(), "Du bist bereit. Es fehlen noch die anderen.")
    now_offer = Offer("Bereit", "zocke", next=True)
    waiting = Hinted(f"{typed},".strip(), f"{deal} kommt, sobald alle bereit sind.")
    return aside(waiting, "oder sobald alle bereit sind: zocke", now_offer)


def ready(player: Player) -> str:
    return f"{player.name} ist bereit."


def awaiting(names: Sequence[str]) -> str:
    if not names:
        return "Du bist bereit."
    return f"Du bist bereit. Es {'fehlt' if len(names) == 1 else 'fehlen'} noch {listing(names)}."


def unplayed(count: int) -> str:
    deals = counted(count, "Die ungespielte Runde zählt", "ungespielte Runden zählen je")
    return f"Hier wird in dieser Serie nicht mehr ausgeteilt. {deals} 1 für alle."
