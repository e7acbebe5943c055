"""Deciding and applying a move of Tigris & Euphrates, against one raw insert and commit.

The rules must never be what a write waits for.
"""

from collections.abc import Iterator

import msgspec
import psycopg

from benchmarks.ratios import Ratio, in_turns, timed
from benchmarks.stage import Stage
from campaign_ledger.domain.contract import Action, Setup
from campaign_ledger.domain.referee import referee_for
from tests.domain.games.tigris.random_play import random_game


def _referee(games: list[tuple[Setup, list[Action]]]) -> None:
    """A verdict holds the outcomes and the state with all of them applied."""
    referee = referee_for("tigris")
    for setup, actions in games:
        table = referee.start(setup)
        for action in actions:
            verdict = referee.decide(table, action)
            assert verdict.table and not verdict.findings, verdict.findings
            table = verdict.table


def _insert(connection: psycopg.Connection, rows: list[bytes]) -> None:
    """With autocommit an insert and its commit are one round trip: the fastest that there is."""
    for row in rows:
        connection.execute("INSERT INTO moves (body) VALUES (%s)", (row,))


def run(stage: Stage) -> Iterator[Ratio]:
    games = [random_game(seed) for seed in range(stage.scaled(30))]
    rows = [msgspec.json.encode(action) for _, actions in games for action in actions]
    with stage.database() as url, psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE moves (id bigserial PRIMARY KEY, body bytea NOT NULL)")
        pairs = in_turns(
            stage.scaled(5),
            lambda: timed(lambda: _referee(games)) / len(rows),
            lambda: timed(lambda: _insert(connection, rows)) / len(rows),
        )
    yield Ratio(f"the mean of {len(rows):,} moves", pairs, "µs", at_most=0.25)
