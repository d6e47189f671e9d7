"""What a session needs of a connection, be it telnet or a browser."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

import orjson
from attrs import define

from mudlib.net.wire import Wire
from mudlib.text.charsets import ASCII
from mudlib.text.layout import Row
from mudlib.text.messages import Message, Screen


def _named_tuple(value: object) -> list[object]:
    if not isinstance(value, tuple):
        raise TypeError
    return list(value)


def to_json(data: object) -> bytes:
    try:
        return orjson.dumps(data, _named_tuple, orjson.OPT_NON_STR_KEYS)
    except TypeError:
        # Things may send what only the slower encoder takes, such as huge numbers.
        return json.dumps(data, separators=(",", ":")).encode()


@define
class Terminal:
    """What the client has revealed about itself. A size of 0 is unknown."""

    width: int = 0
    height: int = 0
    charset: str = ASCII
    colour: bool = False
    screen_reader: bool = False


class Link(ABC):
    # The client can keep a token and log in with it after a dropped connection.
    resumes = False

    def __init__(self, wire: Wire, terminal: Terminal) -> None:
        self.wire, self.address, self.terminal = wire, wire.address, terminal

    @property
    def page_url(self) -> str:
        return self.wire.page_url

    @abstractmethod
    def watch(self, awaited: Callable[[], bool]) -> None: ...

    @abstractmethod
    def show(
        self, messages: Sequence[Message], screen: Screen, signals: tuple[str, ...]
    ) -> None: ...

    @abstractmethod
    def show_rows(self, rows: Sequence[Row], screen: Screen) -> None: ...

    @abstractmethod
    def prompt(self, text: str, screen: Screen, *, secret: bool, key: str) -> None: ...

    @abstractmethod
    def prompt_answered(self) -> None: ...

    @abstractmethod
    def prompts_over(self) -> None:
        """No further prompt follows the one last answered."""

    @abstractmethod
    def send_data(self, name: str, data: object = None) -> None:
        """Send a GMCP message, if the client speaks GMCP."""

    @abstractmethod
    def bell(self) -> None: ...

    @abstractmethod
    def close(self, goodbye: str, *, for_good: bool) -> None:
        """Close after sending what is written; `for_good` tells a browser not to come back."""
