"""Prometheus metrics. A label is a route's pattern or a status, never anything that a person sent."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from prometheus_client import REGISTRY, CollectorRegistry, Counter, Histogram, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from privacy.clock import utc_now
from privacy.errors import StorageError
from privacy.safeguarding.backlog import backlog
from privacy.school import School

REQUEST_SECONDS = Histogram("cubetutor_request_seconds", "Time to answer a request", ["route", "status"])
REDIS_FAILURES = Counter("cubetutor_redis_failures", "Times that Redis did not answer")


class RecordsCollector(Collector):
    """Read from the database at each scrape."""

    def __init__(self, school: School) -> None:
        self._school = school

    def collect(self) -> Iterator[GaugeMetricFamily]:
        try:
            waiting = backlog(self._school.store, utc_now())
        except StorageError:
            waiting = None
        yield GaugeMetricFamily("cubetutor_database_up", "1 if the database can be read", int(bool(waiting)))
        if waiting:
            yield GaugeMetricFamily(
                "cubetutor_unsent_notices", "E-mails about reports not yet sent", waiting.unsent_notices
            )
            yield GaugeMetricFamily(
                "cubetutor_oldest_urgent_report_seconds",
                "How long the oldest open urgent report has waited",
                waiting.oldest_urgent_seconds,
            )


@contextmanager
def exposed(school: School, host: str, port: int, several_workers: bool) -> Iterator[int]:
    """Serve the metrics on a port of their own, which students' browsers need never reach. Gives the port."""
    registry = CollectorRegistry()
    registry.register(RecordsCollector(school))
    with ExitStack() as running:
        if several_workers:
            folder = running.enter_context(tempfile.TemporaryDirectory(prefix="cubetutor-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder  # Workers started from now on write there.
            MultiProcessCollector(registry, folder)
        else:
            registry.register(REGISTRY)
        server, _ = start_http_server(port, host, registry)
        running.callback(server.server_close)
        running.callback(server.shutdown)
        yield server.server_port
