"""One connection's life: its queue of lines, its dialogues, its screen and its pager."""

from bisect import bisect
from collections import deque
from collections.abc import Callable, Coroutine, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from twisted.internet.defer import CancelledError, Deferred

from mudlib.clock import DelayedCall, cancel
from mudlib.limits import Bucket
from mudlib.net.link import Link, Terminal
from mudlib.net.meter import SPOKEN_BYTE_COST
from mudlib.net.wire import Wire
from mudlib.people import login
from mudlib.store.passwords import TooManyHashes
from mudlib.text.layout import Row, layout
from mudlib.text.messages import Message, Screen
from mudlib.world import dispatch, presence
from mudlib.world.faults import report
from mudlib.world.model import Player
from mudlib.world.preferences import Preferences

MOST_MODULES = LONGEST_MODULE = 64
WIDEST, NARROWEST = 78, 20
HASH_PATIENCE_SECONDS = 10
TOO_MANY_HASHES = "Gerade melden sich zu viele gleichzeitig an. Versuch es gleich noch einmal."


class Session:
    def __init__(self, link: Link) -> None:
        self.link, self.gate, self.world = link, link.wire.gate, link.wire.gate.world
        self.player: Player | None = None
        self.screen = Screen()
        self.modules: set[str] = set()
        limits, now = self.world.limits, self.world.monotonic()
        # Typed lines, and whatever else must keep its place among them.
        self._queue: deque[Callable[[], object]] = deque()
        self._pace = Bucket(limits.commands_per_second, limits.command_burst, now)
        self._pause: DelayedCall | None = None
        self._login_timer: DelayedCall | None = None
        self._warned = self._in_dialogue = self._prompted = self.ended = False
        self._answer: Deferred[str] | None = None
        self._unread: Sequence[Row] = ()
        # Is told after each page how many rows are left.
        self._paged: Callable[[int], None] = lambda _: None
        self._captured: list[Message] | None = None

    def begin(self, token: str = "") -> None:
        self.update_screen()
        self.gate.at_login.add(self._server_stops)
        self._expect_login(self.world.limits.login_seconds)
        self.converse(login.log_in(self.world, self, token))

    def _expect_login(self, seconds: float) -> None:
        self._login_timer = self.world.clock.callLater(seconds, self._login_overdue)

    def _login_overdue(self) -> None:
        if self._answer is None:
            # After a restart the wait for a password's hash can be long, and is not their fault.
            self._expect_login(HASH_PATIENCE_SECONDS)
        else:
            self.world.limit_reached("login_seconds")
            self.close("Die Zeit für die Anmeldung ist um. Verbinde Dich einfach neu.")

    def _server_stops(self) -> None:
        self.close("Der Server wird beendet.", for_good=False)

    def _login_over(self) -> None:
        self.gate.at_login.discard(self._server_stops)
        cancel(self._login_timer)
        self._login_timer = None

    def attach(self, player: Player) -> None:
        self._login_over()
        self.player = player
        self.update_screen()
        self.link.prompts_over()

    def close(self, goodbye: str, *, for_good: bool = True) -> None:
        """End the connection. Its player, if any, must have been dealt with."""
        self._captured = None
        self.link.prompts_over()
        self.show([goodbye])
        self.player = None
        self._end()
        self.link.close(goodbye, for_good=for_good)

    def lost(self) -> None:
        player, self.player = self.player, None
        self._end()
        if player is not None:
            presence.disconnect(player)

    def _end(self) -> None:
        self.ended = True
        self._queue.clear()
        self._paged = lambda _: None
        cancel(self._pause)
        self._login_over()
        if self._answer is not None:
            answer, self._answer = self._answer, None
            answer.cancel()

    def wants_input(self) -> bool:
        limits = self.world.limits
        return limits.drops_floods or len(self._queue) < limits.queued_commands

    def has_step(self) -> bool:
        is_hashing = self._in_dialogue and self._answer is None
        return bool(self._queue) and self._pause is None and not is_hashing

    def step(self) -> None:
        self._queue.popleft()()
        if not self._queue:
            self._warned = False

    def receive_line(self, line: str, run: Callable[[str], object] | None = None) -> bool:
        """Queue a line if there is room. `run` takes it in place of dialogue, pager and verbs."""
        limits = self.world.limits
        if len(self._queue) < limits.queued_commands or not limits.drops_floods:
            self._queue.append(partial(self._run_line, run or self._handle, line.strip()))
            return True
        if not self._warned:
            self._warned = True
            self.world.limit_reached("queued_commands")
            most = limits.queued_commands
            self.show([f"Zu viele Eingaben auf einmal: Mehr als {most} Zeilen verfallen."])
        return False

    def in_order(self, action: Callable[[], None]) -> None:
        limits = self.world.limits
        if len(self._queue) < 2 * limits.queued_commands or not limits.drops_floods:
            self._queue.append(action)

    def receive_too_long(self, *, is_line: bool) -> None:
        limits = self.world.limits
        what = "Die Zeile" if is_line else "Eine Nachricht Deines Clients"
        limit = "line_bytes" if is_line else "subnegotiation_bytes"
        most = getattr(limits, limit)
        self.world.limit_reached(limit)
        self.in_order(partial(self.show, [f"{what} war zu lang (über {most} Bytes) und verfällt."]))

    def receive_data(self, name: str, data: object) -> None:
        name = name.lower()
        if name == "core.ping":
            self.in_order(partial(self.link.send_data, "Core.Ping"))
        elif name.startswith("core.supports.") and isinstance(data, list):
            entries = (str(entry)[:LONGEST_MODULE] for entry in data[:MOST_MODULES])
            modules = {entry.lower().partition(" ")[0] for entry in entries}
            if name.endswith(".remove"):
                self.modules -= modules
            elif name.endswith(".set"):
                self.modules = modules
            elif len(self.modules) < MOST_MODULES:
                self.modules |= modules
            if self.player is not None:
                self.in_order(partial(presence.subscribed, self.player))

    def _run_line(self, run: Callable[[str], object], line: str) -> None:
        if delay := self._pace.spend(1, self.world.monotonic()):
            self._pause = self.world.clock.callLater(delay, self._go_on)
        run(line)

    def _go_on(self) -> None:
        self._pause = None
        self.link.wire.wake()

    def _handle(self, line: str) -> None:
        was_prompted, self._prompted = self._prompted, False
        if was_prompted:
            self.link.prompt_answered()
        if self._answer is not None:
            answer, self._answer = self._answer, None
            answer.callback(line)
        elif self.player is not None:
            if line and line not in ("q", "Q"):
                self.command(line)
            else:
                self.player.typed()
                self._show_page(() if line else self._unread)
            if was_prompted and not self._prompted:
                self.link.prompts_over()

    def command(self, line: str) -> str | None:
        """Run a line as a verb, never as an answer. Returns why nothing came of it, if so."""
        if self.player is None:
            return "Melde Dich zuerst an."
        if self._in_dialogue:
            return "Beantworte zuerst die offene Frage."
        self.player.typed()
        return dispatch.execute(self.world, self.player, line) if line else None

    def capture(self, line: str) -> list[Message]:
        """Run a line as a verb, and return what it would have shown this player."""
        captured = self._captured = []
        try:
            refusal = self.command(line)
        finally:
            self._captured = None
        return captured or ([refusal] if refusal else [])

    def _prompt(self, text: str, *, secret: bool = False, key: str = "") -> None:
        self._prompted = True
        self.link.prompt(text, self.screen, secret=secret, key=key)

    def ask(self, prompt: str, *, secret: bool = False, key: str = "") -> Deferred[str]:
        """Within a dialogue, wait for the next line. The page knows the question by its `key`."""
        if self.ended:
            raise CancelledError
        self._prompt(prompt, secret=secret, key=key)
        answer = self._answer = Deferred[str]()
        if self._queue:
            self.link.wire.wake()
        return answer

    def converse(self, dialogue: Coroutine[Any, Any, None]) -> None:
        """Run a dialogue. Until it ends, lines wait for its questions."""

        async def guarded() -> None:
            try:
                await dialogue
            except CancelledError:
                pass
            except TooManyHashes:
                self.world.limit_reached("waiting_hashes")
                self.show([TOO_MANY_HASHES])
            except Exception as error:
                self.show([report(error, "a dialogue")])
            self._in_dialogue = False
            if self.player is not None:
                self.link.prompts_over()
                self.link.wire.wake()
            elif not self.ended:
                self.close("Bis bald!")

        self._in_dialogue = True
        Deferred.fromCoroutine(guarded())

    def update_screen(self) -> None:
        terminal = self.link.terminal
        chosen = self.player.preferences if self.player is not None else Preferences()
        width = min(WIDEST, terminal.width - 1) if terminal.width else WIDEST
        graphics = not terminal.screen_reader if chosen.graphics is None else chosen.graphics
        self.screen = Screen(
            chosen.width or max(width, NARROWEST),
            chosen.charset or terminal.charset,
            terminal.colour if chosen.colour is None else chosen.colour,
            graphics,
            not graphics if chosen.brief is None else chosen.brief,
        )

    @property
    def page_length(self) -> int:
        """0 means no paging."""
        chosen = self.player.preferences.page_length if self.player is not None else None
        height = self.link.terminal.height
        return (max(height - 2, 5) if height else 0) if chosen is None else chosen

    def show(self, messages: Sequence[Message]) -> None:
        if self._captured is None:
            self.link.show(messages, self.screen, self.world.signals)
        else:
            self._captured += messages

    def spoke(self, words: Message) -> None:
        self.link.wire.charge(len(str(words).encode(errors="replace")) * SPOKEN_BYTE_COST)

    def page(
        self, messages: Sequence[Message], shown: Callable[[int], None] = lambda _: None
    ) -> None:
        if self._captured is not None or not self.page_length:
            self.show(messages)
            shown(len(messages))
            return
        laid_out = [layout(message, self.screen, self.world.signals) for message in messages]
        ends = list(accumulate(map(len, laid_out)))
        self._paged = lambda left: shown(bisect(ends, ends[-1] - left))
        self._show_page([row for rows in laid_out for row in rows])

    def _show_page(self, rows: Sequence[Row]) -> None:
        length = self.page_length or len(rows)
        self._unread = rows[length:]
        if rows:
            self.link.show_rows(rows[:length], self.screen)
            self._paged(len(self._unread))
        if self._unread:
            self._prompt("Weiter mit Enter, Schluss mit q: ", key="pager")


class SessionLink(Link):
    """A link as its wire sees it: the steps to take are its session's."""

    def __init__(self, wire: Wire, terminal: Terminal) -> None:
        super().__init__(wire, terminal)
        self.session = Session(self)

    def wants_input(self) -> bool:
        return self.session.wants_input()

    def has_step(self) -> bool:
        return self.session.has_step()

    def step(self) -> None:
        self.session.step()

    def is_logged_in(self) -> bool:
        return self.session.player is not None

    def is_staff(self) -> bool:
        return self.session.player is not None and self.session.player.has_role("builder")

    def lost(self) -> None:
        self.session.lost()
        del self.session
