"""A figure that says one of its lines now and then, and has answers to words."""

from random import Random
from typing import Any

from mudlib import (
    Command,
    Complain,
    Decline,
    Message,
    Offer,
    Player,
    Refusal,
    Said,
    Setting,
    Stray,
    Thing,
    Timer,
    aside,
    asking,
    capital,
    fold,
    forms,
    hint,
    on,
    prose,
    speak,
    verb,
)
from mudlib.things import answers
from mudlib.things.texts import BREAK, check_printable, typed_lines

USUAL_PAUSE, SHORTEST_PAUSE, LONGEST_PAUSE = 180, 5, 86400
_LONGEST_NAME = 5
_NO_ANSWER = "Dazu fällt mir nichts ein."


def _parse_lines(text: str, current: object) -> list[str]:
    return typed_lines(text)


def _parse_seconds(text: str, current: object) -> object:
    return int(text) if text.isdecimal() else text


class Figure(Thing):
    default_name = "die Figur"
    aliases = ("figur",)
    settings = (
        Setting("lines", "sprüche", f"alle auf einmal, getrennt mit {BREAK}", _parse_lines),
        Setting("interval", "abstand", "höchstens so viele Sekunden dazwischen", _parse_seconds),
        Setting(
            "answers",
            "antwort",
            "STICHWORTE: TEXT; ohne Text: löschen",
            answers.typed,
            answers.shown,
        ),
    )

    @classmethod
    def check(cls, config: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        pause = config.get("interval", USUAL_PAUSE)
        if not (isinstance(pause, int | float) and SHORTEST_PAUSE <= pause <= LONGEST_PAUSE):
            complain(
                "interval", f"Nenne Sekunden als Zahl von {SHORTEST_PAUSE} bis {LONGEST_PAUSE}."
            )
        if "answers" in config:
            config = config | {"answers": answers.checked(config["answers"], complain)}
        if "lines" not in config:
            return config
        listed = config["lines"]
        if not isinstance(listed, list) or not all(isinstance(line, str) for line in listed):
            complain("lines", 'Hier gehört eine Liste von Texten hin, etwa ["Noch ein Bier?"].')
            return config
        lines = [" ".join(line.split()) for line in listed if line.strip()]
        check_printable("".join(lines), "lines", complain)
        return config | {"lines": lines}

    def start(self, state: Any) -> None:
        # Not the world's, or chatter would change the deals of a seeded server.
        self._random = Random(self.id)
        self._unsaid: list[str] = []
        self._last = ""
        self._overheard: tuple[int, str] | None = None
        self._timer: Timer | None = None
        self._wait()

    def describe(self, player: Player) -> list[Message]:
        if not self.config.get("answers"):
            return super().describe(player)
        ask = Offer("Etwas fragen", f"frage {self.name.head.lower()} TEXT")
        return [*super().describe(player), hint("", ask, Offer("Etwas bestellen", "bestelle"))]

    def on_configure(self) -> None:
        self._unsaid = []
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None
        self._wait()

    def on_enter(self, player: Player) -> None:
        self._wait()

    def _wait(self) -> None:
        """An empty room costs no timer."""
        if self._timer is None and self.room and self.room.players and self.config.get("lines"):
            longest = self.config.get("interval", USUAL_PAUSE)
            self._timer = self.after(self._random.uniform(longest / 2, longest), self._speak)

    def _speak(self) -> None:
        self._timer, room = None, self.room
        if room and room.players and not any(player.busy for player in room.players):
            room.tell(self._saying(self._next_line()))
        self._wait()

    def _saying(self, line: str) -> str:
        return prose(f"{capital(self.name.nominative)} sagt: {line}")

    def _next_line(self) -> str:
        """Each comes once before any comes again."""
        if not self._unsaid:
            lines = self._random.sample(self.config["lines"], len(self.config["lines"]))
            self._unsaid = sorted(lines, key=lambda line: line != self._last)
        self._last = self._unsaid.pop()
        return self._last

    @verb("nimm", *forms("nehme"))
    def stay(self, command: Command) -> None:
        if self.room is None or self.room.find(command.words) != [self]:
            raise Decline
        raise Refusal(f"{capital(self.name.nominative)} lässt sich nicht wegtragen.")

    def _answer_to(self, text: str) -> str | None:
        return answers.fitting(self.config.get("answers", {}), text)

    def _reply(self, asker: Player, heard: str, own: str, text: str) -> None:
        """Whoever is in a round is spared both the question and the answer."""
        idle = [player for player in asker.room.players if not player.busy]
        reached = speak(asker, idle, heard, own)
        answer = self._answer_to(text) or answers.fallback(self.config.get("answers", {}))
        for player in (asker, *reached):
            player.tell(self._saying(answer or _NO_ANSWER))

    @verb(*forms("frage"), usage="frage NAME TEXT", help="etwas fragen")
    def be_asked(self, command: Command) -> None:
        player, typed, whom = command.player, command.text.split(), self.name.accusative
        words = [fold(word).rstrip(":,") for word in typed[:_LONGEST_NAME]]
        ends = [n for n in range(len(words), 0, -1) if self in player.room.find(words[:n])]
        if not ends or player.room.find(words[: ends[0]])[0] is not self:
            raise Decline
        if not (text := " ".join(typed[ends[0] :])):
            raise Refusal(f"Was willst Du {whom} fragen? Schreibe es dahinter.")
        asked = f"{whom}{asking(text)}"
        self._reply(player, f"{player.name} fragt {asked}", f"Du fragst {asked}", text)

    @verb(*forms("bestelle", "kaufe"), usage="bestelle [TEXT]", help="etwas bestellen")
    def take_order(self, command: Command) -> None:
        player, text, where = command.player, command.text, f"bei {self.name.dative}"
        figures = [
            f for f in player.room.things if isinstance(f, Figure) and f.config.get("answers")
        ]
        able = [figure for figure in figures if figure._answer_to(text)] or figures
        if self not in able:
            raise Decline("Hier nimmt niemand eine Bestellung an.")
        if not text:
            cues = answers.on_offer(self.config["answers"])
            offers = [Offer(cue, f"bestelle {cue}") for cue in cues]
            typing = f"Schreibe es dahinter{': ' * bool(cues)}{', '.join(cues)}."
            player.tell(aside(self._saying("Was darf es sein?"), typing, *offers))
            return
        order = f"{where.replace('bei dem ', 'beim ')}: {text}"
        self._reply(player, f"{player.name} bestellt {order}", f"Du bestellst {order}", text)

    @on(Stray)
    def take_the_cue(self, stray: Stray) -> None:
        if not (answer := self._answer_to(stray.command.verb)):
            raise Decline
        stray.command.player.tell(self._saying(answer))

    @on(Said)
    def overhear(self, said: Said) -> None:
        """It answers the speaker alone, and not twice running, so that talk stays undisturbed."""
        player, answer = said.player, self._answer_to(said.text)
        if answer and not player.busy and self._overheard != (player.id, answer):
            self._overheard = player.id, answer
            player.tell(self._saying(answer))
