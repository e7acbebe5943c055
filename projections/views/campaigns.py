"""A Moonsaga campaign as ruled: its games, Silver, Goal Cards and history."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from itertools import groupby
from typing import NamedTuple

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.games.moonsaga import RULESET
from campaign_ledger.domain.games.moonsaga.reports import cards_in_play
from campaign_ledger.domain.games.moonsaga.state import Saga
from campaign_ledger.domain.record import Record
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.infra.database import Database
from campaign_ledger.projections.silver import handed_out
from campaign_ledger.projections.view import Change, Row, View, encoded


class Silver(NamedTuple):
    occupant: str
    amount: int
    paid: int


class Sitting(NamedTuple):
    name: str
    day: date | None
    victory: str | None
    silver: list[Silver]


class CardRow(NamedTuple):
    label: str | None
    owner: str | None
    faceup: bool
    game: str
    source: str
    trinkets: list[str]
    objective: str | None
    ability: str | None


class Happening(NamedTuple):
    entry: int
    outcome: Outcome


def card_rows(saga: Saga, seats: Sequence[str]) -> Iterator[CardRow]:
    for card in cards_in_play(saga):
        owner, face = None if card.owner is None else seats[card.owner], card.face
        if face is None:
            yield CardRow(None, owner, False, card.game, card.source, [], None, None)
        else:
            printed = list(face.trinkets), face.objective, face.ability
            yield CardRow(face.label, owner, True, card.game, card.source, *printed)


def _games(record: Record, saga: Saga) -> Iterator[Row]:
    for number, game in enumerate(saga.games, 1):
        yield number, game.name, game.date, game.victory
    for number, chapter in enumerate(saga.chapters, 1):
        yield number, chapter.game, chapter.date, None


def _silver(record: Record, saga: Saga) -> Iterator[Row]:
    for number, (game, paid) in enumerate(zip(saga.games, handed_out(record), strict=True), 1):
        for seat, amount in game.silver.items():
            yield number, seat, record.latest.seats[seat], amount, paid[seat]


def _cards(record: Record, saga: Saga) -> Iterator[Row]:
    for number, card in enumerate(card_rows(saga, record.latest.seats), 1):
        yield number, *card


def _history(record: Record, saga: Saga) -> Iterator[Row]:
    for number, entry in enumerate(record.latest.entries, 1):
        for step, outcome in enumerate(entry.outcomes):
            yield number, step, encoded(outcome)


def _view(
    name: str, key: str, rows: Callable[[Record, Saga], Iterator[Row]], /, **columns: str
) -> View:
    def of_campaigns(change: Change) -> Iterator[Row]:
        if isinstance(saga := change.record.table.game, Saga):
            yield from rows(change.record, saga)

    return View(name, columns, of_campaigns, key)


VIEWS = [
    _view(
        "campaign_games",
        "number",
        _games,
        number="integer",
        name="text",
        day="date",
        victory="text",
    ),
    _view(
        "campaign_silver",
        "number, seat",
        _silver,
        number="integer",
        seat="integer",
        occupant="text",
        amount="integer",
        paid="integer",
    ),
    _view(
        "campaign_cards",
        "number",
        _cards,
        number="integer",
        label="text",
        owner="text",
        faceup="boolean",
        game="text",
        source="text",
        trinkets="text[]",
        objective="text",
        ability="text",
    ),
    _view(
        "campaign_history", "entry, step", _history, entry="integer", step="integer", fact="text"
    ),
]
_OF_RECORD = "WHERE group_id = %s AND record_id = %s"


def games_of(database: Database, group: str, record: str) -> list[Sitting]:
    rows = database.rows(
        "SELECT number, name, day, victory, occupant, amount, paid FROM views.campaign_games"
        " LEFT JOIN views.campaign_silver USING (group_id, record_id, number)"
        f" {_OF_RECORD} ORDER BY number, seat",
        (group, record),
    )
    return [
        Sitting(name, day, victory, [Silver(*row[4:]) for row in its_rows if row[4]])
        for (_, name, day, victory), its_rows in groupby(rows, lambda row: row[:4])
    ]


def cards_of(database: Database, group: str, record: str) -> list[CardRow]:
    columns = ", ".join(CardRow._fields)
    query = f"SELECT {columns} FROM views.campaign_cards {_OF_RECORD} ORDER BY number"
    return [CardRow(*row) for row in database.rows(query, (group, record))]


def history_of(database: Database, group: str, record: str) -> tuple[list[str], list[Happening]]:
    """The seats come from the same statement, so they include everyone whom the outcomes name."""
    rows = database.rows(
        "SELECT seats, entry, fact FROM views.campaign_history"
        f" JOIN views.records USING (group_id, record_id) {_OF_RECORD} ORDER BY entry, step",
        (group, record),
    )
    outcomes = referee_for(RULESET.name).decode_outcomes(f"[{','.join(row[2] for row in rows)}]")
    happenings = [Happening(row[1], outcome) for row, outcome in zip(rows, outcomes, strict=True)]
    return rows[0][0] if rows else [], happenings
