"""Who reads what of a table: its players, and the others in the room."""

from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress

from mudlib import (
    Columns,
    Drawing,
    Message,
    Player,
    Signal,
    Span,
    StorageError,
    Thing,
    capital,
    speak,
    styled,
)
from una import engine
from una.engine.events import Left
from una.german.narrating import prompts
from una.german.narrating.narration import Narrator, sentence
from una.german.vocabulary import seconds
from una.table import overview, wording, wording_rounds
from una.table.attendance import Attendance
from una.table.base import CardThing
from una.table.botnames import is_bot
from una.table.happenings import Act, Dealt, Deed, Happening, Played
from una.table.report import Report
from una.table.sitting import Sitting

HISTORY = 20
# Nobody can repeat these at will, and play depends on them: even who ignores the doer reads them.
_NEWS = (Act.KICKED, Act.TOOK_OVER, Act.RESUMED)


class Audience:
    def __init__(self, table: Thing, sitting: Sitting, attendance: Attendance) -> None:
        self._table, self._sitting, self._attendance = table, sitting, attendance
        # Whoever sat down here or chose to watch, until they leave the room.
        self.followers: set[int] = set()
        self.looking_away: set[int] = set()
        self._history: deque[Narrator] = deque(maxlen=HISTORY)
        self._closing: wording_rounds.Closing | None = None

    def new_report(self) -> Report:
        return Report(self._sitting, self._closing)

    def _listeners(self) -> list[Player]:
        table = self._table
        return [
            player
            for player in (() if table.room is None else table.room.players)
            if (engaged := player.engaged_with) is table
            or (engaged is None and player.id not in self.looking_away)
        ]

    def _placed(self, player: Player, line: Message) -> Message:
        """Among several tables, a bystander needs to know which one is meant."""
        if (
            player.id in self.followers
            or isinstance(line, (Signal, Drawing, Columns))
            or sum(isinstance(thing, CardThing) for thing in player.room.things) < 2
        ):
            return line
        return styled(f"{capital(self._table.name.at)}: ", line)

    def say(self, line: Message) -> None:
        for player in self._listeners():
            player.tell(self._placed(player, line))

    def tell(self, happened: Sequence[Happening], credits: Sequence[int]) -> Report:
        report, speaker = self.new_report(), None
        for happening in happened:
            if isinstance(happening, Played):
                self._tell_play(report, happening, credits)
            elif isinstance(happening, Dealt):
                self._tell_deal(report, happening)
            else:
                # What follows from a person's deed is as much their word as the deed itself.
                if happening is happened[0] and happening.by and happening.act not in _NEWS:
                    speaker = self._attendance.player(happening.by.id)
                self._tell_deed(report, happening, speaker)
        return report

    def _announce(
        self,
        report: Report,
        doer: Player | None,
        common: str,
        personal: Mapping[int, str],
        listeners: Iterable[Player],
        *,
        is_speech: bool = False,
    ) -> None:
        """Speech is the doer's, and so does not reach those who ignore them."""

        def worded(player: Player) -> Message:
            line = personal.get(player.id, common)
            report.told.setdefault(player.id, []).append(line)
            return line if player is doer else self._placed(player, line)

        others = [player for player in listeners if player is not doer]
        if doer is not None:
            doer.tell(worded(doer))
        if doer is not None and is_speech:
            speak(doer, others, worded)
            return
        for player in others:
            player.tell(worded(player))

    def _tell_deed(self, report: Report, deed: Deed, speaker: Player | None) -> None:
        sitting, attendance = self._sitting, self._attendance
        doer = speaker or (None if deed.by is None else attendance.player(deed.by.id))
        listeners = self._listeners()
        if deed.act is Act.OFFERED:
            listeners = list(filter(None, [attendance.player(deed.about[0].id)]))
        common, personal = wording.of_deed(self._table.name, sitting, attendance, deed)
        self._announce(report, doer, common, personal, listeners, is_speech=speaker is not None)
        for person in deed.concerned:
            if not is_bot(person) and attendance.player(person) is None:
                self._tell_afar(person, [personal.get(person, common)])
        if deed.act is Act.TOOK_OVER and doer is not None and (game := sitting.running):
            doer.tell(*prompts.show_cards(report.scene(game, report.places[doer.id]), doer.screen))

    def _tell_deal(self, report: Report, dealt: Dealt) -> None:
        sitting, attendance = self._sitting, self._attendance
        deal, game = sitting.state.deal, sitting.game
        assert deal is not None and game is not None
        self._history.clear()
        self._closing = report.closing = None
        own, common = wording_rounds.dealing(dealt, game.rules, deal.own_board)
        dealer = attendance.player(dealt.by.id)
        self._announce(report, dealer, common, {dealt.by.id: own}, self._listeners())
        for seat_id, place in report.places.items():
            player = attendance.player(seat_id)
            if player is not None and not (player.wants_pictures and game.state.turn == place):
                player.tell(prompts.show_hand(report.scene(game, place), player.screen))

    def _tell_play(self, report: Report, played: Played, credits: Sequence[int]) -> None:
        game, state, ending = played.game, played.game.state, played.ending
        narrator = Narrator(game.rules, report.names, played.events)
        report.events = played.events
        if any(event.is_move for event in played.events):
            self._history.append(narrator)
        # Nothing but its first word may tell a card that starts a race from a feigned one.
        prompt = played.prompt and (state.question is None or not engine.is_race(game))
        deciding = [state.turn] if state.question is None else state.question.waiting
        after: list[Message] = []
        if prompt and state.drawn is None:
            after = [prompts.waiting_line(report.scene(game, None))]
        if ending is not None:
            self._closing = report.closing = wording_rounds.closing(played, ending, credits)
            for entrant in played.deal.entrants:
                if entrant.gets_note:
                    self._tell_afar(entrant.id, report.result_lines(entrant.id))
        elif played.unseats:
            self._tell_those_put_out(played, narrator)
        for player in self._listeners():
            place = report.places.get(player.id)
            lines = narrator.lines(place)
            report.told[player.id] = [*report.told.get(player.id, ()), *lines]
            if ending is not None:
                lines += report.result_lines(player.id)
                if player.id in self.followers:
                    lines.append(overview.next_round(self._sitting, player.id))
            if prompt and place in deciding:
                scene = report.scene(game, place)
                lines += prompts.turn_prompt(scene, player.screen, pictures=player.wants_pictures)
                if state.drawn is None:
                    player.bell()
            else:
                lines += after
            if lines:
                player.tell(self._placed(player, lines[0]), *lines[1:])

    def _tell_those_put_out(self, played: Played, narrator: Narrator) -> None:
        for event in played.events:
            if isinstance(event, Left):
                entrant = played.deal.entrants[event.seat]
                if entrant.removed and not (entrant.bot or self._attendance.player(entrant.id)):
                    self._tell_afar(entrant.id, [sentence(narrator.voice(event.seat), event)])

    def _tell_afar(self, person: int, lines: Sequence[Message]) -> None:
        """It reaches someone without a link even if their seat is long gone when they return."""
        world, where, news = self._table.world, self._table.name.at, " ".join(map(str, lines))
        if (player := world.player(person)) is not None:
            player.tell(f"{capital(where)}: {news}")
            return
        with suppress(StorageError):
            world.leave_note(person, f"Während Du weg warst, {where}: {news}")

    def warn(self, places: Sequence[int], left: float) -> None:
        text = f"Alle warten auf Dich. Du hast noch {seconds(max(round(left), 1))}."
        for place in places:
            if (player := self._attendance.player(self._sitting.entrants[place].id)) is not None:
                player.tell(styled(Span(text, "bold")))
                player.bell()

    def tell_those_waiting(self) -> None:
        """That nobody of the running round is connected any more, if that is so."""
        attendance = self._attendance
        if news := wording.Facts(self._table.name, self._sitting, attendance).abandoned:
            for player in filter(
                None, map(attendance.player, (s.id for s in self._sitting.people))
            ):
                player.tell(news)

    def history(self) -> list[Message]:
        lines: list[Message] = [line for narrator in self._history for line in narrator.history()]
        return lines[-HISTORY:]
