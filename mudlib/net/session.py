"""One connection's life: its queue of lines, its dialogues, its screen and its pager."""

from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from typing import Any

from twisted.internet.defer import CancelledError, Deferred
from twisted.logger import Logger

from mudlib.clock import DelayedCall, cancel
from mudlib.limits import Bucket
from mudlib.net import login
from mudlib.net.gate import Gate
from mudlib.net.link import Link
from mudlib.net.page_requests import Answer
from mudlib.store.passwords import TooManyHashes
from mudlib.text.layout import Row, layout
from mudlib.text.messages import Message, Screen
from mudlib.world import dispatch
from mudlib.world.players import Player
from mudlib.world.preferences import Preferences

log = Logger()

# After this many lines the other connections get their turn.
LINES_AT_ONCE = 16
MOST_MODULES = 64
WIDEST, NARROWEST = 78, 20
TOO_MANY_HASHES = "Gerade melden sich zu viele gleichzeitig an. Versuch es gleich noch einmal."


class Session:
    def __init__(self, gate: Gate, link: Link) -> None:
        self.gate, self.world, self.link = gate, gate.world, link
        self.player: Player | None = None
        self.screen = Screen()
        self.modules: set[str] = set()
        limits = self.world.limits
        # Typed lines, and whatever else must keep its place among them.
        self._queue: deque[str | Callable[[], None]] = deque()
        now = self.world.clock.monotonic()
        self._allowance = Bucket(limits.commands_per_second, limits.command_burst, now)
        self._next_run: DelayedCall | None = None
        self._running = self._warned = self._holding = self.ended = False
        self._in_dialogue = False
        self._answer: Deferred[str] | None = None
        self._unread: Sequence[Row] = ()
        self._login_timer: DelayedCall | None = None

    def begin(self, token: str = "") -> None:
        self.update_screen()
        goodbye = "Die Zeit für die Anmeldung ist um. Verbinde Dich einfach neu."
        seconds = self.world.limits.login_seconds
        self._login_timer = self.world.clock.callLater(seconds, self.close, goodbye)
        self.converse(login.log_in(self, token))

    def attach(self, player: Player) -> None:
        cancel(self._login_timer)
        self._login_timer = None
        self.player = player
        self.update_screen()

    def close(self, goodbye: str, *, for_good: bool = True) -> None:
        """End the connection. Its player, if any, must have been dealt with."""
        self.show([goodbye])
        self.player = None
        self._end()
        self.link.close(for_good=for_good)

    def lost(self) -> None:
        player, self.player = self.player, None
        self._end()
        if player is not None:
            self.world.presence.disconnect(player)

    def _end(self) -> None:
        self.ended = True
        self._queue.clear()
        cancel(self._next_run)
        cancel(self._login_timer)
        if self._answer is not None:
            answer, self._answer = self._answer, None
            answer.cancel()

    def receive_line(self, line: str) -> None:
        limits = self.world.limits
        if len(self._queue) < limits.queued_commands or not limits.drops_floods:
            self._queue.append(line)
        elif not self._warned:
            self._warned = True
            most = limits.queued_commands
            self.show([f"Zu viele Eingaben auf einmal: Mehr als {most} Zeilen verfallen."])

    def _in_order(self, action: Callable[[], None]) -> None:
        limits = self.world.limits
        if len(self._queue) < 2 * limits.queued_commands or not limits.drops_floods:
            self._queue.append(action)

    def receive_too_long(self, *, is_line: bool) -> None:
        limits = self.world.limits
        what = "Die Zeile" if is_line else "Eine Nachricht Deines Clients"
        most = limits.line_bytes if is_line else limits.subnegotiation_bytes
        self._in_order(
            partial(self.show, [f"{what} war zu lang (über {most} Bytes) und verfällt."])
        )

    def receive_request(self, name: str, answer: Answer, data: object) -> None:
        def reply() -> None:
            try:
                if (result := answer(self.world, self.player, data)) is not None:
                    self.link.send_data(name, result)
            except Exception as error:
                self.show([dispatch.report(error, f"the request {name}")])

        self._in_order(reply)

    def receive_data(self, name: str, data: object) -> None:
        name = name.lower()
        if name == "core.ping":
            self._in_order(partial(self.link.send_data, "Core.Ping"))
        elif name.startswith("core.supports.") and isinstance(data, list):
            modules = {str(entry).lower().partition(" ")[0] for entry in data[:MOST_MODULES]}
            if name.endswith(".remove"):
                self.modules -= modules
            elif name.endswith(".set"):
                self.modules = modules
            elif len(self.modules) < MOST_MODULES:
                self.modules |= modules
            if self.player is not None:
                self._in_order(partial(self.world.presence.subscribed, self.player))

    def run_queue(self) -> None:
        if self._running or self._next_run is not None:
            self._throttle_reading()
            return
        self._running = True
        try:
            self._run_some()
        finally:
            self._running = False
        self._throttle_reading()

    def _run_some(self) -> None:
        queue, clock = self._queue, self.world.clock
        done, delay = 0, 0.0
        while queue and not self.ended and not (self._in_dialogue and self._answer is None):
            if delay or done == LINES_AT_ONCE:
                break
            item = queue.popleft()
            done += 1
            if isinstance(item, str):
                delay = self._allowance.spend(1, clock.monotonic())
                self._handle(item.strip())
            else:
                item()
        if not self.ended and (delay or (queue and done == LINES_AT_ONCE)):
            self._next_run = clock.callLater(delay, self._run_later)
        if not queue:
            self._warned = False

    def _run_later(self) -> None:
        self._next_run = None
        self.run_queue()

    def _throttle_reading(self) -> None:
        limits = self.world.limits
        full = not limits.drops_floods and len(self._queue) >= limits.queued_commands
        if full != self._holding:
            self._holding = full
            (self.link.flow.hold if full else self.link.flow.release)("queue")

    def _handle(self, line: str) -> None:
        self.link.prompt_answered()
        if self._answer is not None:
            answer, self._answer = self._answer, None
            answer.callback(line)
        elif self.player is not None:
            self.player.last_typed = self.world.now()
            if line in ("q", "Q"):
                self._unread = ()
            elif line:
                dispatch.execute(self.world, self.player, line)
            elif self._unread:
                self._show_page(self._unread)

    def ask(self, prompt: str, *, secret: bool = False, key: str = "") -> Deferred[str]:
        """Within a dialogue, wait for the next line."""
        if self.ended:
            raise CancelledError
        self.link.prompt(prompt, self.screen, secret=secret)
        answer = self._answer = Deferred[str]()
        # Lines that arrived during a hash are waiting; they must not run inside this call.
        if self._queue and not self._running and self._next_run is None:
            self._next_run = self.world.clock.callLater(0, self._run_later)
        return answer

    def converse(self, dialogue: Coroutine[Any, Any, None]) -> None:
        """Run a dialogue. Until it ends, lines wait for its questions."""

        async def guarded() -> None:
            try:
                await dialogue
            except CancelledError:
                pass
            except TooManyHashes:
                self.show([TOO_MANY_HASHES])
            except Exception as error:
                self.show([dispatch.report(error, "a dialogue")])
            self._in_dialogue = False
            if self.player is None and not self.ended:
                self.close("Bis bald!")
            self.run_queue()

        self._in_dialogue = True
        Deferred.fromCoroutine(guarded())

    def update_screen(self) -> None:
        terminal = self.link.terminal
        chosen = self.player.preferences if self.player is not None else Preferences()
        width = min(WIDEST, terminal.width - 1) if terminal.width else WIDEST
        self.screen = Screen(
            chosen.width or max(width, NARROWEST),
            chosen.charset or terminal.charset,
            terminal.colour if chosen.colour is None else chosen.colour,
            not terminal.screen_reader if chosen.graphics is None else chosen.graphics,
        )

    @property
    def page_length(self) -> int:
        """0 means no paging."""
        chosen = self.player.preferences.page_length if self.player is not None else None
        height = self.link.terminal.height
        return (max(height - 2, 5) if height else 0) if chosen is None else chosen

    def show(self, messages: Sequence[Message]) -> None:
        self.link.show(messages, self.screen, self.world.signals)

    def page(self, messages: Sequence[Message]) -> None:
        if not self.page_length:
            self.show(messages)
            return
        screen, signals = self.screen, self.world.signals
        self._show_page([row for message in messages for row in layout(message, screen, signals)])

    def _show_page(self, rows: Sequence[Row]) -> None:
        length = self.page_length or len(rows)
        self.link.show_rows(rows[:length], self.screen)
        self._unread = rows[length:]
        if self._unread:
            self.link.prompt("Weiter mit Enter, Schluss mit q: ", self.screen, secret=False)
