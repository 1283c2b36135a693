"""Prometheus metrics. They have a port of their own, so that no proxy passes them on."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import get_args

from prometheus_client import (
    CollectorRegistry,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    disable_created_metrics,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hayya.bots.workers import Workers
from hayya.club.club import Club
from hayya.club.table.log_entries import Mover
from hayya.server.api.errors import error_response
from hayya.server.runtime.connections import Connections
from hayya.store.db.database import Database

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5)
_LAG_SECONDS = 0.1
_CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class Metrics:
    def __init__(self, port: int | None) -> None:
        self.port = port
        disable_created_metrics()  # type: ignore[no-untyped-call]
        registry = self.registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self._reachable = Gauge(
            "hayya_database_reachable", "Whether the database answers.", registry=registry
        )
        self._lag = Histogram(
            "hayya_loop_lag_seconds",
            "How late the event loop wakes a task.",
            buckets=_BUCKETS,
            registry=registry,
        )
        self._requests = Histogram(
            "hayya_request_seconds",
            "HTTP requests, and the time to answer them.",
            ["method", "route", "status"],
            buckets=_BUCKETS,
            registry=registry,
        )
        # Looking labels up in the histogram costs more than the measurement itself.
        self._series: dict[tuple[str, str, int], Histogram] = {}

    def request(self, method: str, route: str, status: int, seconds: float) -> None:
        labels = method, route, status
        if labels not in self._series:
            self._series[labels] = self._requests.labels(*labels)
        self._series[labels].observe(seconds)

    async def watch_loop(self) -> None:
        while True:
            due = perf_counter() + _LAG_SECONDS
            await asyncio.sleep(_LAG_SECONDS)
            self._lag.observe(max(0, perf_counter() - due))

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        """All that the metrics port serves. It runs on the loop, so no figure changes under it."""
        if scope["type"] != "http":
            return await send({"type": "websocket.close", "code": 1008})
        response: Response = error_response(404, "not_found", "This port has only /metrics.")
        if scope["path"] == "/metrics":
            self._reachable.set(await scope["app"].state.health.reachable())
            response = Response(generate_latest(self.registry), media_type=_CONTENT_TYPE)
        return await response(scope, receive, send)


@dataclass(eq=False)
class ClubCollector(Collector):
    """What the club counts anyway, read only when Prometheus asks."""

    club: Club
    database: Database
    workers: Workers
    connections: Connections

    def collect(self) -> Iterator[Metric]:
        database, workers = self.database, self.workers
        statuses: Counter[str] = Counter(table.status for table in self.club.rooms.tables())
        tables = GaugeMetricFamily("hayya_tables", "Tables in use here.", labels=["status"])
        for status in ("waiting", "playing", "finished"):
            tables.add_metric([status], statuses[status])
        yield tables
        moves = CounterMetricFamily("hayya_moves", "Moves that this server stored.", labels=["by"])
        for mover in get_args(Mover):
            moves.add_metric([mover], self.club.rooms.moves[mover])
        yield moves
        yield from self._connections()
        yield from self._pushes()
        offloader, time = self.club.offloader, self.club.trusted_time
        yield GaugeMetricFamily("hayya_replays_waiting", "Long replays queued.", offloader.waiting)
        yield CounterMetricFamily("hayya_replays_refused", "Replays refused.", offloader.refused)
        yield CounterMetricFamily("hayya_clock_steps", "Steps of the wall clock.", time.steps)
        yield GaugeMetricFamily(
            "hayya_clock_untrusted_seconds", "Time that closes and deletes nothing yet.", time.lag
        )
        yield GaugeMetricFamily(
            "hayya_database_writable", "Whether the last write succeeded.", database.healthy
        )
        yield GaugeMetricFamily(
            "hayya_database_listening", "Whether other servers' changes arrive.", database.hearing
        )
        yield SummaryMetricFamily(
            "hayya_database_commit_seconds",
            "Commits, each of a group of changes.",
            database.commits,
            database.commit_seconds,
        )
        yield GaugeMetricFamily("hayya_bot_workers", "Processes for bots.", workers.count)
        yield GaugeMetricFamily("hayya_bots_thinking", "Workers that are busy.", workers.busy)
        yield GaugeMetricFamily("hayya_bots_waiting", "Turns and hints queued.", workers.waiting)
        yield SummaryMetricFamily(
            "hayya_bot_answer_seconds",
            "Turns and hints, and their time in the queue and in thought.",
            workers.answers,
            workers.answer_seconds,
        )
        yield CounterMetricFamily(
            "hayya_bot_fallbacks", "Moves made by a weaker bot than the table's.", workers.fallbacks
        )

    def _pushes(self) -> Iterator[Metric]:
        if outbox := self.club.outbox:
            labels = ["service", "outcome"]
            pushes = CounterMetricFamily("hayya_pushes", "Attempts to push.", labels=labels)
            for values, count in outbox.outcomes.items():
                pushes.add_metric(values, count)
            yield pushes
            in_flight = outbox.in_flight.total()
            yield GaugeMetricFamily("hayya_pushes_in_flight", "Pushes being sent.", in_flight)

    def _connections(self) -> Iterator[Metric]:
        connections = self.connections
        yield GaugeMetricFamily("hayya_connections", "Open connections.", len(connections))
        yield GaugeMetricFamily("hayya_sockets", "Open WebSockets.", connections.sockets)
        dropped = CounterMetricFamily(
            "hayya_connections_dropped", "Connections that the server cut.", labels=["reason"]
        )
        for reason, count in connections.dropped.items():
            dropped.add_metric([reason], count)
        yield dropped
