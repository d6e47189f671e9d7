"""Telling the time: the wall clock for dates, and a monotonic clock for durations and timers."""

import time
from collections.abc import Callable
from typing import Any, Protocol


class DelayedCall(Protocol):
    def cancel(self) -> None: ...

    def active(self) -> bool: ...


class Clock(Protocol):
    def seconds(self) -> float:
        """Since the epoch. The operator may set it ahead or back at any moment."""

    def monotonic(self) -> float:
        """Since some moment that changes with each start, so never worth storing."""

    def processor(self) -> float:
        """The processor time that this thread has used."""

    def callLater(self, delay: float, callable: Callable[..., Any], *args: Any) -> DelayedCall: ...


def _call_once(call: list[Any]) -> None:
    function, args = call
    call.clear()
    function(*args)


def letting_go(call_later: Callable[..., DelayedCall]) -> Callable[..., DelayedCall]:
    """Twisted's calls hold on to their function after firing, and so to whoever holds them."""
    return lambda delay, function, *args: call_later(delay, _call_once, [function, args])


class SystemClock:
    seconds = staticmethod(time.time)
    monotonic = staticmethod(time.monotonic)
    processor = staticmethod(time.thread_time)

    def __init__(self, reactor: Any) -> None:
        # Twisted's timers follow the wall clock unless its time source is replaced.
        reactor.seconds = time.monotonic
        self.callLater = letting_go(reactor.callLater)


def cancel(call: DelayedCall | None) -> None:
    if call is not None and call.active():
        call.cancel()
