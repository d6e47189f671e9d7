"""A long evening of a large crowd that comes and goes, with stand-ins and tournaments.

For a smaller one: python -m tests.benchmarks.evening PLAYERS MINUTES TOURNAMENTS
"""

import asyncio
import gc
import re
import signal
import statistics
import sys
import time
from collections import Counter, deque
from itertools import count
from random import Random

from tests.benchmarks.clients import Browser, Plain
from tests.benchmarks.process import TIMED, cpu_seconds, lift_file_limit, running
from tests.benchmarks.tables import answer_to

SEATS, TOURNAMENT_SEATS = 4, 16
THINK_SECONDS, SLAP_SECONDS = (1, 3), (0.3, 1)
REPLACED_PER_MINUTE = 0.1
# One of a party hangs up this long before the rest leave, so that a stand-in plays.
EARLY_SECONDS = 45
# A party that makes no move for longer than a tournament's break is stuck.
STUCK_SECONDS = 100
SIGHTS = {"stand-ins": "Vertretung", "round results": "gewinnst", "Serien": "Serie"}


class Player:
    """Answers whatever the screen asks, after thinking about it."""

    def __init__(self, party, client):
        self.party, self.client = party, client
        self._plan = self._sent_at = None

    def play(self):
        self.client.heard = self._heard

    def _heard(self, client):
        crowd, text = self.party.crowd, client.take()
        if self._sent_at is not None:
            crowd.waits.append(time.perf_counter() - self._sent_at)
            self._sent_at = None
        if self is self.party.players[0]:
            crowd.seen.update(what for what, word in SIGHTS.items() if word in text)
        if line := answer_to(text):
            self.plan(line, *THINK_SECONDS)
        elif "Hups!" in text and "Du legst" not in text:
            self.plan("hand", *SLAP_SECONDS)
        elif "nächste Runde beginnt" in text and self is self.party.players[0]:
            self.plan("austeilen", *THINK_SECONDS)

    def plan(self, line, soonest, latest):
        if self._plan is not None:
            self._plan.cancel()
        delay = self.party.crowd.rng.uniform(soonest, latest)
        self._plan = asyncio.get_running_loop().call_later(delay, self._send, line)

    def _send(self, line):
        if not self.client.transport.is_closing():
            self.party.moved_at = self._sent_at = time.perf_counter()
            self.client.send(line)

    def leave(self, *, politely=False):
        if politely:
            self.client.send("ende")
            self.client.send("ende")
        self._sent_at = None
        self.client.transport.close()


class Party:
    """Guests in a back room, behind an address of their own. Every other one is in a browser."""

    def __init__(self, crowd, size):
        number = next(crowd.numbers)
        self.crowd, self._address = crowd, f"127.1.{number // 250}.{number % 250 + 1}"
        self.players = [Player(self, (Browser, Plain)[n % 2]()) for n in range(size)]
        self.moved_at = time.perf_counter()

    async def meet(self):
        line = "eroeffne"
        for player in self.players:
            await player.client.connect(self.crowd.server, self._address)
            await player.client.as_guest()
            line = (await player.client.until(r"folge \S+\d", line))[0]
        return self

    async def announce_tournament(self):
        await self.players[0].client.until("Turnier", "turnier neu")
        for player in self.players:
            await player.client.until("Turnier", "turnier ja")

    def begin(self, line, latest):
        for player in self.players:
            player.play()
        self.players[0].plan(line, 0.5, latest)

    @property
    def is_stuck(self):
        return time.perf_counter() - self.moved_at > STUCK_SECONDS


class Crowd:
    def __init__(self, server):
        self.server, self.rng, self.numbers = server, Random(1), count()
        self.parties, self.tournaments = deque(), []
        self.waits, self.seen = [], Counter()

    async def gather(self, players, tournaments):
        for _ in range(tournaments):
            self.tournaments.append(await Party(self, TOURNAMENT_SEATS).meet())
            await self.tournaments[-1].announce_tournament()
        parties = (players - tournaments * TOURNAMENT_SEATS) // SEATS
        while missing := min(parties - len(self.parties), 10):
            self.parties += await asyncio.gather(
                *(Party(self, SEATS).meet() for _ in range(missing))
            )

    def begin(self):
        for party in self.parties:
            party.begin("austeilen", 10)
        for party in self.tournaments:
            party.begin("turnier start", 10)
            asyncio.get_running_loop().call_later(EARLY_SECONDS, party.players[-1].leave)

    async def replace(self, party):
        party.players[-1].leave()
        await asyncio.sleep(EARLY_SECONDS)
        self.seen["stuck parties"] += party.is_stuck
        politely = self.rng.random() < 0.5
        for player in party.players[:-1]:
            player.leave(politely=politely)
        self.parties.append(fresh := await Party(self, SEATS).meet())
        fresh.begin("austeilen", 2)
        self.seen["players replaced"] += SEATS


def _summary(waits):
    p50, p99 = (1000 * statistics.quantiles(waits, n=100)[n] for n in (49, 98))
    return (
        f"{len(waits)} moves, p50 {p50:.1f} ms, p99 {p99:.1f} ms, most {1000 * max(waits):.0f} ms"
    )


async def _minute(crowd, parties, replacing):
    """Returns the longest turn of the reactor, in ms, and a line on the minute."""
    server, began = crowd.server, time.perf_counter()
    log, cpu, first = len(server.log), cpu_seconds(server), len(crowd.waits)
    server.process.send_signal(signal.SIGUSR1)
    for number in range(1, parties + 1):
        replacing.append(asyncio.create_task(crowd.replace(crowd.parties.popleft())))
        await asyncio.sleep(began + 60 * number / parties - time.perf_counter())
    turn, timers = re.findall(r"^turn (\S+) ms, timers (\S+)", server.log[log:], re.M)[-1]
    return float(turn), (
        f"{_summary(crowd.waits[first:])}; longest turn {turn} ms ({timers} in timers); "
        f"{(cpu_seconds(server) - cpu) / 60:.0%} busy, {server.resident_mib:.1f} MiB"
    )


async def evening(players=4000, minutes=15, tournaments=10):
    # The driver's own pauses would count as the server's.
    gc.disable()
    turns, sizes, replacing = [], [], []
    with running(flags=("--limit", f"guests={2 * players}"), program=TIMED) as server:
        crowd = Crowd(server)
        await crowd.gather(players, tournaments)
        crowd.begin()
        for minute in range(1, minutes + 1):
            parties = round(players * REPLACED_PER_MINUTE / SEATS)
            turn, line = await _minute(crowd, parties, replacing)
            turns.append(turn)
            sizes.append(server.resident_mib)
            print(f"minute {minute}: {line}", flush=True)
        for task in replacing:
            if not task.cancel():
                task.result()
        staying = [*crowd.parties, *crowd.tournaments]
        crowd.seen["stuck parties"] += sum(party.is_stuck for party in staying)
        limits = set(re.findall(r"--limit (\w+)", server.log))
    gc.enable()
    early = max(minutes // 3, 1)
    print(f"evening: {_summary(crowd.waits)}; longest turn of the reactor {max(turns)} ms")
    print(f"memory at the end against minute {early}: {sizes[-1] / sizes[early - 1] - 1:+.1%}")
    print(f"{dict(crowd.seen)}; limits reached: {', '.join(limits) or 'none'}")


if __name__ == "__main__":
    lift_file_limit()
    asyncio.run(evening(*map(int, sys.argv[1:])))
