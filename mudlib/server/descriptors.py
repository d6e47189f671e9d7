"""Getting a reactor and enough file descriptors for thousands of sockets."""

import resource
import select
from contextlib import suppress
from typing import Any

from twisted.internet.error import ReactorAlreadyInstalledError

# For the database, the listening ports and connections that are being refused.
SPARE = 48
# macOS reports no hard limit, yet refuses a soft one above its own maximum.
_FALLBACKS = (65536, 24576, 10240)


def reactor() -> Any:
    if hasattr(select, "kqueue"):
        # On macOS Twisted would choose select, which ends at 1,024 descriptors.
        from twisted.internet import kqreactor

        with suppress(ReactorAlreadyInstalledError):
            kqreactor.install()  # type: ignore[no-untyped-call]
    from twisted.internet import reactor

    return reactor


def room_for_sockets() -> int:
    """Raise the limit on open files as far as allowed, and return how many sockets then fit."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (hard, *_FALLBACKS):
        if wanted >= soft:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                soft = wanted
                break
    return max(soft - SPARE, soft // 2)
