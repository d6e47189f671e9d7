"""The sealed shuffle, as docs/records.md gives it."""

import re
from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Any, NoReturn, TypeVar

T = TypeVar("T")

SECRET_BYTES = 32
# The kind of a record's entry that holds a shuffle.
SHUFFLE = "shuffle"
# The share of a deal to which nobody gave one. Without any, the key would be the public seal.
NOBODY = "niemand"
# What a page adds by itself.
PAGE_SHARE = re.compile("[0-9a-f]{16,32}")


def seal_of(secret: str) -> str:
    return sha256(bytes.fromhex(secret)).hexdigest()


def key_of(secret: str, shares: Sequence[str]) -> bytes:
    return sha256(bytes.fromhex(secret) + "\n".join(shares).encode()).digest()


def shuffled(key: bytes, number: int, items: Sequence[T]) -> list[T]:
    def rank(place: int) -> bytes:
        return sha256(b"%s%d:%d" % (key, number, place)).digest()

    return [items[place] for place in sorted(range(len(items)), key=rank)]


@dataclass
class Share:
    """Field names are a stored format."""

    person: int
    name: str
    word: str
    # Only a typed word goes by its author's name. The others can outlast the account.
    signed: bool = True
    # Their page has added it.
    unasked: bool = False

    @property
    def text(self) -> str:
        return f"{self.name}: {self.word}" if self.signed else self.word


@dataclass
class Seal:
    """Field names are a stored format."""

    # In hex.
    secret: str
    shares: list[Share] = field(default_factory=list)

    @classmethod
    def drawn(cls, random: Random, last: str = "") -> "Seal":
        """With the last seal in it, not even a seeded generator repeats one after a restart."""
        return cls(sha256(random.randbytes(SECRET_BYTES) + last.encode()).hexdigest())

    @property
    def shown(self) -> str:
        return seal_of(self.secret)

    @property
    def key(self) -> bytes:
        return key_of(self.secret, [share.text for share in self.shares] or [NOBODY])


class Shuffles(Random):
    """A sealed round's only source of chance. A shuffle counts once it is `kept`."""

    def __init__(self, key: bytes, used: int = 0) -> None:
        self._key, self._used = key, used
        self._made: list[dict[str, Any]] = []

    def random(self) -> NoReturn:
        raise TypeError("all chance in a sealed round must be a shuffle")

    def shuffle(self, x: MutableSequence[Any]) -> None:
        after = shuffled(self._key, self._used + len(self._made), x)
        self._made.append({"kind": SHUFFLE, "before": x[:], "after": after})
        x[:] = after

    def undo(self) -> None:
        """The move was refused after all."""
        self._made.clear()

    def kept(self) -> list[dict[str, Any]]:
        """The record's entries for the shuffles since the last call."""
        made, self._made = self._made, []
        self._used += len(made)
        return made
