"""What one viewer can do now beside moving, and what comes next for them.

Each offer is found by asking the change that its line would make. Text, GMCP and the page show
this list, and work nothing out themselves.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from mudlib.games.evening import choices, company, hands, rounds, seats, votes
from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import Change, Denied, is_allowed
from mudlib.games.evening.state import Seat
from mudlib.games.furniture import Director, is_game
from mudlib.games.game import Placed
from mudlib.games.patience import roughly
from mudlib.games.views import wording
from mudlib.games.views.snapshot import Snapshot
from mudlib.text.charsets import fold
from mudlib.text.german import listing
from mudlib.text.hints import Offer, aside, hint, joined, offers_of
from mudlib.world.model import Player, Thing

# Where several votes are open at once.
_AGREEING = {votes.PAUSE: "Ja, Pause", votes.CANCEL: "Ja, abbrechen", votes.CLOCK: "Ja, schneller"}


class Offers(NamedTuple):
    # What comes next for this viewer. Empty while they are playing.
    next_step: str
    # A pause, votes, or someone who holds up play.
    notices: Sequence[str]
    listed: Sequence[Placed]


def seat_for(player: Player) -> Seat:
    return Seat(player.id, player.name, guest=player.guest)


def address(table: Thing) -> str:
    """What a line needs at its end to reach this table, and no other game in the room."""
    games = [thing for thing in (table.room.things if table.room else ()) if is_game(thing)]
    if len(games) < 2:
        return ""
    is_unique = table.room and table.room.find(fold(table.name.at).split()[1:]) == [table]
    return f" {table.name.at}" if is_unique else f" am {table.id}"


def abandoned(shot: Snapshot) -> str:
    """For someone who waits for a round that everyone has left; else empty."""
    if (due := shot.attendance.given_up_at(shot.sitting)) is None:
        return ""
    news = (
        "Von der laufenden Runde ist niemand verbunden. Kommt niemand zurück, endet sie in "
        f"{roughly(due - shot.attendance.now())} ohne Wertung."
    )
    return joined([news, wording.elsewhere(shot)])


class _Finder:
    def __init__(self, shot: Snapshot, player: Player) -> None:
        self.shot, self.sitting, self.player, self.person = shot, shot.sitting, player, player.id
        self.listed: list[Placed] = []

    def offer(
        self, change: Change, label: str, line: str, *, first: bool = False, **where: Any
    ) -> Offer | None:
        if not is_allowed(change):
            return None
        self.listed.append(Placed(Offer(label, line, first), **where))
        return self.listed[-1].offer

    def join(self, label: str, at: str = "") -> Offer | None:
        change = hands.join(self.sitting, seat_for(self.player))
        place = "notice" if self.sitting.running else "main"
        return self.offer(change, label, f"zocke{at}", first=True, place=place)

    def for_onlooker(self) -> str:
        sitting, at = self.sitting, address(self.shot.table)
        if (entrant := hands.offered(sitting, self.person)) is not None:
            offer, news = self.join("Übernehmen", at), f"{entrant.name} bietet Dir den Platz an."
        elif seats.kept_hand(sitting, self.person):
            offer, news = self.join("Selbst spielen", at), "Für Dich spielt die Vertretung."
        else:
            offer, news = self.join("Mitspielen", at), ""
        if offer is not None:
            return aside(news, f"Mit {offer.line} nimmst Du Platz.", offer)
        try:
            next(seats.sit_down(sitting, seat_for(self.player)))
        except Denied as denied:
            return wording.of_denial(self.shot, denied)
        raise AssertionError("a seat that was not on offer can be taken")

    def for_seated(self, seat: Seat) -> str:
        sitting, way_out = self.sitting, wording.elsewhere(self.shot)
        if (entrant := hands.offered(sitting, seat.id)) and (offer := self.join("Übernehmen")):
            return hint(f"{entrant.name} bietet Dir den Platz an.", offer, lead="Übernehmen")
        if seats.kept_hand(sitting, seat.id) and (offer := self.join("Selbst spielen")):
            return hint("Für Dich spielt die Vertretung.", offer, lead="Selbst spielen")
        if sitting.plays(seat.id):
            return ""
        if seat.afk and (offer := self.join("Wieder mitspielen")):
            what = "Du lässt Dich vertreten." if seat.id in sitting.members else "Du setzt aus."
            return hint(what, offer, lead="Zurück")
        if sitting.running and any(entrant.id == seat.id for entrant in sitting.entrants):
            return "Du bist aus dieser Runde raus und siehst zu."
        if sitting.customs.kind is not Kind.OPEN:
            return "Ausgeteilt wird hier von selbst."
        if sitting.is_knocked_out(seat.id):
            return "Du bist ausgeschieden, und nach dieser Partie wieder dabei."
        if sitting.is_shut_out(seat):
            news = "Hier läuft eine Partie; Du bist dabei, wenn sie endet oder man Dich aufnimmt."
            return joined([news, way_out])
        if sitting.running is not None:
            news = "Die Runde läuft schon; bei der nächsten bist Du dabei."
            return abandoned(self.shot) or joined([news, way_out])
        if company.against_say(sitting, seat):
            return "Bei der nächsten Runde bist Du dabei."
        return self._towards_the_deal(seat)

    def _towards_the_deal(self, seat: Seat) -> str:
        sitting, again = self.sitting, self.shot.phase == "over"
        label = "Noch eine Runde" if again else "Austeilen"
        if sitting.evening.match and sitting.evening.match.champions:
            label = "Neue Partie"
        change = rounds.deal(sitting, seat.id, {})
        if offer := self.offer(change, label, "austeilen", first=True, place="main"):
            lead = "Die nächste Runde beginnt mit" if again else "Los geht es mit"
            return hint("", offer, lead=lead)
        ready, counts = rounds.ready_with(sitting, seat), rounds.head_counts(sitting.next_game)
        if len(ready) > counts[-1]:
            return f"Ausgeteilt wird erst, wenn Ihr nur noch {counts[-1]} seid."
        away = [other.name for other in sitting.people if sitting.is_away(other)]
        has = wording.plural(away, "hat", "haben")
        news = f"{listing(away)} {has} gerade keine Verbindung." if away else ""
        missing = min(count for count in counts if count > len(ready)) - len(ready)
        if not away and counts[0] > 2:
            news = f"Es fehlen noch {missing} Leute." if missing > 1 else "Eine Person fehlt noch."
        label = "Mit Bots spielen" if missing > 1 else "Mit Bot spielen"
        change = seats.deal_with_bots(sitting, seat.id, {})
        if offer := self.offer(change, label, "austeilen mit bots", first=True, place="main"):
            waiting = joined([news, "Warte auf andere."])
            return aside(waiting, "Oder hol mit bot einen Computergegner.", offer)
        return joined([news, "Warte auf andere."])

    def from_director(self, director: Director) -> str:
        step = director.next_step(self.person)
        place: Literal["notice", "main"] = "notice" if self.sitting.running else "main"
        self.listed += (Placed(offer, place) for offer in offers_of(step))
        return step

    def notices(self) -> list[str]:
        sitting, found = self.sitting, []
        if sitting.evening.paused:
            change = votes.go_on(sitting, self.person)
            offer = self.offer(change, "Weiter", "weiter", first=True, place="notice")
            return [hint("Gerade ist Pause.", *filter(None, [offer]), lead="Weiter geht es mit")]
        for motion, vote in sitting.evening.votes.items():
            names = [known.name for known in sitting.people if known.id in vote.backers]
            if not names:
                continue
            want = wording.plural(names, "möchte", "möchten")
            if self.person in vote.backers:
                names = [*(name for name in names if name != self.player.name), "Du"]
                want = wording.plural(names, "möchtest", "möchtet")
            news = f"{listing(names)} {want} {wording.wish(sitting, motion)}."
            line, agreeing = wording.agreeing_line(sitting, motion), self._agreeing(motion)
            label = "Ich auch" if len(sitting.evening.votes) == 1 else _AGREEING[motion]
            if yes := self.offer(agreeing, label, line, first=True, place="notice"):
                news = hint(news, yes, lead="Dafür")
            found.append(news)
        own = sitting.seat_of(self.person)
        if own is not None and own.wish is not None:
            change = votes.cancel(sitting, self.person)
            if offer := self.offer(change, "Partie abbrechen", "abbrechen", place="notice"):
                found.append(hint("Andere Regeln beenden die Partie.", offer))
        backs = any(self.person in vote.backers for vote in sitting.evening.votes.values())
        label = "Doch nicht" if backs or (own and own.wish) else "Nein"
        # In a round, nein may be the answer to a question.
        line = "nein" if sitting.evening.votes and not sitting.running else "weiter"
        change = votes.go_on(sitting, self.person)
        if found and (no := self.offer(change, label, line, place="notice")):
            found[-1] = aside(found[-1], f"– Dagegen: {line}", no)
        return found

    def against_idlers(self) -> Iterator[str]:
        sitting, waits = self.sitting, self.shot.waits
        for place in waits[0].seats if waits else ():
            seat = sitting.seat_of(sitting.entrants[place].id)
            if seat is None or seat.id == self.person:
                continue
            name, change = seat.name, hands.kick(sitting, self.person, seat)
            label, then = "vertreten lassen", f"Für {name} spielt dann die Vertretung."
            if hands.kick_would_remove(sitting) and not sitting.is_away(seat):
                label, then = "hinauswerfen", f"Für {name} ist die Runde dann verloren."
            label, line = f"{name} {label}", f"kicke {name}"
            if offer := self.offer(change, label, line, place="notice", confirm=then):
                yield hint(f"{name} lässt auf sich warten.", offer, lead="Weiter geht es mit")

    def _agreeing(self, motion: str) -> Change:
        sitting = self.sitting
        if motion == votes.CLOCK:
            return choices.choose_clock(
                sitting, self.person, sitting.evening.votes[motion].wish or {}
            )
        return (votes.pause if motion == votes.PAUSE else votes.cancel)(sitting, self.person)

    def at_the_seats(self, own: Seat) -> None:
        sitting, person = self.sitting, self.person
        in_lobby, pairs = sitting.running is None, sitting.pairs()
        rivals = [seat.id for team in pairs if own not in team for seat in team]
        in_match = bool(sitting.members)
        for seat in sitting.evening.seats:
            name = seat.name
            there: dict[str, Any] = {"place": "seat", "about": seat.id}
            if seat is own:
                if in_lobby:
                    self.offer(seats.sit_out(sitting, person), "Aussetzen", "afk", **there)
                continue
            if in_lobby and seat.bot:
                change = seats.dismiss_bots(sitting, person, [seat])
                self.offer(change, "Entfernen", f"bot weg {name}", **there)
            elif in_lobby and sitting.is_away(seat):
                change = hands.kick(sitting, person, seat)
                self.offer(change, "Platz räumen", f"kicke {name}", **there)
            if in_match and sitting.is_shut_out(seat) and not sitting.is_away(seat):
                change, label = seats.admit(sitting, person, seat.id), f"{name} aufnehmen"
                self.offer(change, label, f"einladen {name}", **(there if in_lobby else {}))
            if in_lobby and seat.id in rivals:
                change = choices.choose_partner(sitting, person, seat)
                self.offer(change, "Ins Team", f"partner {name}", **there)

    def for_the_table(self, own: Seat) -> None:
        sitting, person, open_votes = self.sitting, self.person, self.sitting.evening.votes
        what = "Die Runde endet ohne Wertung" if sitting.running else "Die Partie endet ohne Sieg"
        if votes.PAUSE not in open_votes:
            self.offer(votes.pause(sitting, person), "Pause", "pause", icon="clock")
        if votes.CANCEL not in open_votes and own.wish is None:
            change, question = votes.cancel(sitting, person), f"{what}, wenn alle zustimmen."
            self.offer(change, "Abbrechen", "abbrechen", confirm=question, icon="close")
        for level in () if sitting.running else sitting.next_game.levels:
            change = seats.fetch_bots(sitting, person, level)
            self.offer(change, f"Bot: {level}", f"bot {level}", place="bots")
        label, question = "Aufstehen", "Willst Du Deinen Platz am Tisch räumen?"
        if sitting.customs.kind is Kind.SOLO:
            label, question = "Aufhören", "Beim nächsten Mal geht es von vorn los. Hörst Du auf?"
        elif sitting.plays(person) and sitting.customs.kind is Kind.OPEN:
            label = "Aufgeben"
            question = "Wenn Du jetzt gehst, ist die Runde für Dich verloren. Willst Du aufgeben?"
        elif sitting.plays(person):
            question = f"Für Dich spielt dann die Vertretung. {question}"
        elif person in sitting.members:
            question = f"Die Partie läuft noch. {question}"
        self.offer(
            seats.stand_up(sitting, person), label, "aufgeben", place="leave", confirm=question
        )


def _aids(shot: Snapshot, player: Player) -> Iterator[Placed]:
    """What can be looked at, which changes nothing."""
    if (play := shot.sitting.running) is not None:
        yield from play.game.aids(shot.view_of(player), counts=play.round.counts)
        if play.recording is not None:
            yield Placed(Offer("Alle Züge", "verlauf alle"), icon="book")
    if shot.sitting.seal_shown:
        yield Placed(Offer("Siegel", "siegel"), icon="lock")


def offers_for(shot: Snapshot, player: Player) -> Offers:
    finder, seat = _Finder(shot, player), shot.sitting.seat_of(player.id)
    if seat is None and shot.sitting.customs.kind is Kind.SOLO:
        return Offers("", (), ())
    if (director := shot.attendance.premises.director_of(shot.table.id)) is not None:
        next_step = finder.from_director(director)
    else:
        next_step = finder.for_onlooker() if seat is None else finder.for_seated(seat)
    notices = finder.notices()
    at = address(shot.table) if seat is None else ""
    for aid in _aids(shot, player):
        finder.listed.append(aid._replace(offer=aid.offer._replace(line=aid.offer.line + at)))
    if seat is not None:
        notices += finder.against_idlers()
        finder.for_the_table(seat)
        finder.at_the_seats(seat)
    return Offers(next_step, notices, finder.listed)
