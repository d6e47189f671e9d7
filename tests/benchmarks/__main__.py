"""`make bench`; `make bench ARGS="moves startup"` runs only those."""

import asyncio
import sys

from tests.benchmarks.arrival import arrival
from tests.benchmarks.crowd import back_rooms, crowd, logins
from tests.benchmarks.endurance import endurance
from tests.benchmarks.evening import evening
from tests.benchmarks.inside import building, old_guests, thinking
from tests.benchmarks.large_file import large_file
from tests.benchmarks.moves import moves
from tests.benchmarks.process import lift_file_limit, startup
from tests.benchmarks.pupils import pupils
from tests.benchmarks.ratings import ratings
from tests.benchmarks.records import erasing, records, tables
from tests.benchmarks.replays import replays
from tests.benchmarks.seating import seating
from tests.benchmarks.sleeping import sleeping_rooms
from tests.benchmarks.talk import talk

PARTS = {
    part.__name__: part
    for part in (
        *(startup, arrival, pupils, moves, talk, logins, crowd, evening, back_rooms, endurance),
        *(building, tables, large_file, records, replays, old_guests, thinking, ratings),
        *(sleeping_rooms, seating, erasing),
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"no such part: {', '.join(sorted(unknown))}; there are {', '.join(PARTS)}")
    lift_file_limit()
    for name in sys.argv[1:] or PARTS:
        if asyncio.iscoroutine(work := PARTS[name]()):
            asyncio.run(work)
