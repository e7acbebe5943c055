"""Plays that the group seems to have already, although nothing proves it."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from itertools import islice
from typing import NamedTuple

from campaign_ledger.domain.contract import fold

_FILLERS = frozenset(("the", "a", "of", "and"))
_MOST_AT_ONE_TABLE = 50


class Seen(NamedTuple):
    record: str
    date: str
    game: str
    players: frozenset[str]
    winners: frozenset[str]


def _words(title: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", fold(title))) - _FILLERS


class Doubles:
    """The same day and players, no other winner, and a title that is the same or a shorter form."""

    def __init__(self, seen: Iterable[Seen]) -> None:
        self._tables: dict[tuple[str, frozenset[str]], dict[Seen, None]] = defaultdict(dict)
        self.add(seen)

    def add(self, seen: Iterable[Seen]) -> None:
        for play in seen:
            self._tables[play.date, play.players][play] = None

    def take(self, play: Seen, accounted_for: Collection[str]) -> Seen | None:
        """The play's likely double, which is then no other play's."""
        table, words = self._tables.get((play.date, play.players), {}), _words(play.game)
        for other in islice(table, _MOST_AT_ONE_TABLE):
            if other.record in accounted_for:
                continue
            theirs = _words(other.game)
            same_end = play.winners == other.winners or not (play.winners and other.winners)
            if same_end and words & theirs and (words <= theirs or theirs <= words):
                del table[other]
                return other
        return None
