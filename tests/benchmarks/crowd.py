"""Very many players at once: logging in, opening back rooms, and playing through a crash."""

import asyncio
import gc
import statistics
import time
from random import Random

from tests.benchmarks.clients import Browser, Plain
from tests.benchmarks.process import cpu_seconds, running, world
from tests.benchmarks.tables import Table

TABLES, PERIOD, SECONDS = 1000, 2, 60
# The page tries again after at most so long, and by chance, once a restart has taken a while.
RETURN_SECONDS = 8
PATIENCE = 40


async def _log_in_together(count):
    with running(world(1)) as server:

        async def enter():
            browser = await Browser().connect(server)
            await browser.as_guest()
            return browser

        before = cpu_seconds(server)
        browsers = await asyncio.gather(*(enter() for _ in range(count)))
        # Arrivals that are summed up are announced a little later.
        await asyncio.sleep(6)
        spent = cpu_seconds(server) - before
        for browser in browsers:
            browser.transport.abort()
        return spent


async def logins():
    runs = [(await _log_in_together(50), await _log_in_together(500)) for _ in range(5)]
    few, many = map(statistics.median, zip(*runs, strict=True))
    print(f"logins to one room: 50 take {few:.2f} s CPU, 500 {many:.2f} s, {many / few:.1f} times")


async def _open_room(server, hosts):
    """Milliseconds until a new guest has the code of their room. The guest stays."""
    hosts.append(host := await Plain().connect(server))
    await host.as_guest()
    began = time.perf_counter()
    host.code = (await host.until(r"folge (\S+\d) ", "eroeffne"))[1]
    return 1000 * (time.perf_counter() - began)


async def back_rooms():
    # On real servers, because the tests' fake clock sorts all timers whenever one is set.
    hosts = []
    with running() as small, running() as large:
        for server in [small] * 10 + [large] * 1000:
            await _open_room(server, hosts)
        runs = [[await _open_room(server, hosts) for server in (small, large)] for _ in range(50)]
        for host in hosts:
            host.transport.abort()
    assert len({host.code for host in hosts}) == len(hosts)
    few, many = map(statistics.median, zip(*runs, strict=True))
    print(f"eroeffne: {few:.2f} ms among 10 back rooms, {many:.2f} ms among 1,000")


class BackRoom(Table):
    """Two browsers and two telnet guests behind one address of their own."""

    def __init__(self, number):
        super().__init__([Browser(), Plain(), Browser(), Plain()])
        self._address = f"127.1.{number // 250}.{number % 250 + 1}"

    async def open(self, server):
        line = "eroeffne"
        for client in self.clients:
            await client.connect(server, self._address)
            await client.as_guest()
            told = await client.until(r"(folge \S+) .* Name \S+, Code (\w+)", line)
            line, client.code = told.groups()

    async def _return(self, server, client, delay):
        await asyncio.sleep(delay)
        await client.connect(server, self._address)
        if not client.token:
            await client.until("Dein Name")
            await client.until("Dein Code", client.name)
            client.send(client.code)
        await client.until("hat auf Dich gewartet")

    async def come_back(self, server, rng):
        for client in self.clients:
            client.transport.abort()
            client.text = ""
        await asyncio.gather(
            *(self._return(server, one, rng.uniform(0, RETURN_SECONDS)) for one in self.clients)
        )
        # The others are told of the last to return.
        await asyncio.sleep(rng.uniform(0.5, PERIOD))


async def _play(table, start, latencies):
    """A move every `PERIOD`, after `start`. Returns whether the table got to the end."""
    try:
        async with asyncio.timeout(SECONDS + PATIENCE):
            await start
            first = time.perf_counter()
            for number in range(1, SECONDS // PERIOD + 1):
                began = time.perf_counter()
                await table.move()
                latencies.append((began, time.perf_counter() - began))
                await asyncio.sleep(first + number * PERIOD - time.perf_counter())
            # A race would run out while the server is down.
            while table.is_racing:
                await table.move()
    except (TimeoutError, OSError) as error:
        print(f"lost: {error!r} after {table}")
        return False
    return True


def _report(what, moves):
    latencies = [took for _, took in moves]
    p50, p99 = (1000 * statistics.quantiles(latencies, n=100)[n] for n in (49, 98))
    print(
        f"{what}: {len(latencies)} moves, p50 {p50:.1f} ms, p99 {p99:.1f} ms, "
        f"longest {1000 * max(latencies):.0f} ms"
    )


async def crowd():
    rng, tables = Random(1), [BackRoom(number) for number in range(TABLES)]
    before, after = [], []
    # The driver's own pauses would count as the server's.
    gc.disable()
    with running(flags=("--limit", f"guests={4 * TABLES}")) as server:
        empty = server.resident_mib
        for first in range(0, TABLES, 10):
            await asyncio.gather(*(table.open(server) for table in tables[first : first + 10]))
        await asyncio.sleep(1)
        cpu = cpu_seconds(server)
        # The first deals spread over five periods, since a deal costs several moves.
        starts = (asyncio.sleep(rng.uniform(0, 5 * PERIOD)) for _ in tables)
        done = await asyncio.gather(*map(_play, tables, starts, [before] * TABLES))
        cpu, size = cpu_seconds(server) - cpu, server.resident_mib
        server.kill()
        began = time.perf_counter()
        server.start()
        restart = time.perf_counter() - began
        starts = (table.come_back(server, rng) for table in tables)
        done += await asyncio.gather(*map(_play, tables, starts, [after] * TABLES))
        for table in tables:
            for client in table.clients:
                client.transport.abort()
    gc.enable()
    _report("from the first deal", before)
    _report("from the restart", after)
    _report("both", before + after)
    print(f"tables that lost a player or a line: {done.count(False)}; restart {restart:.1f} s")
    print(
        f"{1e6 * cpu / len(before):.0f} us CPU a move; {size:.0f} MiB, "
        f"{(size - empty) * 1024 / (4 * TABLES):.0f} KiB a player"
    )
