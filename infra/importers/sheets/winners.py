"""What a sheet's winner column says: a tick, names, a team, a draw or a loss for all."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.infra.importers.plays import LoggedPlay, Seat
from campaign_ledger.infra.importers.sheets import cells
from campaign_ledger.infra.importers.words import is_placeholder, name_key, shown


def with_winners(
    play: LoggedPlay, said: Sequence[str], person: Callable[[str], str | None], may_seat: bool
) -> LoggedPlay:
    """`said` has the winner cell of each seat's row. With `may_seat`, a winner whom the row
    lists nowhere else takes a seat, if the row lists nobody."""
    seats = list(play.seats)
    for index, cell in enumerate(said[: len(seats)]):
        if cells.tick(cell) or fold(cell) in cells.EVERYBODY:
            seats[index] = replace(seats[index], won=True)
    for cell in dict.fromkeys(said):
        if cell and cells.tick(cell) is None and not _is_verdict(cell):
            if may_seat and not play.seats:
                seats += [Seat(person(name), won=True) for name in cells.names_in(cell)]
            else:
                seats = _named(seats, cell)
    play = replace(play, seats=tuple(seats))
    if any(seat.won for seat in seats):
        return replace(play, winners="marked")
    if all(cells.tick(cell) is False or fold(cell) in cells.NOBODY for cell in said):
        return replace(play, winners="nobody")
    has_result = any(seat.score is not None or seat.place for seat in seats)
    if not has_result and any(fold(cell) in cells.DRAWS for cell in said):
        return replace(play, winners="nobody")
    # One score alone beats nobody, and a co-op table's score does not say whether it won.
    is_contest = len(seats) > 1 and not play.co_op
    return replace(play, winners="best" if has_result and is_contest else "unknown")


def is_tables_result(cell: str) -> bool:
    """Whether one winner cell says that all won, or that the game did."""
    word = fold(cell)
    said = ("win", "won", "victory", "loss", "lose", "lost", "defeat", "the game", "game")
    return word in said or word in cells.EVERYBODY


def _is_verdict(cell: str) -> bool:
    return any(fold(cell) in words for words in (cells.DRAWS, cells.NOBODY, cells.EVERYBODY))


def _named(seats: list[Seat], cell: str) -> list[Seat]:
    for name in [cell] if _answering(seats, cell) else cells.names_in(cell):
        winners = _answering(seats, name)
        if not winners and not is_placeholder(name):
            raise BadValue(f"the winner {shown(name)} is not among the players; correct the name")
        seats = [replace(seat, won=True) if n in winners else seat for n, seat in enumerate(seats)]
    return seats


def _answering(seats: Sequence[Seat], name: str) -> list[int]:
    """The seats of the player or the team that has this name."""
    if is_placeholder(name):
        return [n for n, seat in enumerate(seats) if seat.person is None][:1]
    key, team = name_key(name), fold(name).removeprefix("team ")
    return [
        n
        for n, seat in enumerate(seats)
        if seat.person == key or (seat.team and fold(seat.team).removeprefix("team ") == team)
    ]
