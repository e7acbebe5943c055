"""How findings speak of what is on the board."""

from campaign_ledger.domain.contract import listing
from campaign_ledger.domain.games.tigris.board import BIT
from campaign_ledger.domain.games.tigris.outcomes.change import leader_of
from campaign_ledger.domain.games.tigris.pieces import TILE
from campaign_ledger.domain.games.tigris.state import Board


def occupant(board: Board, at: str) -> str:
    """What is on a space that is not empty."""
    for leader in board.leaders_in(BIT[at]):
        return leader_of(leader.seat, leader.colour)
    if colour := board.colour_at(at):
        return f"a {TILE[colour]}{' with a treasure' if BIT[at] & board.treasures else ''}"
    return "a catastrophe" if BIT[at] & board.catastrophes else "a monument"


def ruled_by(board: Board, kingdoms: list[int]) -> str:
    """Several kingdoms, each known by one of its leaders."""
    leaders = (board.leaders_in(kingdom)[0] for kingdom in kingdoms)
    named = listing(f"{leader_of(one.seat, one.colour)} on {one.at}" for one in leaders)
    return f"{len(kingdoms)} kingdoms, those of {named}"
