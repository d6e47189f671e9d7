"""What the world needs of a player's connection. `mudlib.net` implements it."""

from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, Protocol

from mudlib.text.messages import Message, Screen


class Link(Protocol):
    address: str
    # The client logs in again by itself after a dropped connection.
    resumes: bool

    @property
    def page_url(self) -> str:
        """The page's address for this visitor's friends, ending in a slash. Empty if unknown."""

    def watch(self, awaited: Callable[[], bool]) -> None:
        """For as long as others wait for this player, notice quickly if the link is dead."""

    def send_data(self, name: str, data: object = None) -> None: ...

    def bell(self) -> None: ...


class Connection(Protocol):
    screen: Screen
    # The GMCP modules that the client wants, in lower case.
    modules: set[str]
    ended: bool

    @property
    def link(self) -> Link: ...

    @property
    def page_length(self) -> int: ...

    def show(self, messages: Sequence[Message]) -> None: ...

    def page(self, messages: Sequence[Message], shown: Callable[[int], None] = ...) -> None:
        """After each page, `shown` is told how many of the messages were shown to their end."""

    def spoke(self, words: Message) -> None:
        """Others were sent these words, which counts against the speaker's allowance."""

    def ask(self, prompt: str, *, secret: bool = False, key: str = "") -> Awaitable[str]: ...

    def converse(self, dialogue: Coroutine[Any, Any, None]) -> None: ...

    def update_screen(self) -> None: ...

    def close(self, goodbye: str, *, for_good: bool = True) -> None: ...
