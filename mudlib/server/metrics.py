"""Prometheus metrics, on a port of their own."""

import re
from collections.abc import Iterator
from functools import partial
from http import HTTPStatus

from prometheus_client import CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from mudlib.net.gate import Gate, Use
from mudlib.net.http import NOT_FOUND, HttpPeer, Request, Response
from mudlib.net.wire import Listener, Wire
from mudlib.server.vitals import LAG_SECONDS, Vitals

PREFIX = "una_"


class _Readings(Collector):
    def __init__(self, gate: Gate) -> None:
        self._gate = gate

    def collect(self) -> Iterator[Metric]:
        gate, world = self._gate, self._gate.world
        vitals = world.part(Vitals)
        gauges = {
            "players": ("Players logged in", len(world.players)),
            "guests": ("Guests among the players", world.guests),
            "tables": ("Tables at which somebody sits", vitals.tables),
            "back_rooms": ("Open back rooms", vitals.back_rooms),
            "connections": ("Open connections", gate.connections),
            "reactor_lag_seconds": (f"Longest delay of a timer in {LAG_SECONDS} s", vitals.lag),
        }
        counters = {
            re.sub(r"\W", "_", name, flags=re.ASCII): ("Counted by the world's things", count)
            for name, count in {"moves": 0, **world.counters}.items()
        } | {
            "storage_failures": ("Statements that the database refused", world.db.failures),
            "refused_connections": ("Connections turned away by a limit", gate.refused),
            "throttles": ("Times that the meter made a connection wait", gate.throttled),
        }
        for name, (text, level) in gauges.items():
            yield GaugeMetricFamily(PREFIX + name, text, level)
        for name, (text, count) in counters.items():
            yield CounterMetricFamily(PREFIX + name, text, count)
        reached = CounterMetricFamily(
            f"{PREFIX}limit_reached", "Times that a limit was in someone's way", labels=["limit"]
        )
        for name, count in world.turnaways.counts.items():
            reached.add_metric([name], count)
        yield reached


def metrics_listener(gate: Gate) -> Listener:
    registry = CollectorRegistry()
    registry.register(_Readings(gate))
    ProcessCollector(registry=registry)

    def respond(wire: Wire, request: Request) -> Response:
        if request.path != "/metrics":
            return NOT_FOUND
        headers = {"Content-Type": "text/plain; version=0.0.4; charset=utf-8"}
        return Response(HTTPStatus.OK, generate_latest(registry), headers)

    return Listener(gate, partial(HttpPeer, respond=respond), lambda address: Use.OPERATOR)
