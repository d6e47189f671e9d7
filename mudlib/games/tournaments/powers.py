"""What one person may do about a tournament now. The verbs refuse by it, and offer by it."""

from collections.abc import Callable
from typing import NamedTuple

from mudlib.games.tournaments import wording
from mudlib.games.tournaments.course import Phase
from mudlib.games.tournaments.director import Director
from mudlib.text.hints import Offer
from mudlib.world.faults import Refusal
from mudlib.world.model import Player

ANNOUNCE = Offer("Turnier ansagen", "turnier neu")
START = Offer("Turnier starten", "turnier start", next=True)
WITHDRAW = Offer("Doch nicht mitspielen", "turnier nein")
PAUSE = Offer("Pause", "turnier pause")
END = Offer("Turnier beenden", "turnier ende")
_OVER = "Das Turnier ist schon zu Ende."
_NOT_YET = "Das Turnier hat noch nicht begonnen."


def allows(check: Callable[[], None]) -> bool:
    try:
        check()
    except Refusal:
        return False
    return True


class Powers(NamedTuple):
    """Each method raises `Refusal` unless they may."""

    director: Director
    player: Player

    def see(self) -> None:
        if not self.director.book.exists:
            offers = [ANNOUNCE] if allows(self.announce) else []
            raise Refusal("Hier ist kein Turnier angesagt.", *offers, lead="Eines ansagen")

    def _require_going(self) -> None:
        self.see()
        if self.director.book.course.tournament.over:
            raise Refusal(_OVER, wording.SHOW, lead="Das Ergebnis zeigt")

    def check_in(self) -> None:
        self._require_going()
        course, person = self.director.book.course, self.player.id
        if person in course.tournament.removed:
            raise Refusal("Du bist aus diesem Turnier genommen worden.")
        if person in course.entered:
            raise Refusal("Du bist schon angemeldet.", wording.SHOW, lead="Mehr zeigt")
        if not wording.may_check_in(course, person):
            raise Refusal("Die letzte Serie läuft schon. Beim nächsten Turnier bist Du dabei.")

    def withdraw(self) -> None:
        self._require_going()
        if self.player.id not in self.director.book.course.entered:
            raise Refusal("Du bist nicht angemeldet.")

    def _require_say(self) -> None:
        self.director.room.leadership.require_say(self.player.id)

    def overrule(self) -> None:
        """A deputy runs the host's tournament, but takes nothing from it."""
        self.see()
        self._require_say()
        if not self.director.book.course.tournament.by_deputy:
            self.director.room.leadership.require_lead(self.player.id)

    def announce(self) -> None:
        self._require_say()
        book = self.director.book
        if book.exists and book.course.is_under_way:
            raise Refusal("Hier läuft schon ein Turnier.", wording.SHOW, lead="Mehr zeigt")
        if book.exists and book.course.phase is Phase.OPEN:
            self.overrule()

    def _require_two(self) -> None:
        if len(self.director.present()) < 2:
            why = "Mindestens zwei müssen angemeldet und hier sein."
            own = [wording.CHECK_IN] if allows(self.check_in) else []
            raise Refusal(why, *own, lead="Du selbst meldest Dich an mit")

    def start(self) -> None:
        self._require_going()
        self._require_say()
        if self.director.book.course.is_under_way:
            raise Refusal("Das Turnier läuft schon.", wording.SHOW, lead="Mehr zeigt")
        self._require_two()

    def _require_under_way(self) -> None:
        self._require_going()
        self._require_say()
        if not self.director.book.course.is_under_way:
            raise Refusal(_NOT_YET, START)

    def go_on(self) -> None:
        self._require_under_way()
        course = self.director.book.course
        if course.tournament.paused:
            return
        if course.phase is not Phase.BREAK:
            raise Refusal("Noch sind nicht alle Tische fertig.", wording.SHOW, lead="Mehr zeigt")
        self._require_two()

    def pause(self) -> None:
        self._require_under_way()
        if self.director.book.course.tournament.paused:
            raise Refusal("Das Turnier macht schon Pause.", Offer("Weiter", "turnier weiter"))

    def end(self) -> None:
        self._require_going()
        self.overrule()
        if self.director.book.course.tournament.ending:
            raise Refusal("Das Turnier endet schon, sobald die laufenden Runden gespielt sind.")

    def remove(self, person: int) -> None:
        self._require_going()
        self.overrule()
        if person == self.player.id:
            raise Refusal("", WITHDRAW, lead="Du selbst steigst aus mit")
        if (
            self.director.room.leadership.leads(person)
            and self.player.id != self.director.room.host
        ):
            raise Refusal("Wer das Zimmer leitet, steigt nur selbst aus.")

    def offers(self) -> list[Offer]:
        """The next step first."""
        if not self.director.book.exists:
            return [ANNOUNCE] if allows(self.announce) else []
        course = self.director.book.course
        onward = "Pause beenden" if course.tournament.paused else "Nächste Serie jetzt"
        is_open = course.phase is Phase.OPEN
        checks = {
            wording.CHECK_IN._replace(next=True): self.check_in,
            START: self.start,
            Offer(onward, "turnier weiter", next=True): self.go_on,
            PAUSE: self.pause,
            WITHDRAW if is_open else WITHDRAW._replace(label="Aussteigen"): self.withdraw,
            END._replace(label="Turnier absagen") if is_open else END: self.end,
        }
        if is_open and len(self.director.room.players) < 2:
            checks[Offer("Freunde einladen", "code", next=True)] = self._require_say
        if course.tournament.over:
            checks[ANNOUNCE._replace(label="Neues Turnier")] = self.announce
        return [offer for offer, check in checks.items() if allows(check)]
