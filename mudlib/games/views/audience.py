"""Who reads what of a host: its players, and the others in the room."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from mudlib.games.attendance import Attendance
from mudlib.games.botnames import is_bot
from mudlib.games.evening.customs import Kind
from mudlib.games.evening.happenings import Act, Dealt, Deed, Ended, Happening, Played
from mudlib.games.evening.sitting import Sitting
from mudlib.games.furniture import is_game
from mudlib.games.patience import in_words, roughly
from mudlib.games.round import Person
from mudlib.games.views import offers, results, summary, wording
from mudlib.games.views.snapshot import Snapshot
from mudlib.store.database import StorageError
from mudlib.text.german import capital
from mudlib.text.hints import bare, joined
from mudlib.text.messages import Columns, Drawing, Message, Signal, Span, styled
from mudlib.world.model import Player, Thing
from mudlib.world.speech import speak

# Play depends on these, so even who ignores the doer reads them.
_NEWS = (Act.KICKED, Act.TOOK_OVER, Act.TOOK_BACK, Act.RESUMED)
# These change the next round, so those who sit there read them in any case.
_TERMS = (
    *(Act.CHOSE_RULES, Act.CHOSE_OPTIONS, Act.CHOSE_TIME, Act.CHOSE_PARTNER),
    *(Act.FETCHED, Act.DISMISSED),
)
# After these the doer is told what comes next.
_STEPS = (Act.SAT_DOWN, Act.FETCHED, Act.CAME_BACK)


class Audience:
    def __init__(self, table: Thing, sitting: Sitting, attendance: Attendance) -> None:
        self._table, self._sitting, self._attendance = table, sitting, attendance
        self.seated: set[int] = set()
        # Whoever sat down here or chose to watch, until they leave the room.
        self.followers: set[int] = set()
        self.looking_away: set[int] = set()

    def listeners(self) -> list[Player]:
        room, seated = self._table.room, self.seated
        if (
            room is not None
            and self._sitting.customs.kind is Kind.OPEN
            and not self._attendance.premises.separates_tables
        ):
            near = room.players
        else:
            near = [*filter(None, map(self._attendance.player, sorted(self.followers | seated)))]
        return [
            player
            for player in near
            if player.id in seated
            or (player.engaged_with is None and player.id not in self.looking_away)
        ]

    def _placed(self, player: Player, line: Message) -> Message:
        """Among several tables, a bystander needs to know which one is meant."""
        if (
            player.id in self.followers
            or isinstance(line, (Signal, Drawing, Columns))
            or sum(map(is_game, player.room.things)) < 2
        ):
            return line
        where = f"{capital(self._table.name.at)}:"
        return joined([where, line]) if isinstance(line, str) else styled(f"{where} ", line)

    def say(self, line: Message) -> None:
        for player in self.listeners():
            player.tell(self._placed(player, line))

    def hear_bot(self, bot: Person, text: str) -> None:
        line = f"{bot.name} sagt: {text}"
        for player in self.listeners():
            if not player.screen.brief and bot.id not in player.preferences.ignored:
                player.tell(self._placed(player, line))
                player.show_in_chat("say", bot.name, line)

    def tell(self, shot: Snapshot, happened: Sequence[Happening], *, prompts: bool) -> None:
        """`prompts`: play now waits for a new decision."""
        listeners, speaker = self.listeners(), None
        unsent: dict[Player, list[Message]] = {player: [] for player in listeners}
        for happening in happened:
            if isinstance(happening, Played):
                self._add_play(shot, happening, unsent)
                continue
            self._send(unsent)
            if isinstance(happening, Dealt):
                self._tell_deal(shot, happening, listeners)
            elif isinstance(happening, Ended):
                self._add_result(shot, unsent)
            else:
                # What follows from a person's deed is as much their word as the deed itself.
                if happening is happened[0] and happening.by and happening.act not in _NEWS:
                    speaker = self._attendance.player(happening.by.id)
                is_last = not any(isinstance(one, Dealt) for one in happened)
                self._tell_deed(shot, happening, speaker, listeners, is_last)
        if prompts and shot.waits:
            self._add_prompts(shot, unsent)
        self._send(unsent)

    def _send(self, unsent: Mapping[Player, list[Message]]) -> None:
        for player, lines in unsent.items():
            if lines:
                player.tell(self._placed(player, lines[0]), *lines[1:])
                lines.clear()

    def _add_play(
        self, shot: Snapshot, played: Played, unsent: Mapping[Player, list[Message]]
    ) -> None:
        assert shot.play is not None
        narrator = shot.game.narrator(shot.play.state, shot.names, played.events)
        shot.events = [*shot.events, *played.events]
        for player, lines in unsent.items():
            told = narrator.lines(shot.places.get(player.id), brief=player.screen.brief)
            shot.told[player.id] = [*shot.told.get(player.id, ()), *told]
            lines += told

    def _add_prompts(self, shot: Snapshot, unsent: Mapping[Player, list[Message]]) -> None:
        waiting, deciding = shot.game.waiting(shot.view(None)), shot.waits[0].seats
        for player, lines in unsent.items():
            place = shot.places.get(player.id)
            if place in deciding:
                lines += shot.game.prompt(shot.view(place), player)
            elif not player.screen.brief:
                lines += waiting

    def _add_result(self, shot: Snapshot, unsent: Mapping[Player, list[Message]]) -> None:
        for entrant in self._sitting.entrants:
            if entrant.gets_note and self._attendance.player(entrant.id) not in unsent:
                self._tell_afar(entrant.id, results.closing(shot, entrant.id))
        for player, lines in unsent.items():
            lines += [*results.closing(shot, player.id), *results.numbered(shot, player.id)]
            if player.id in self.followers:
                lines += filter(None, [summary.next_step(shot, player)])

    def _tell_deal(self, shot: Snapshot, dealt: Dealt, listeners: Sequence[Player]) -> None:
        for player in listeners:
            if self._sitting.customs.kind is not Kind.SOLO:
                line = results.dealing(shot, dealt, player.id)
                shot.told.setdefault(player.id, []).append(line)
                player.tell(self._placed(player, line))
            if player.id in shot.places:
                player.tell(*shot.game.opening(shot.view_of(player), player))

    def _tell_deed(
        self,
        shot: Snapshot,
        deed: Deed,
        speaker: Player | None,
        listeners: Sequence[Player],
        is_last: bool,
    ) -> None:
        """A speaker's deed is their word, and so does not reach those who ignore them."""
        doer = speaker or (None if deed.by is None else self._attendance.player(deed.by.id))
        common, personal = wording.of_deed(shot, deed)
        if doer is not None and deed.act in _STEPS and is_last:
            step = summary.next_step(shot, doer)
            if deed.act is Act.FETCHED and shot.waits:
                step = f"{deed.about[0].name} spielt ab der nächsten Runde mit."
            personal[doer.id] = joined([personal[doer.id], step])

        def worded(player: Player) -> Message | None:
            if not (line := personal.get(player.id, common)):
                return None
            shot.told.setdefault(player.id, []).append(line)
            return line if player is doer else self._placed(player, line)

        addressed = filter(None, map(self._attendance.player, personal))
        others = [
            player for player in dict.fromkeys([*listeners, *addressed]) if player is not doer
        ]
        if speaker is not None:
            bound = [player for player in others if deed.act in _TERMS and player.id in self.seated]
            speak(speaker, [player for player in others if player not in bound], worded)
            others = bound
        for player in filter(None, [doer, *others]):
            player.tell(*filter(None, [worded(player)]))
        for person in deed.concerned:
            if not is_bot(person) and self._attendance.player(person) is None:
                self._tell_afar(person, [personal.get(person, common)])
        if deed.act is Act.TOOK_OVER and doer is not None and shot.waits:
            doer.tell(*shot.game.show(shot.view_of(doer), doer))

    def _tell_afar(self, person: int, lines: Sequence[Message]) -> None:
        """It reaches someone without a link even if their seat is long gone when they return."""
        world, where = self._table.world, self._table.name.at
        news = " ".join(bare(line) if isinstance(line, str) else str(line) for line in lines)
        if (player := world.player(person)) is not None:
            player.notify(f"{capital(where)}: {news}")
            return
        with suppress(StorageError):
            world.leave_note(person, f"Während Du weg warst, {where}: {news}")

    def warn(self, places: Sequence[int], left: float) -> None:
        self._hurry(places, f"Du hast noch {in_words(max(round(left), 1))}.")

    def warn_of_kick(self, places: Sequence[int], left: float) -> None:
        self._hurry(places, f"In {roughly(left)} dürfen die anderen Dich hinauswerfen.")

    def _hurry(self, places: Sequence[int], why: str) -> None:
        text = f"Das Spiel wartet auf Dich. {why}"
        for place in places:
            if (player := self._attendance.player(self._sitting.entrants[place].id)) is not None:
                player.tell(styled(Span(text, "bold")))
                player.bell()

    def tell_those_waiting(self, shot: Snapshot) -> None:
        """That nobody of the running round is connected any more, if that is so."""
        if news := offers.abandoned(shot):
            for player in filter(None, map(self._attendance.player, sorted(self.seated))):
                player.tell(news)
