"""The server's processor time per move, against the floor's and the last release's."""

import asyncio
import time
from contextlib import ExitStack
from itertools import product

from tests.benchmarks.clients import Browser, Client, Gmcp, Plain
from tests.benchmarks.process import FLOOR, cpu_seconds, running, way_to, world
from tests.benchmarks.release import release
from tests.benchmarks.tables import Party, Table
from tests.live import UNA

TABLES, SLICES, SLICE_SECONDS = 25, 40, 0.3
KINDS = {"plain telnet": Plain, "GMCP": Gmcp, "browsers": Browser}


async def bare_party(server):
    clients = []
    for _ in range(4):
        clients.append(await Client().connect(server))
        await clients[-1].until("ready")
    return Party(clients)


async def seated(server, kind, number):
    clients = [await kind().connect(server) for _ in range(4)]
    for client in clients:
        await client.as_guest()
        await client.until("Du setzt Dich", *way_to(number), "zocke")
    await asyncio.sleep(0.02)
    return Table(clients)


async def saturate(parties, seconds):
    """Each sends its next line as soon as the last is done. Returns the number of lines."""
    end = time.perf_counter() + seconds

    async def play(party):
        count = 0
        try:
            async with asyncio.timeout(seconds + 30):
                while time.perf_counter() < end:
                    await party.move()
                    count += 1
        except TimeoutError:
            raise TimeoutError(str(party)) from None
        return count

    return sum(await asyncio.gather(*map(play, parties)))


async def moves():
    """The machine's speed drifts, so the servers take short turns."""
    with ExitStack() as stack:
        floor = stack.enter_context(running(program=FLOOR))
        loads = {"floor": (floor, [await bare_party(floor) for _ in range(TABLES)])}
        programs = {"now": UNA, "release": stack.enter_context(release())}
        for (name, kind), version in product(KINDS.items(), programs):
            server = stack.enter_context(running(world(TABLES), program=programs[version]))
            loads[name, version] = server, [await seated(server, kind, n) for n in range(TABLES)]
        before = {name: cpu_seconds(server) for name, (server, _) in loads.items()}
        counts = dict.fromkeys(loads, 0)
        for _ in range(SLICES):
            for name, (_, parties) in loads.items():
                counts[name] += await saturate(parties, SLICE_SECONDS)
        spent = {name: cpu_seconds(server) - before[name] for name, (server, _) in loads.items()}
    each = {name: 1e6 * spent[name] / counts[name] for name in loads}
    print(f"floor: {each['floor']:.0f} us a move")
    for name in KINDS:
        now, before = each[name, "now"], each[name, "release"]
        print(
            f"{name}: {now:.0f} us a move, {now / each['floor']:.2f} floors, {now / before:.2f} of "
            f"the release's {before:.0f} us; {counts[name, 'now']} moves"
        )
