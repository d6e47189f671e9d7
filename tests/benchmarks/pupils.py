"""A class behind one router, with the default limits: all arrive, register and play."""

import asyncio
import re
import statistics
import time
from random import Random

from tests.benchmarks.clients import Browser
from tests.benchmarks.process import cpu_seconds, running
from tests.benchmarks.tables import Table
from tests.harness import PASSWORD
from tests.live import get

PUPILS, ARRIVAL_SECONDS, PLAY_SECONDS = 60, 20, 40
# The page's own pace in a lively room, and that of a quick table.
LOOK_SECONDS, MOVE_SECONDS = 2.5, 1
LOOKING_AROUND = ("Page.Me", "Page.Room", "Page.Tavern")


def name_of(number):
    return f"Kind{chr(97 + number // 26)}{chr(97 + number % 26)}"


def files_named_in(page):
    return re.findall(r'(?:href|src)="([^"]*)"', page)


class Pupil(Browser):
    async def load_page(self, server):
        async def fetch(name):
            reader, writer = await asyncio.open_connection("127.0.0.1", server.urls["http"].port)
            head = "Host: mud\r\nAccept-Encoding: gzip\r\nConnection: close"
            writer.write(f"GET /{name} HTTP/1.1\r\n{head}\r\n\r\n".encode())
            answer = await reader.read()
            writer.close()
            assert answer.startswith(b"HTTP/1.1 200"), answer[:300]

        await fetch("")
        await asyncio.gather(*map(fetch, self.files))
        await self.connect(server)
        await self.until("Dein Name")

    async def keep_looking_around(self):
        while True:
            for request in LOOKING_AROUND:
                self._message(request, None)
            await asyncio.sleep(LOOK_SECONDS)


async def _timed(times, work):
    began = time.perf_counter()
    result = await work
    times.append(time.perf_counter() - began)
    return result


async def _arrive(server, pupil, number, delay, times):
    await asyncio.sleep(delay)
    await _timed(times["door"], pupil.load_page(server))
    lines = "neu", name_of(number), PASSWORD, PASSWORD
    await _timed(times["registering"], pupil.until("Hallo, ", *lines))
    pupil.looking = asyncio.create_task(pupil.keep_looking_around())


async def _play(group, delay, times):
    await asyncio.sleep(delay)
    line = "eroeffne"
    for pupil in group:
        line = (await _timed(times["a tap"], pupil.until(r"folge \S+\d", line)))[0]
        pupil.looking.cancel()
    await asyncio.sleep(1)
    table, end = Table(group), time.perf_counter() + PLAY_SECONDS
    while time.perf_counter() < end:
        await _timed(times["a move"], table.move())
        await asyncio.sleep(MOVE_SECONDS)


async def pupils():
    rng, times = Random(1), {"door": [], "registering": [], "a tap": [], "a move": []}
    with running(flags=()) as server:
        Pupil.files = files_named_in(get(server.urls["http"].port, "/")[1])
        everyone, before = [Pupil() for _ in range(PUPILS)], cpu_seconds(server)
        await asyncio.gather(
            *(
                _arrive(server, pupil, number, rng.uniform(0, ARRIVAL_SECONDS), times)
                for number, pupil in enumerate(everyone)
            )
        )
        # The teacher explains.
        await asyncio.sleep(10)
        groups = (everyone[first : first + 4] for first in range(0, PUPILS, 4))
        await asyncio.gather(*(_play(group, rng.uniform(0, 5), times) for group in groups))
        spent, limits = cpu_seconds(server) - before, re.findall(r"--limit (\w+)", server.log)
        for pupil in everyone:
            pupil.transport.abort()
    for what, taken in times.items():
        median, longest = 1000 * statistics.median(taken), 1000 * max(taken)
        print(f"{what}: median {median:.0f} ms, longest {longest:.0f} ms, of {len(taken)}")
    print(f"{spent:.1f} s CPU; limits reached: {', '.join(limits) or 'none'}")
