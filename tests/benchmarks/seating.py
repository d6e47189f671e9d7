"""How long the seating of a tournament of sixty keeps everyone else on the server waiting."""

import asyncio
import re
import signal
import time
from random import Random

from tests.benchmarks.clients import PATIENCE, Browser, Plain
from tests.benchmarks.process import TIMED, running
from tests.benchmarks.tables import answer_to

PEOPLE, SERIEN, DEALS = 60, 3, 4
SETTLING_SECONDS, PROBE_SECONDS = 2, 0.002
# As una/web/crowd.js has it for sixty.
SPREAD_SECONDS = 1.47
_OUTDATING = re.compile(rb'\["Page.Stale",""\]|\["Room.Info"|\["Page.Said",\["notice"')
_TABLE = re.compile(rb'\["Page.Table",\["([^"]+)"')


class Page(Browser):
    """Asks for the room again when the real page does."""

    rng, is_planned, tables = Random(1), False, frozenset()

    def data_received(self, data):
        super().data_received(data)
        new_tables = set(_TABLE.findall(data)) - self.tables
        self.tables |= new_tables
        if (new_tables or _OUTDATING.search(data)) and not self.is_planned:
            self.is_planned, delay = True, self.rng.uniform(0, SPREAD_SECONDS)
            asyncio.get_running_loop().call_later(delay, self._look_around)

    def _look_around(self):
        self.is_planned = False
        for request in ("Page.Me", "Page.Room", "Page.Tavern"):
            self._message(request, None)


async def _gather(server):
    people, line = [Page() for _ in range(PEOPLE)], "eroeffne classic"
    for client in people:
        await client.connect(server)
        await client.as_guest()
        line = (await client.until(r"folge \S+\d", line))[0]
    await people[0].until("Turnier", f"turnier neu {SERIEN} {DEALS}")
    for client in people:
        await client.until("Du bist angemeldet", "turnier ja")
    return people


async def _seat(server, people, stranger, line):
    """The longest turn of the reactor, and the stranger's longest wait, in ms."""
    await asyncio.sleep(SETTLING_SECONDS)
    for client in people:
        client.heard, client.text = lambda client: None, ""
    log, waits, until = len(server.log), [], time.perf_counter() + PATIENCE
    server.process.send_signal(signal.SIGUSR1)
    people[0].send(line)
    while (began := time.perf_counter()) < until:
        await stranger.until("Du nickst", "nicke")
        waits.append(time.perf_counter() - began)
        if all("Es wird ausgeteilt" in client.text for client in people):
            until = min(until, began + SETTLING_SECONDS)
        await asyncio.sleep(PROBE_SECONDS)
    assert all("Es wird ausgeteilt" in client.text for client in people)
    return float(re.findall(r"^turn (\S+) ms", server.log[log:], re.M)[-1]), 1000 * max(waits)


def _line_for(text):
    if "bereit sind" in text:
        return "zocke"
    if drawn := re.search(r"(?:Möglich ist|Tippe): (lege .+? oder|passe)", text):
        return drawn[1].removesuffix(" oder")
    return answer_to(text)


async def _play(people):
    done = asyncio.Event()

    def answer(client):
        text = client.take()
        if "ist gespielt" in text or "Turnier ist zu Ende" in text:
            done.set()
        elif line := _line_for(text):
            client.send(line)

    for client in people:
        client.heard = answer
        answer(client)
    await asyncio.wait_for(done.wait(), PATIENCE)


async def seating():
    with running(program=TIMED) as server:
        stranger = await Plain().connect(server)
        await stranger.as_guest()
        people = await _gather(server)
        for serie in range(1, SERIEN + 1):
            line = "turnier start" if serie == 1 else "turnier weiter"
            turn, wait = await _seat(server, people, stranger, line)
            print(f"Serie {serie}: longest turn {turn:.0f} ms, longest wait {wait:.0f} ms")
            if serie < SERIEN:
                await _play(people)
