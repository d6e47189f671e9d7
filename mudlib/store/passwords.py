"""Password hashing with argon2id, off the reactor thread and only a few at a time."""

from collections.abc import Callable
from typing import Any, TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from twisted.internet.defer import Deferred, DeferredSemaphore

from mudlib.limits import Limits

T = TypeVar("T")

# 46 MiB is large enough that the allocator hands it back after each hash.
HASHER = PasswordHasher(time_cost=2, memory_cost=46 * 1024, parallelism=1)


class TooManyHashes(Exception):
    """Too many logins are waiting already."""


class Passwords:
    def __init__(
        self,
        limits: Limits,
        in_thread: Callable[[Callable[[], Any]], Deferred[Any]],
        hasher: PasswordHasher = HASHER,
    ) -> None:
        self._in_thread, self._hasher = in_thread, hasher
        self._slots = DeferredSemaphore(limits.concurrent_hashes)
        self._most_waiting = limits.waiting_hashes

    async def _run(self, work: Callable[[], T]) -> T:
        if len(self._slots.waiting) >= self._most_waiting:
            raise TooManyHashes
        result: T = await self._slots.run(self._in_thread, work)
        return result

    async def hash(self, password: str) -> str:
        return await self._run(lambda: self._hasher.hash(password))

    async def verify(self, secret: str, password: str) -> bool:
        def work() -> bool:
            try:
                return self._hasher.verify(secret, password)
            except (VerificationError, InvalidHashError):
                return False

        return await self._run(work)
