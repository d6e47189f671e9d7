"""The server, with a line in its log for each turn of the reactor that is longer than all before.

SIGUSR1 starts that afresh. A turn is all due timers and then all ready sockets.
"""

import signal
import sys
from time import thread_time

from twisted.internet.base import ReactorBase

from una.cli import main

run_timers = ReactorBase.runUntilCurrent
began = timers = longest = 0.0


def timed(reactor):
    global began, timers, longest
    now = thread_time()
    if began and now - began > longest:
        longest = now - began
        print(f"turn {1000 * longest:.1f} ms, timers {1000 * timers:.1f} ms", file=sys.stderr)
    began = now
    run_timers(reactor)
    timers = thread_time() - now


def forget(*_):
    global longest
    longest = 0.0


if __name__ == "__main__":
    ReactorBase.runUntilCurrent = timed
    signal.signal(signal.SIGUSR1, forget)
    main()
