"""The puzzle's table. No builder places it: each world has one, which is in every room."""

from collections.abc import Sequence
from typing import Any

from mudlib import Command, Decline, Offer, Player, Refusal, aside, forms
from mudlib.games import verbs
from mudlib.games.evening.customs import Customs, Kind
from mudlib.games.evening.happenings import Happening, Played
from mudlib.games.game import Json
from mudlib.games.host import Host
from mudlib.games.hosting import tables_among
from mudlib.games.solo import SoloTable
from mudlib.games.verbs.request import Request, at_table, with_u
from mudlib.games.views.offers import seat_for
from mudlib.world.verb_sets import Section, compose
from una import catalogue
from una.puzzle import wording
from una.puzzle.attempt import Attempt, Diary, Progress
from una.puzzle.daily import Daily
from una.puzzle.display import PuzzleDisplay
from una.puzzle.game import PuzzleGame, dumped, gives_up
from una.table.table import CARD_VERBS

_TRY_FIRST = "Die Lösung gibt es erst, wenn Du einen Versuch beendet hast."


@at_table(*with_u("tipp", "tip"), "weiter", "vor", usage="weiter", help="in der Lösung ein Zug")
def go_on(request: Request) -> None:
    scene = request.own_view()
    if not scene.attempt.progress.guided:
        raise Refusal("Im Rätsel gibt es keine Tipps.", wording.SOLUTION, lead="Nach dem Versuch")
    if request.command.verb in ("weiter", "vor"):
        request.move(scene.attempt.solution)
    else:
        request.player.tell(wording.next_in_solution(scene))


@at_table(*with_u(*forms("zocke"), "mitspielen", "bot"))
def make_way(request: Request) -> None:
    """For a table in the room, which costs nobody their try."""
    if tables_among(request.player.room.things):
        request.table.show_out(request.player.id)
    raise Decline


class PuzzleTable(SoloTable):
    default_name = "das Rätsel"
    verb_sets = (
        compose([*vars(go_on)["verbs"], *vars(make_way)["verbs"]]),
        *verbs.BASIC,
        CARD_VERBS,
    )
    display = PuzzleDisplay()

    def start(self, state: Any) -> None:
        self.daily = Daily(self, self._seat_those_waiting)
        # Who has asked while it was being made, and whether for the solution.
        self._waiting: dict[int, bool] = {}
        self._rules = catalogue.DEFAULT
        super().start(state)

    def customs(self, key: str) -> Customs:
        return Customs(PuzzleGame(catalogue.build(self._rules)), Kind.SOLO)

    def wishes_of(self, player: Player) -> Json:
        puzzle = self.daily.puzzle()
        assert puzzle is not None
        return dumped(Diary.of(player).begin(self.daily.today, puzzle, guest=player.guest))

    def hand_out(self, player: Player, *, solution: bool = False) -> None:
        if self.host_of(player.id) is not None and not solution:
            self.on_reconnect(player)
        elif (puzzle := self.daily.puzzle()) is None:
            self._waiting[player.id] = solution
            player.tell("Einen Moment, das heutige Rätsel wird gerade gelegt.")
        elif not solution:
            self._rules = puzzle.rules
            self.sit_down(player)
        else:
            self._rules = puzzle.rules
            self.show_out(player.id)
            guided = Progress(self.daily.today.isoformat(), puzzle, guided=True)
            self.start_round(str(player.id), [seat_for(player)], dumped(guided))

    def _seat_those_waiting(self) -> None:
        """One at a time, so that a crowd at midnight stalls nobody either."""
        if self._waiting:
            self.after(0, self._seat_those_waiting)
            solution = self._waiting.pop(person := next(iter(self._waiting)))
            if (player := self.world.player(person)) and player.engaged_with in (None, self):
                self.hand_out(player, solution=solution)

    def write_evening(self, host: Host, happened: Sequence[Happening]) -> None:
        super().write_evening(host, happened)
        play, player = host.sitting.play, self.world.player(int(host.key))
        if play is None or player is None or not any(isinstance(h, Played) for h in happened):
            return
        attempt: Attempt = play.state
        if attempt.progress.is_first and attempt.progress.moves:
            diary, result = Diary.of(player), play.round.result
            has_given_up = result is not None and gives_up(attempt, result)
            diary.note(attempt.progress, False if has_given_up else attempt.situation.verdict)
            diary.keep(player)


@Section("befehle")(
    "rätsel", usage="rätsel [lösung|serie|später]", help="das Rätsel des Tages, für Dich allein"
)
def puzzle(command: Command) -> None:
    player = command.player
    table, diary = player.world.part(PuzzleTable), Diary.of(player)
    if command.words == ["serie"]:
        now, longest = diary.streak_on(table.daily.today), diary.longest
        streaks = f"Deine Serie: {wording.days(now)}. Deine längste: {wording.days(longest)}."
        player.tell(streaks if longest else "Du hast noch keine Serie.")
        return
    if (engaged := player.engaged_with) not in (None, table):
        assert engaged is not None
        sits, getting_up = f"Du sitzt {engaged.name.at}.", Offer("Aufstehen", "aufgeben")
        raise Refusal(aside(sits, "Mit aufgeben stehst Du dort auf.", getting_up))
    match command.words:
        case []:
            table.hand_out(player)
        case ["loesung"] if not diary.has_tried(table.daily.today):
            if engaged is table:
                raise Refusal(f"{_TRY_FIRST} Spiele weiter, oder gib nach einem Zug auf.")
            raise Refusal(_TRY_FIRST, Offer("Rätseln", "rätsel"))
        case ["loesung"]:
            table.hand_out(player, solution=True)
        case ["spaeter"] if engaged is table:
            table.show_out(player.id)
        case ["spaeter"]:
            raise Refusal("Du sitzt gerade nicht am Rätsel.", Offer("Rätseln", "rätsel"))
        case _:
            streak = Offer("Deine Serie", "rätsel serie")
            raise Refusal("Das geht beim Rätsel nicht.", wording.AGAIN, wording.SOLUTION, streak)


VERBS = compose(list(vars(puzzle)["verbs"]))
