"""The events that callers tell apart."""

from una.engine.moves import Event


class Caught(Event):
    @property
    def target(self) -> int:
        assert self.other is not None
        return self.other

    seat: int


class Left(Event):
    @property
    def cause(self) -> str:
        return self.word

    seat: int


class Ended(Event):
    @property
    def cause(self) -> str:
        return self.word
