"""The puzzle in German."""

from collections.abc import Sequence
from datetime import date
from typing import cast

from mudlib import Message, Offer, Player, Span, aside, counted, hint, styled
from mudlib.text.hints import Hinted
from una import catalogue
from una.engine import Move
from una.engine.moves import CALL, CATCH
from una.german.cardwords import painted, spoken
from una.german.movelines import shown_line
from una.german.narrating import notes, prompts
from una.german.scene import Scene
from una.puzzle.attempt import Attempt, Progress
from una.puzzle.puzzle import DEFENDER, SOLVER

OPPONENT = "Bot-Quirin"
AGAIN = Offer("Noch einmal", "rätsel")
SOLUTION = Offer("Lösung ansehen", "rätsel lösung")
LATER = Offer("Später", "rätsel später")
FOLLOW = "Mach den Zug, der leuchtet."
NO_CALLS = "Im Rätsel muss niemand rufen."
_WEEKDAYS = ("Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag")


class PuzzleScene(Scene):
    @property
    def attempt(self) -> Attempt:
        return cast(Attempt, self._game)

    @property
    def moves(self) -> list[Move]:
        if self.attempt.situation.verdict is not None:
            return []
        return [move for move in super().moves if move.verb not in (CALL, CATCH)]

    @property
    def open_cards(self) -> tuple[Sequence[str], Sequence[str]]:
        """The defender's hand, and the pile from the top down."""
        state = self.attempt.state
        return state.hands[DEFENDER], state.draw_pile[::-1]


def days(count: int) -> str:
    return counted(count, "1 Tag", "Tage")


def heading(progress: Progress) -> str:
    weekday = _WEEKDAYS[date.fromisoformat(progress.day).weekday()]
    what = "Lösung" if progress.guided else "Rätsel"
    return f"{what} vom {weekday}: {catalogue.title(progress.puzzle.rules)}"


def task(scene: PuzzleScene) -> str:
    situation = scene.attempt.situation
    left = situation.turns + (not situation.begins_a_turn and scene.view.turn == SOLVER)
    return f"Gewinne in {left} Zügen." if left > 1 else "Gewinne in diesem Zug."


def stakes(progress: Progress) -> str:
    if progress.guided:
        return ""
    if progress.streak:
        return "Dieser Versuch zählt für Deine Serie."
    return "Eine Serie gibt es mit einem Konto." if progress.is_first else "Jetzt übst Du nur."


def opening(scene: PuzzleScene) -> list[Message]:
    progress = scene.attempt.progress
    lines: list[Message] = [styled(Span(heading(progress), "bold"))]
    if progress.guided:
        return lines
    rules = f"Alle Karten liegen offen, {OPPONENT} wehrt sich nach Kräften, und niemand muss rufen."
    told = f"{rules} {stakes(progress)}"
    return [*lines, aside(told, "Die Karten erklärt regel. Beiseite legen: rätsel später")]


def _row(scene: Scene, label: str, cards: Sequence[str]) -> Message:
    side, sides = scene.view.side, scene.rules.sides
    parts: list[str | Span] = []
    for card in cards:
        face = sides[side][card]
        back = f" (hinten {spoken(sides[1 - side][card])})" if len(sides) > 1 else ""
        parts += [", " if parts else "", painted(face, spoken(face)), back]
    return styled(f"{label}: ", *parts or ["nichts"], ".")


def position(scene: PuzzleScene, *, with_pile: bool = True) -> list[Message]:
    """All that lies open beside the solver's hand and the top card."""
    hand, pile = scene.open_cards
    marks = [(name, notes.seat_notes(scene, seat)) for seat, name in enumerate(scene.names)]
    lowest = scene.attempt.state.discards[:1] if len(scene.rules.sides) > 1 else ()
    return [
        _row(scene, f"{OPPONENT} hat", hand),
        *([_row(scene, "Der Stapel, von oben", pile)] if with_pile else []),
        # Turning the piles over brings its back to the top.
        *([_row(scene, "Zuunterst in der Ablage", lowest)] if lowest else []),
        *(f"{name}: {', '.join(noted)}." for name, noted in marks if noted),
        *notes.table_notes(scene),
    ]


def next_in_solution(scene: PuzzleScene) -> str:
    line = shown_line(scene, scene.attempt.solution)
    return Hinted(f"Die Lösung: {line}. Tippe das oder weiter.", FOLLOW)


def prompt(scene: PuzzleScene, player: Player, *, whole: bool) -> list[Message]:
    screen, is_plain = player.screen, scene.view.question is None and not scene.has_drawn
    lines: list[Message] = []
    if whole or is_plain:
        # The eye skips what it knows, and the ear cannot.
        with_pile = whole or scene.attempt.pile_is_news or screen.graphics
        lines = [*position(scene, with_pile=with_pile), *prompts.show_cards(scene, screen)]
        lines += [*filter(None, [prompts.duty(scene)]), styled(Span(task(scene), "bold"))]
    if scene.attempt.progress.guided:
        return [*lines, next_in_solution(scene)]
    return lines if is_plain else [*lines, *prompts.turn_prompt(scene, screen)]


def outcome(attempt: Attempt) -> tuple[str, str]:
    """Of a try that has been played to its end: a heading and a sentence."""
    progress = attempt.progress
    if progress.guided:
        return "So geht es.", "Morgen liegt ein neues Rätsel aus."
    if attempt.situation.verdict:
        streak = f"Deine Serie: {days(progress.streak)}. " if progress.streak else ""
        return "Gelöst!", f"{streak}Morgen liegt ein neues Rätsel aus."
    why = "Deine Züge sind um." if attempt.state.result is None else f"{OPPONENT} gewinnt."
    return "Nicht gelöst.", why + (" Deine Serie endet hier." if progress.streak > 1 else "")


def ending(attempt: Attempt, *, given_up: bool) -> str:
    if attempt.situation.verdict is not None:
        told = " ".join(outcome(attempt))
        return told if attempt.situation.verdict else hint(told, AGAIN, SOLUTION)
    if given_up:
        return hint("Du gibst auf.", AGAIN, SOLUTION)
    if attempt.progress.is_first:
        return aside("Du legst das Rätsel beiseite.", "Mit rätsel geht Dein Versuch heute weiter.")
    return "Du legst das Rätsel beiseite."
