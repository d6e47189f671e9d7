"""Filling a host's sentences with the facts of the moment."""

import re
from collections.abc import Sequence

from mudlib.games.evening import choices, rounds, votes
from mudlib.games.evening.customs import SLOW, TEMPOS
from mudlib.games.evening.happenings import Act, Deed, Denied
from mudlib.games.evening.sitting import Sitting
from mudlib.games.game import TURN, AnyGame
from mudlib.games.patience import LONGEST_PAUSE, PAUSES_IN_A_ROUND, SEAT_WAITS, in_words, roughly
from mudlib.games.round import Person
from mudlib.games.views import sentences
from mudlib.games.views.snapshot import Snapshot
from mudlib.text.german import capital, listing
from mudlib.text.hints import Hinted, joined, offers_of

_CHOICE = re.compile(r"\[(\w+)\|(\w+)]")


def plural(names: Sequence[object], one: str, several: str) -> str:
    return one if len(names) == 1 else several


def seat_range(seats: Sequence[int]) -> str:
    """`2 bis 10`, `4, 6 oder 8`."""
    if isinstance(seats, range) and len(seats) > 1:
        return f"{seats[0]} bis {seats[-1]}"
    return listing(map(str, seats), "oder")


def tempo_line(sitting: Sitting, tempo: str) -> str:
    game = sitting.next_game
    timers = sitting.customs.seconds(game, tempo, sitting.evening.turn_seconds)
    parts = [*game.timing(timers), f"{in_words(timers[TURN])} pro Zug"]
    return f"{TEMPOS[tempo]}: {', '.join(parts)}{', langsamere Bots' if tempo == SLOW else ''}"


def pairs_line(sitting: Sitting) -> str:
    teams = [" mit ".join(seat.name for seat in team) for team in sitting.pairs()]
    return f"Die Teams: {', '.join(teams)}." if teams else ""


def wish(sitting: Sitting, motion: str) -> str:
    """What a vote is for, to follow `möchte`."""
    wished = vote.wish if (vote := sitting.evening.votes.get(motion)) else None
    if motion == votes.PAUSE:
        return "eine Pause machen"
    if motion == votes.CLOCK and wished is not None:
        if "tempo" in wished:
            return f"das Tempo auf {TEMPOS[wished['tempo']]} stellen"
        return f"die Zeit für einen Zug auf {in_words(wished['turn'])} kürzen"
    if sitting.running is not None:
        return "die Runde ohne Wertung abbrechen"
    if wished is None:
        return "die Partie abbrechen"
    return f"die Partie abbrechen und {sitting.customs.game.variant(wished).full_title} spielen"


def agreeing_line(sitting: Sitting, motion: str) -> str:
    if motion == votes.CLOCK:
        return choices.clock_line(sitting.evening.votes[motion].wish or {})
    return "pause" if motion == votes.PAUSE else "abbrechen"


def elsewhere(shot: Snapshot) -> str:
    has_way = shot.table.world.limits.back_rooms and not shot.attendance.premises.code
    return sentences.ELSEWHERE if has_way else ""


class _Facts:
    """What the sentences may mention. Each is worked out only if one does."""

    seat_waits, pauses = in_words(SEAT_WAITS), in_words(PAUSES_IN_A_ROUND)

    def __init__(
        self,
        shot: Snapshot,
        by: Person | None,
        about: Sequence[Person],
        detail: str = "",
        seconds: float = 0,
        game: AnyGame | None = None,
    ) -> None:
        self._shot, self._sitting, self._by, self._about = shot, shot.sitting, by, about
        self._game = game = game or shot.sitting.next_game
        self.table, self.at, self.detail = shot.table.name.accusative, shot.table.name.at, detail
        self.by = "" if by is None else by.name
        self.names, self.count = listing(person.name for person in about), len(about)
        self.level, self.wait = about[0].bot if about else "", roughly(seconds)
        self.rules, self.practice, self.most = game.full_title, game.why_practice, game.seats[-1]

    def __getitem__(self, name: str) -> object:
        return getattr(self, name)

    def _fill(self, text: str) -> str:
        agreed = _CHOICE.sub(lambda choice: plural(self._about, choice[1], choice[2]), text)
        return str.format_map(agreed, self).strip()

    def fill(self, text: str) -> str:
        if not isinstance(text, Hinted):
            return type(text)(self._fill(text))
        offers = (offer._replace(line=self._fill(offer.line)) for offer in text.offers)
        return Hinted(self._fill(text), self._fill(text.sentence), *offers)

    @property
    def seats(self) -> str:
        return seat_range(self._game.seats)

    @property
    def tempo(self) -> str:
        return tempo_line(self._sitting, self._sitting.tempo)

    @property
    def turn(self) -> str:
        return in_words(self._sitting.seconds[TURN])

    @property
    def pause(self) -> str:
        return roughly(min(LONGEST_PAUSE, self._shot.attendance.pause_left()))

    @property
    def pairs(self) -> str:
        return pairs_line(self._sitting)

    @property
    def conceded(self) -> str:
        evening = self._sitting.evening
        if evening.match is None:
            return ""
        names = [evening.totals[who].name for who in evening.match.champions]
        return f" {listing(names)} {plural(names, 'lag', 'lagen')} vorn; damit ist sie entschieden."

    @property
    def wish(self) -> str:
        return wish(self._sitting, self.detail)

    @property
    def agree(self) -> str:
        return agreeing_line(self._sitting, self.detail)

    @property
    def voters(self) -> str:
        def there(person: Person) -> bool:
            return self._shot.attendance.player(person.id) is not None

        return listing(f"{p.name}{'' if there(p) else ' (gerade nicht da)'}" for p in self._about)

    @property
    def whom(self) -> str:
        return "Dir" if list(self._about) == [self._by] else self.names

    @property
    def head_count(self) -> str:
        game, counts = self._game, seat_range(rounds.head_counts(self._game))
        need = f"{game.title} braucht {counts}"
        if game.prepared_for:
            need = f"die aufgebaute Stellung braucht genau {counts}"
        have = f"Ihr seid {self.count}"
        if self.count == 1:
            alone = len(self._sitting.evening.seats) == 1
            have = "Du sitzt allein hier" if alone else "nur Du bist bereit"
        return f"{capital(need)} Leute, aber {have}."


def _without_a_seat(shot: Snapshot, person: int) -> str:
    """No move takes their hand back. A director may offer them a way to it."""
    director = shot.attendance.premises.director_of(shot.table.id)
    step = "" if director is None else director.next_step(person)
    return step if any(offer.next for offer in offers_of(step)) else sentences.STOOD_IN


def of_deed(shot: Snapshot, deed: Deed) -> tuple[str, dict[int, str]]:
    """The sentence for all, and by person those that say Du. Any may be empty."""
    facts = _Facts(shot, deed.by, deed.about, deed.detail)
    own, others = sentences.DEEDS[deed.act]
    personal = {deed.by.id: facts.fill(own)} if deed.by and own else {}
    if (done := sentences.DONE_TO_YOU.get(deed.act)) is not None:
        personal = {person.id: facts.fill(done) for person in deed.about} | personal
    if deed.act is Act.STOOD_IN:
        seatless = (one.id for one in deed.about if shot.sitting.seat_of(one.id) is None)
        personal |= {person: _without_a_seat(shot, person) for person in seatless}
    return facts.fill(others), personal


def of_denial(shot: Snapshot, denied: Denied) -> str:
    facts = _Facts(shot, None, denied.about, seconds=denied.seconds, game=denied.game)
    way_out = elsewhere(shot) if denied.obstacle in sentences.LEAD_ELSEWHERE else ""
    return joined([facts.fill(sentences.DENIALS[denied.obstacle]), way_out])
