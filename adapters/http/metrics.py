"""What `/metrics` tells Prometheus."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    Metric,
    SummaryMetricFamily,
)
from prometheus_client.registry import Collector

from showhand import Engine, TryAgain
from showhand.adapters.http.site import Site
from showhand.adapters.serving.counters import CHAT_SENDS

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)


class Metrics:
    def __init__(self, site: Site) -> None:
        registry = self._registry = CollectorRegistry()
        requests = Histogram(
            "showhand_http_request_seconds",
            "The time from a request to the start of its answer.",
            ("method", "route", "status"),
            buckets=_BUCKETS,
            registry=registry,
        )
        self._requests = cache(requests.labels)
        streams = Gauge("showhand_http_streams", "Open event streams.", registry=registry)
        streams.set_function(lambda: site.limiter.streams)
        registry.register(_Writer(site.engine))
        registry.register(CHAT_SENDS)
        ProcessCollector(registry=registry)

    def observe(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests(method, route, status).observe(seconds)

    def text(self) -> bytes:
        return generate_latest(self._registry)


class _Writer(Collector):
    """The engine's own counts, read at each scrape."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine

    def collect(self) -> Iterator[Metric]:
        with suppress(TryAgain):  # the engine is not running
            health = self._engine.health()
            yield GaugeMetricFamily(
                "showhand_writer_queue", "Commands that wait to be committed.", health.queued
            )
            yield SummaryMetricFamily(
                "showhand_commit_seconds",
                "The time that a commit takes.",
                health.commits,
                health.commit_seconds,
            )
            yield CounterMetricFamily(
                "showhand_outages", "Times that moves could not be stored.", health.outages
            )
