"""Whole legal games of Tigris & Euphrates, and results of other games, among made-up players."""

import random
from functools import cache
from typing import Any, NamedTuple

from benchmarks.stage import token_of
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.recording import open_record
from campaign_ledger.domain.notation.characters import clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE
from tests.domain.games.tigris import reference
from tests.domain.games.tigris.random_play import random_record
from tests.shared_data import SHARED

PLAYERS = ("Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal")


class Game(NamedTuple):
    header: str
    lines: list[str]

    @classmethod
    def of(cls, text: str) -> "Game":
        lines = [line for _, line in clean_lines(text)]
        header = [line for line in lines if HEADER_LINE.fullmatch(line)]
        return cls("\n".join(header), lines[len(header) :])

    @property
    def text(self) -> str:
        return "\n".join([self.header, *self.lines])

    def opened(self, desk: Desk) -> dict[str, Any]:
        """A new record with no moves yet, as the client takes it."""
        record = open_record(desk, self.header).stream
        return {"token": token_of(desk), "record": record, "lines": self.lines}


@cache
def tigris(seed: int) -> Game:
    return Game.of(random_record(seed))


def longest() -> tuple[Game, str]:
    """Of the tests' reference games, which are not part of the project; or else of our own."""
    if not (SHARED / "data/tigris").exists():
        return max(map(tigris, range(50)), key=lambda game: len(game.lines)), "50 random games"
    untyped: Any = reference
    found = max(untyped.games(), key=lambda game: len(game["steps"]))
    return Game.of(untyped.record(found)), "the reference games"


def result(seed: int) -> str:
    chance = random.Random(seed)
    table = chance.sample(PLAYERS, chance.randint(2, 5))
    header = f"game: result\nname: Game {chance.randrange(20)}\nplayers: {', '.join(table)}"
    scores = (f"{name} score {chance.randrange(100)}" for name in table)
    return "\n".join([header, *scores, "table finish"])
