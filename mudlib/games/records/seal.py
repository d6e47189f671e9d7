"""The sealed shuffle, as docs/records.md gives it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")

SECRET_BYTES = 32
# The kind of a record's entry that holds a shuffle.
SHUFFLE = "shuffle"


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
    # A page's own share leaves the name out, so that it can outlast the account.
    signed: bool = True

    @property
    def text(self) -> str:
        return f"{self.name}: {self.word}" if self.signed else self.word


@dataclass
class Seal:
    """Field names are a stored format."""

    # In hex.
    secret: str
    shares: list[Share] = field(default_factory=list)
    # How many shuffles the round has had.
    used: int = 0

    @classmethod
    def drawn(cls, random: Random) -> "Seal":
        return cls(random.randbytes(SECRET_BYTES).hex())

    @property
    def shown(self) -> str:
        return seal_of(self.secret)


class Shuffles:
    """A sealed round's only source of chance. A shuffle counts once it is `kept`."""

    def __init__(self, seal: Seal) -> None:
        self._seal = seal
        self._key = key_of(seal.secret, [share.text for share in seal.shares])
        self._made: list[dict[str, Any]] = []

    def shuffle(self, items: list[Any], /) -> None:
        after = shuffled(self._key, self._seal.used + len(self._made), items)
        self._made.append({"kind": SHUFFLE, "before": items[:], "after": after})
        items[:] = after

    def undo(self) -> None:
        """The move was refused after all."""
        self._made.clear()

    def kept(self) -> list[dict[str, Any]]:
        """The record's entries for the shuffles since the last call."""
        made, self._made = self._made, []
        self._seal.used += len(made)
        return made
