"""Treasures, which traders collect."""

from campaign_ledger.domain.contract import Judge, listing, who
from campaign_ledger.domain.games.tigris.board import BIT, spaces
from campaign_ledger.domain.games.tigris.kingdoms import group_at
from campaign_ledger.domain.games.tigris.outcomes import (
    TreasureDue,
    TreasuresOverlooked,
    TreasureTaken,
)
from campaign_ledger.domain.games.tigris.outcomes.change import leader_of
from campaign_ledger.domain.games.tigris.state import Board, Game


def _with_trader(board: Board, seat: int) -> int:
    """The treasures in the kingdom of this player's trader."""
    trader = board.leader(seat, "green")
    return group_at(board, trader.at) & board.treasures if trader else 0


def _first_to_go(board: Board, treasures: int) -> int:
    return treasures & board.layout.borders or treasures


def owed(board: Board, seat: int) -> int:
    """The treasures of which this player must take one next."""
    treasures = _with_trader(board, seat)
    return _first_to_go(board, treasures) if treasures.bit_count() > 1 else 0


def demand(judge: Judge[Game]) -> None:
    game = judge.state
    for seat in game.clockwise():
        treasures = _with_trader(game.board, seat)
        if treasures.bit_count() > 1 and treasures & ~game.overlooked:
            first = spaces(_first_to_go(game.board, treasures))
            also = ("TE-TREASURE-2", "TE-TREASURE-4")
            judge.emit(
                TreasureDue(seat, treasures.bit_count(), first, rule="TE-TREASURE-1", also=also)
            )
            return


def take(judge: Judge[Game], seat: int, at: str) -> None:
    game, board = judge.state, judge.state.board
    if not BIT[at] & board.treasures:
        judge.refuse("TE-TREASURE-1", f"There is no treasure on {at}")
    kingdom = group_at(board, at)
    traders = [leader.seat for leader in board.leaders_in(kingdom) if leader.colour == "green"]
    together = kingdom & board.treasures
    if game.claim and game.claim.seat == seat and seat not in traders:
        facts = f"{at} is outside the kingdom of {leader_of(seat, 'green')}"
        judge.breach("TE-TREASURE-1", f"{facts}; take {listing(game.claim.spaces, 'or')}")
    elif not traders:
        judge.breach("TE-TREASURE-3", f"No trader is linked to the treasure on {at}")
    elif seat not in traders:
        judge.breach("TE-TREASURE-1", f"The trader linked to {at} is {who(traders[0])}'s")
    elif together == BIT[at]:
        judge.breach("TE-TREASURE-1", f"The treasure on {at} is the only one in its kingdom")
    elif not BIT[at] & (first := _first_to_go(board, together)):
        facts = f"{at} is not a border space, and the kingdom has {listing(spaces(first))}"
        judge.breach("TE-TREASURE-2", facts)
    elif game.squares:
        judge.breach("TE-TURN-4", f"{who(game.active)} must first decide on the monument")
    elif not game.claim and not BIT[at] & game.overlooked:
        judge.breach("TE-TREASURE-4", "At this table treasures wait until the end of the turn")
    judge.emit(TreasureTaken(seat, at, rule="TE-TREASURE-1"))


def overlook(judge: Judge[Game], seat: int) -> None:
    left = spaces(_with_trader(judge.state.board, seat))
    judge.emit(TreasuresOverlooked(seat, left, rule="TE-TREASURE-1"))
