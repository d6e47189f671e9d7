"""Four clients with one line under way, which is done when all four have been shown its effect."""

import asyncio
import re
from collections import deque


class Party:
    """For the floor, which answers any line alike."""

    def __init__(self, clients):
        self.clients = clients

    def _next_line(self):
        return self.clients[0], "lege rot 5"

    def _read(self, client, text):
        pass

    def _heard(self, client):
        self._silent.discard(client)
        if not self._silent and not self._done.done():
            self._done.set_result(None)

    async def move(self):
        self._silent, self._done = set(self.clients), asyncio.get_running_loop().create_future()
        for client in self.clients:
            client.heard = self._heard
        self.begin_move()
        await self._done
        self.end_move()

    def begin_move(self):
        for client in self.clients:
            client.text = ""
        mover, self.line = self._next_line()
        mover.send(self.line)

    def end_move(self):
        for client in self.clients:
            self._read(client, client.take())

    def __str__(self):
        return f"{self.line!r} showed {[client.text for client in self.clients]}"


class Table(Party):
    """Plays Una from the text on the screen, so that every kind of client sends the same lines."""

    def __init__(self, clients):
        super().__init__(clients)
        self._next = deque([(clients[0], "austeilen")])

    @property
    def is_racing(self):
        return self._next[0][1] == "hand"

    def _next_line(self):
        return self._next.popleft()

    def _read(self, client, text):
        if line := answer_to(text):
            self._next = deque([(client, line)])
        elif text.startswith("Hups!"):
            self._next = deque((other, "hand") for other in self.clients[:3])
        elif "nächste Runde" in text:
            self._next = deque([(self.clients[0], "austeilen")])


def answer_to(text):
    """The move that this text asks of its reader alone, if any."""
    if "Du bist dran" in text:
        return _first_fitting(text.rpartition("Du bist dran")[2])
    if "Wünsche Dir" in text:
        return "wünsche rot"
    return "tausche nicht" if "tausche nicht" in text else ""


def _first_fitting(prompt):
    grouped = re.search(r"(?:Hand:|\|) (rot|gelb|grün|blau|schwarz) [^|*]*\*(\S+)", prompt)
    listed = grouped or re.search(r"(?:\*|Es pass\w+: )([^,.]+)", prompt)
    return f"lege {' '.join(listed.groups())}" if listed else "ziehe"
