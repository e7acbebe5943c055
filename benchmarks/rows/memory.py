"""Peak memory with 1,000,000 events, against 100,000."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlsplit

from benchmarks.bulk import Installation, large_and_small
from benchmarks.ratios import Ratio
from benchmarks.stage import PROGRAM, Stage, desk_of, environment_of, serving, token_of

Work = Callable[[Installation, list[str]], int]

MOST_MB = 300
_PEAK = str(Path(__file__).parents[1] / "peak.py")
_SIZES = """
SELECT sum(pg_total_relation_size(oid)) FILTER (WHERE relname = 'events'),
    sum(pg_total_relation_size(oid)) FILTER (WHERE relnamespace = 'views'::regnamespace)
FROM pg_class WHERE relkind = 'r'
"""


def _events(place: Installation, group: str | None = None) -> int:
    query = "SELECT sum(position) FROM heads WHERE group_id = coalesce(%s, group_id)"
    return int(place.ledger.database.rows(query, (group,))[0][0])


def _command(name: str, place: Installation, launcher: list[str]) -> int:
    """Returns the number of events gone through. `verify` fails unless all of them are sound."""
    group = place.big if name == "export" else None
    subprocess.run(
        [*launcher, PROGRAM, name, *(["--group", group] if group else ["--json"])],
        env=environment_of(place.ledger),
        stdout=subprocess.DEVNULL,
        check=True,
    )
    return _events(place, group)


def _server(place: Installation, launcher: list[str]) -> int:
    headers = {"Authorization": f"Bearer {token_of(desk_of(place.ledger, place.big))}"}
    with serving(place.ledger, launcher) as address:
        client = HTTPConnection(urlsplit(address).netloc)
        client.request("POST", "/graphql", '{"query": "{ verification { ok } }"}', headers)
        assert json.load(client.getresponse()) == {"data": {"verification": {"ok": True}}}
        client.request("GET", "/export/bundle", headers=headers)
        download = client.getresponse()
        assert download.status == 200
        while download.read(1 << 20):
            pass
        client.close()
    return 2 * _events(place, place.big)


def _measure(work: Work, place: Installation) -> tuple[float, float]:
    """Megabytes at the peak, and events a second."""
    with TemporaryDirectory() as folder:
        file, began = Path(folder, "peak"), perf_counter()
        events = work(place, [sys.executable, _PEAK, str(file)])
        return int(file.read_text()) / 1e6, events / (perf_counter() - began)


def run(stage: Stage) -> Iterator[Ratio | str]:
    commands = ("rebuild", "verify", "export")
    works: dict[str, Work] = {name: partial(_command, name) for name in commands}
    works["serve, verifying and exporting"] = _server
    peaks, speeds = [], []
    with large_and_small(stage, views=False) as (large, small):
        for label, work in works.items():
            (more, speed), (less, _) = _measure(work, large), _measure(work, small)
            peaks.append(max(more, less))
            speeds += [f"{label} {speed:,.0f}"] if label in commands else []
            yield Ratio(label, [(more, less)], "MB", at_most=1.2)
        yield Ratio("the highest, against the limit", [(max(peaks), MOST_MB)], "MB", at_most=1)
        yield f"Events a second in the larger: {'; '.join(speeds)}."
        log, views = (size / _events(large) for size in large.ledger.database.rows(_SIZES)[0])
        yield f"Bytes an event, with indexes: {log:,.0f} in the log, {views:,.0f} in the views."
