"""The part of the reactor that tells the time, so that tests can pass a fake one."""

from collections.abc import Callable
from typing import Any, Protocol


class DelayedCall(Protocol):
    def cancel(self) -> None: ...

    def active(self) -> bool: ...


class Clock(Protocol):
    def seconds(self) -> float: ...

    def callLater(self, delay: float, callable: Callable[..., Any], *args: Any) -> DelayedCall: ...


def cancel(call: DelayedCall | None) -> None:
    if call is not None and call.active():
        call.cancel()
