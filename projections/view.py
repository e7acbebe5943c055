"""How a read model is declared: a table, and the rows that a record has in it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import msgspec

from campaign_ledger.domain.discovery import modules_of
from campaign_ledger.domain.record import Entry, Record
from campaign_ledger.domain.referee import Table

Row = Sequence[Any]


class Change(NamedTuple):
    """A record after some of its events, and each entry that they stored with its state."""

    record: Record
    positions: Sequence[tuple[Entry, Table[Any]]]


@dataclass(frozen=True)
class View:
    """A table in the schema `views`. It also has the columns `group_id` and `record_id`.

    When a record changes, its rows are deleted and `rows` gives them anew. They depend on the
    record alone (seats and occupants, never names), so a rebuild gives what live use gave.
    """

    name: str
    columns: Mapping[str, str]
    """SQL types by name, in the order of a row."""
    rows: Callable[[Change], Iterable[Row]]
    key: str = ""
    """The columns that tell a record's rows apart."""
    indexes: Sequence[str] = ()
    """Column lists. `group_id` is put before each."""
    cumulative: bool = False
    """Nothing is deleted: `rows` gives only what the change adds."""
    version: int = 1
    """Raised when `rows` changes its mind, so that existing installations rebuild."""

    def definition(self, schema: str) -> str:
        columns = ", ".join(f'"{name}" {kind}' for name, kind in self.columns.items())
        key = ", ".join(filter(None, ("group_id, record_id", self.key)))
        table = f"{schema}.{self.name}"
        return (
            f"CREATE TABLE {table} (group_id uuid, record_id uuid, {columns}, PRIMARY KEY ({key}));"
        ) + "".join(f"CREATE INDEX ON {table} (group_id, {index});" for index in self.indexes)


def encoded(value: object) -> str:
    """For a JSON column."""
    return msgspec.json.encode(value).decode()


@cache
def views() -> tuple[View, ...]:
    """Those that the modules of `projections/views/` list as `VIEWS`."""
    modules = modules_of("campaign_ledger.projections.views").values()
    return tuple(view for module in modules for view in module.VIEWS)
