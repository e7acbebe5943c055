"""A group's plays in order, with today's players and titles, kept up to date in memory."""

import sys
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import cache
from typing import NamedTuple

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events.titles import TITLES
from campaign_ledger.domain.roster import Roster
from campaign_ledger.domain.titles import Titles, fold_titles
from campaign_ledger.infra.cache import Cache
from campaign_ledger.infra.store.log import GroupLog
from campaign_ledger.projections.views.plays import Seat, Sitting, read_plays
from campaign_ledger.projections.views.records import RecordFilter, list_records

CACHED_PLAYS = 200_000
_PATCHED_EVENTS = 20_000
"""Further behind than this, reading everything again is as quick."""


class History(NamedTuple):
    position: int
    """The plays hold the log at least up to here. Neither they nor their list ever change."""
    plays: Sequence[Sitting]
    written: dict[tuple[str, int], str]
    """By record and number, the titles that differ from their game's name."""
    roster: Roster
    titles: Titles


def history_of(log: GroupLog, cache: Cache[History]) -> History:
    """As far as the group's views have come."""
    database, group = log.database, log.group
    row = database.row("SELECT position FROM views.tracking WHERE group_id = %s", (group,))
    position = row[0] if row else 0
    known = cache.get(group)
    if known and known.position == position:
        return known
    history = (known and _patched(log, known, position)) or read_history(log, position)
    cache.put(group, history, len(history.plays) + len(history.roster.people))
    return history


def titles_of(log: GroupLog) -> Titles:
    return log.load(TITLES, fold_titles) or Titles()


def unfinished(log: GroupLog, history: History) -> History:
    """A stand-in play for each record under way or abandoned, so that filters can choose them."""
    plays = [
        Sitting(
            *(row.day, row.opened_at, row.id, 0, row.ruleset, row.game, "competitive"),
            decided=False,
            lowest_wins=False,
            seats=tuple(Seat(occupant, won=False) for occupant in row.seats),
        )
        for status in ("playing", "abandoned")
        for row in list_records(log.database, log.group, RecordFilter(status=status), CACHED_PLAYS)
    ]
    stand_ins = history._replace(plays=plays, written={})
    _resolve(stand_ins, plays, {})
    return stand_ins


def read_history(log: GroupLog, position: int) -> History:
    plays = read_plays(log.database, log.group)
    # The roster is read last, so that it knows everybody in the plays.
    history = History(position, sorted(plays, key=_order), {}, log.roster(), titles_of(log))
    _resolve(history, history.plays, {})
    return history


def _patched(log: GroupLog, known: History, position: int) -> History | None:
    """Reads only the records that changed. None where a fresh reading would differ."""
    if not 0 < position - known.position <= _PATCHED_EVENTS:
        return None
    rows = log.database.rows(
        "SELECT DISTINCT stream FROM events"
        " WHERE group_id = %s AND position > %s AND position <= %s",
        (log.group, known.position, position),
    )
    changed = {stream for (stream,) in rows}
    new = read_plays(log.database, log.group, list(changed))
    roster, titles = log.roster(), titles_of(log)
    if titles != known.titles or _merges(roster) != _merges(known.roster):
        return None
    kept = [play for play in known.plays if play.record not in changed]
    if not new and len(kept) == len(known.plays):
        return known._replace(position=position, roster=roster)
    written = {key: title for key, title in known.written.items() if key[0] not in changed}
    history = History(position, sorted([*kept, *new], key=_order), written, roster, titles)
    names = {fold(name): name for name in {play.game for play in kept}}
    _resolve(history, sorted(new, key=_order), names)
    return history if _named_by_first_plays(history) else None


def _order(play: Sitting) -> tuple[date, datetime, str, int]:
    return play.day or date.min, play.opened_at, play.record, play.number


def _merges(roster: Roster) -> dict[str, str]:
    return {id: person.merged_into for id, person in roster.people.items() if person.merged_into}


def _resolve(history: History, plays: Sequence[Sitting], names: dict[str, str]) -> None:
    """Turn plays as stored into plays as counted. A game is spelt as its first play has it."""

    @cache
    def game(title: str) -> str:
        name = history.titles.game(title)
        return names.setdefault(fold(name), name)

    @cache
    def player(occupant: str) -> str | None:
        person = history.roster.person(occupant)
        return person.id if person else None

    for play in plays:
        title, play.game, play.ruleset = play.game, game(play.game), sys.intern(play.ruleset)
        if title != play.game:
            history.written[play.record, play.number] = title
        _seat_players(play.seats, player)
        if play.campaign:
            _seat_players(play.campaign, player)


def _named_by_first_plays(history: History) -> bool:
    firsts = {play.game: play for play in reversed(history.plays)}
    return all(
        history.titles.game(history.written.get((play.record, play.number), name)) == name
        for name, play in firsts.items()
    )


def _seat_players(seats: Sequence[Seat], player: Callable[[str], str | None]) -> None:
    """Where a merge left one player in two seats, the better seat is theirs."""
    taken: dict[str, Seat] = {}
    for seat in seats:
        seat.player = who = player(seat.player or "")
        if who and (other := taken.setdefault(who, seat)) is not seat:
            taken[who], worse = sorted((other, seat), key=standing)
            worse.player = None


def standing(seat: Seat) -> tuple[bool, int]:
    """Lower is better: winners, then by place, then those with no place, who are level."""
    return not seat.won, 1 if seat.won else seat.place or sys.maxsize
