"""A group's disputes, rulings and waived rules: to search for precedents, and to count."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.contract.kinds import plain
from campaign_ledger.domain.rulings.docket import Dispute, Docket
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.view import Change, Row, View
from campaign_ledger.projections.views.records import RecordFilter


def _words(dispute: Dispute | None, *more: str | None) -> str:
    said = [dispute.body.claim, *(body.text for _, body in dispute.comments)] if dispute else []
    return _searchable(" ".join(filter(None, (*said, *more))))


def _searchable(text: str) -> str:
    """A phone's curly apostrophe finds a keyboard's straight one."""
    return fold(text.replace("\0", " ").replace("\u2019", "'"))


def _dispute_rows(change: Change) -> Iterator[Row]:
    for version, dispute in Docket(change.record).disputes.items():
        ruling = dispute.ruling
        words = _words(dispute, ruling.body.reason if ruling else None)
        decision = ruling and ruling.decision
        yield version, dispute.event.at, dispute.status, dispute.subject, words, decision


def _ruling_rows(change: Change) -> Iterator[Row]:
    for version, ruling in Docket(change.record).rulings.items():
        if ruling.body.source is None:
            status = "overturned" if ruling.overturned_by else "holds"
            words = _words(ruling.dispute, ruling.body.reason)
            yield version, ruling.event.at, status, ruling.rules, words, ruling.decision


def _waiver_rows(change: Change) -> Iterator[Row]:
    entries = change.record.latest.entries
    yield from Counter(finding.rule for entry in entries for finding in entry.findings).items()


_COLUMNS = {
    "version": "integer",
    "at": "timestamptz",
    "status": "text",
    "rules": "text[]",
    "words": "text",
    "decision": "text",
}
_ORDER = "at DESC, record_id DESC, version DESC"
VIEWS = [
    View("disputes", _COLUMNS, _dispute_rows, key="version", indexes=[_ORDER]),
    View("rulings", _COLUMNS, _ruling_rows, key="version", indexes=[_ORDER]),
    View("waivers", {"rule": "text", "times": "integer"}, _waiver_rows, key="rule"),
]


def _among(group: str, records: RecordFilter, also: str = "") -> tuple[str, list[Any]]:
    where, params = records.sql(group)
    inner = f"SELECT record_id FROM views.records WHERE {where}{also}"
    return f"group_id = %s AND record_id IN ({inner})", [group, *params]


@dataclass(frozen=True)
class Search:
    table: Literal["disputes", "rulings"]
    records: RecordFilter
    status: str | None = None
    rule: str | None = None
    """An id, or the start of one up to a hyphen."""
    words: str | None = None
    """Each of them must occur."""

    def sql(self, group: str) -> tuple[str, list[Any]]:
        where, params = _among(group, self.records)
        if self.status:
            where, params = f"{where} AND status = %s", [*params, self.status]
        if self.rule:
            where += " AND EXISTS (SELECT FROM unnest(rules) r WHERE starts_with(r || '-', %s))"
            params.append(plain(self.rule.replace("\0", " ")).upper().rstrip("-") + "-")
        if words := _searchable(self.words or "").split():
            where += " AND NOT EXISTS (SELECT FROM unnest(%s::text[]) w WHERE strpos(words, w) = 0)"
            params.append(words)
        return f"FROM views.{self.table} WHERE {where}", params


def search(
    database: Database, group: str, wanted: Search, limit: int, after: tuple[str, int] | None
) -> list[tuple[str, int]]:
    """The record and version of each match, the newest first."""
    source, params = wanted.sql(group)
    if after:
        source += (
            " AND (at, record_id, version) < (SELECT at, record_id, version"
            f" FROM views.{wanted.table} WHERE group_id = %s AND record_id = %s AND version = %s)"
        )
        params += [group, *after]
    query = f"SELECT record_id, version {source} ORDER BY {_ORDER} LIMIT %s"
    return [(row[0], row[1]) for row in database.rows(query, [*params, limit])]


def count_matches(database: Database, group: str, wanted: Search) -> int:
    source, params = wanted.sql(group)
    return int(database.rows(f"SELECT count(*) {source}", params)[0][0])


class Tally(NamedTuple):
    name: str
    times: int
    records: list[str]


class Figures(NamedTuple):
    """Each list has its most frequent first."""

    statuses: list[Tally]
    disputed: list[Tally]
    waived: list[Tally]
    decisions: list[Tally]
    overturned: list[Tally]


def dispute_figures(database: Database, group: str, records: RecordFilter) -> Figures:
    where, params = _among(group, records, " AND NOT struck")
    # A strike is itself a ruling, so how rulings went is counted over struck records too.
    everywhere = _among(group, records)[0]

    def tally(name: str, source: str, where: str, times: str = "count(*)") -> list[Tally]:
        rows = database.rows(
            f"SELECT {name}, {times}, array_agg(DISTINCT record_id::text) FROM views.{source}"
            f" WHERE {where} GROUP BY 1 ORDER BY 2 DESC, 1",
            params,
        )
        return [Tally(*row) for row in rows]

    return Figures(
        tally("status", "disputes", where),
        tally("rule", "disputes, unnest(rules) AS rule", where),
        tally("rule", "waivers", where, "sum(times)"),
        tally("decision", "rulings", everywhere),
        tally("decision", "rulings", f"{everywhere} AND status = 'overturned'"),
    )
