"""The fixed cost of a line: `sag` among 25 rooms of four, against a bare server that echoes."""

import asyncio
from itertools import count

from tests.benchmarks.clients import Plain
from tests.benchmarks.moves import bare_party, saturate
from tests.benchmarks.process import ECHO, cpu_seconds, running, way_to, world
from tests.benchmarks.tables import Party

ROOMS, SLICES, SLICE_SECONDS = 25, 30, 0.3
_serials = count()


class Chat(Party):
    def _next_line(self):
        # No line comes twice, so that no cache knows it.
        serial = next(_serials)
        return self.clients[serial % 4], f"sag Schönen guten Abend, zum {serial}. Mal!"


async def _in_room(server, number):
    clients = [await Plain().connect(server) for _ in range(4)]
    for client in clients:
        await client.as_guest()
        await client.until("Raum", *way_to(number))
    return Chat(clients)


async def talk():
    with running(program=ECHO) as echo, running(world(ROOMS)) as ours:
        loads = {
            echo: [Chat((await bare_party(echo)).clients) for _ in range(ROOMS)],
            ours: [await _in_room(ours, number) for number in range(ROOMS)],
        }
        await asyncio.sleep(0.1)
        before, lines = {server: cpu_seconds(server) for server in loads}, dict.fromkeys(loads, 0)
        for _ in range(SLICES):
            for server, chats in loads.items():
                lines[server] += await saturate(chats, SLICE_SECONDS)
        bare, each = ((cpu_seconds(server) - before[server]) / lines[server] for server in loads)
    print(
        f"sag: {1e6 * each:.0f} us a line, bare {1e6 * bare:.0f} us: {bare / each:.2f} of its rate"
    )
