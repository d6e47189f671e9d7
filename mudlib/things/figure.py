"""A figure that says one of its lines now and then."""

from random import Random
from typing import Any

from mudlib import (
    Command,
    Complain,
    Decline,
    Player,
    Refusal,
    Setting,
    Thing,
    Timer,
    capital,
    forms,
    verb,
)
from mudlib.things.texts import BREAK, check_printable, typed_lines

USUAL_PAUSE, SHORTEST_PAUSE, LONGEST_PAUSE = 180, 5, 86400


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
    )

    @classmethod
    def check(cls, config: dict[str, Any], complain: Complain, /) -> dict[str, Any]:
        pause = config.get("interval", USUAL_PAUSE)
        if not (isinstance(pause, int | float) and SHORTEST_PAUSE <= pause <= LONGEST_PAUSE):
            complain(
                "interval", f"Nenne Sekunden als Zahl von {SHORTEST_PAUSE} bis {LONGEST_PAUSE}."
            )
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
        self._timer: Timer | None = None
        self._wait()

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
            room.tell(f"{capital(self.name.nominative)} sagt: {self._next_line()}")
        self._wait()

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
