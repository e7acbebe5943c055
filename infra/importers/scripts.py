"""From a logged play to a record of the `result` ruleset."""

from collections.abc import Iterator, Mapping
from itertools import count

from campaign_ledger.domain.contract import Action, Setup, fold
from campaign_ledger.domain.notation import Header, Line, Script
from campaign_ledger.infra.importers.plays import LoggedPlay, Seat


def script_of(play: LoggedPlay, people: Mapping[str, str]) -> Script:
    """The play as it would have been typed. `people` gives the name for each person's key."""
    guests = ("Guest" if number == 1 else f"Guest {number}" for number in count(1))
    names = tuple(people[seat.person] if seat.person else next(guests) for seat in play.seats)
    chosen = {"co-op": play.co_op, "ignored": play.ignored, "lowest-wins": play.lowest_wins}
    setup = Setup(len(names), tuple(name for name in chosen if chosen[name]), {"name": play.game})
    lines = tuple(Line(number, action) for number, action in enumerate(_actions(play), 1))
    return Script(Header("result", setup, play.game, play.date), names, lines, {})


def _actions(play: LoggedPlay) -> Iterator[Action]:
    starters = [index for index, seat in enumerate(play.seats) if seat.started]
    if len(starters) == 1:
        yield Action(starters[0], "start")
    for index, seat in enumerate(play.seats):
        yield from _seat_actions(index, seat)
    if play.quantity > 1:
        yield Action(None, "note", {"text": f"Logged with a quantity of {play.quantity}"})
    if play.abandoned:
        yield Action(None, "abandon")
    else:
        override = _override(play)
        yield Action(None, "finish", {"winners": override} if override else {})


def _seat_actions(index: int, seat: Seat) -> Iterator[Action]:
    if seat.team:
        yield Action(index, "team", {"team": seat.team})
    if seat.score is not None:
        yield Action(index, "score", {"points": seat.score}, note=seat.written)
    elif seat.written:
        yield Action(index, "note", {"text": f"Score: {seat.written}"})
    if seat.place:
        yield Action(index, "place", {"place": seat.place})
    if seat.won:
        yield Action(index, "win")


def _override(play: LoggedPlay) -> str | None:
    """What `table finish` has to say, where the ruleset would otherwise find other winners."""
    if play.winners != "marked":
        return {"nobody": "none", "unknown": "unknown", "best": None}[play.winners]
    winning_teams = {fold(seat.team) for seat in play.seats if seat.won and seat.team}
    carried = (
        play.co_op or fold(seat.team or "") in winning_teams for seat in play.seats if not seat.won
    )
    return "named" if any(carried) else None
