"""The rules must never be what a write waits for.

Deciding and applying an action of Tigris & Euphrates may take, on average, a quarter of the time
of one raw psycopg insert and commit. Run `python -m benchmarks.rules`; it exits with 1 on a miss.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import msgspec
import psycopg

from campaign_ledger.domain.contract import Action, Setup
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.infra.postgres import EmbeddedPostgres
from tests.domain.games.tigris.random_play import random_game

TARGET = 0.25
GAMES = 30
ROUNDS = 5


def referee_game(setup: Setup, actions: list[Action]) -> None:
    """A verdict holds the outcomes and the state with all of them applied."""
    referee = referee_for("tigris")
    table = referee.start(setup)
    for action in actions:
        verdict = referee.decide(table, action)
        if verdict.table is None or verdict.findings:
            raise SystemExit(f"A legal action was refused: {verdict.findings}")
        table = verdict.table


def insert_rows(connection: psycopg.Connection, rows: list[bytes]) -> None:
    """With autocommit an insert and its commit are one round trip: the fastest that there is."""
    for row in rows:
        connection.execute("INSERT INTO moves (body) VALUES (%s)", (row,))


def timed(work: Callable[..., None], *arguments: object) -> float:
    started = perf_counter()
    work(*arguments)
    return perf_counter() - started


def measure(
    connection: psycopg.Connection, games: list[tuple[Setup, list[Action]]]
) -> tuple[float, float]:
    """Mean seconds for an action and for a write, taken in turns to meet the same load."""
    rules = writes = 0.0
    for setup, actions in games:
        rows = [msgspec.json.encode(action) for action in actions]
        rules += timed(referee_game, setup, actions)
        writes += timed(insert_rows, connection, rows)
    total = sum(len(actions) for _, actions in games)
    return rules / total, writes / total


def main() -> int:
    games = [random_game(seed) for seed in range(GAMES)]
    print(f"{GAMES} random games, {sum(len(actions) for _, actions in games)} actions a round")
    ratios = []
    with (
        TemporaryDirectory() as folder,
        EmbeddedPostgres(Path(folder)) as postgres,
        psycopg.connect(postgres.url, autocommit=True) as connection,
    ):
        connection.execute("CREATE TABLE moves (id bigserial PRIMARY KEY, body bytea NOT NULL)")
        for number in range(1, ROUNDS + 1):
            action, write = measure(connection, games)
            ratios.append(action / write)
            print(
                f"round {number}: action {action * 1e6:.1f} µs ({1 / action:,.0f} a second), "
                f"insert and commit {write * 1e6:.1f} µs, ratio {ratios[-1]:.3f}"
            )
    met = median(ratios) <= TARGET
    print(f"median ratio {median(ratios):.3f}, target {TARGET}: {'met' if met else 'MISSED'}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
