"""The metrics. No label holds anything that a client chose, or that names a group."""

import os
from collections.abc import Iterator
from contextlib import suppress

from prometheus_client import CollectorRegistry, Counter, Histogram, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from campaign_ledger.domain.errors import Unavailable
from campaign_ledger.projections.projector import Projector

SHARED_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
"""Where workers keep their counts. prometheus_client reads it when it is imported."""

_counted = CollectorRegistry()

REQUEST_SECONDS = Histogram(
    "campaign_ledger_request_seconds",
    "Time to answer an HTTP request, by its first GraphQL field or else its route.",
    ("operation", "status"),
    registry=_counted,
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
REFUSALS = Counter(
    "campaign_ledger_refusals",
    "Writes that were refused, by the first rule that they broke.",
    ("rule",),
    registry=_counted,
)
ERRORS = Counter("campaign_ledger_errors", "Errors given to clients.", ("code",), registry=_counted)


class _Standing(Collector):
    """Read from the database when asked, so that every worker and host says the same."""

    def __init__(self, projector: Projector) -> None:
        self._projector = projector

    def collect(self) -> Iterator[Metric]:
        lags = None
        with suppress(Unavailable):
            lags = [lag for _, _, lag in self._projector.database.run(self._projector.behind)]
        yield _gauge("database_up", "1 if the database answers.", lags is not None)
        stuck = len(self._projector.failures)
        yield _gauge("projection_stuck_groups", "Groups whose projections have failed.", stuck)
        if lags is not None:
            yield _gauge("projection_lag_events", "Events not yet projected.", sum(lags))
            yield _gauge("projection_lag_groups", "Groups that have such events.", len(lags))


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"campaign_ledger_{name}", meaning, value)


def exposition(projector: Projector) -> bytes:
    counted = _counted
    if SHARED_FOLDER_VARIABLE in os.environ:
        MultiProcessCollector(counted := CollectorRegistry())  # type: ignore[no-untyped-call]
    return generate_latest(counted) + generate_latest(_Standing(projector))
