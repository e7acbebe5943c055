"""Catastrophes."""

from campaign_ledger.domain.contract import Judge, who
from campaign_ledger.domain.games.tigris import leaders
from campaign_ledger.domain.games.tigris.board import BIT, EVERYWHERE
from campaign_ledger.domain.games.tigris.outcomes import CatastrophePlayed, LeaderSentHome
from campaign_ledger.domain.games.tigris.phrases import occupant
from campaign_ledger.domain.games.tigris.state import Board, Game


def legal_spaces(board: Board) -> int:
    return EVERYWHERE & ~(
        board.leader_spaces | board.treasures | board.facedown | board.catastrophes
    )


def play(judge: Judge[Game], seat: int, at: str) -> None:
    board, space = judge.state.board, BIT[at]
    if not judge.state.dynasties[seat].catastrophes:
        judge.breach("TE-CATASTROPHE-1", f"{who(seat)} has played both catastrophes")
    if space & board.facedown:
        judge.refuse("TE-CATASTROPHE-2", f"{at} holds a monument")
    if space & (board.leader_spaces | board.treasures):
        judge.breach("TE-CATASTROPHE-2", f"{at} holds {occupant(board, at)}")
    if space & board.catastrophes:
        judge.breach("TE-CATASTROPHE-4", f"{at} already holds a catastrophe")
    destroyed = board.colour_at(at)
    judge.emit(
        CatastrophePlayed(seat, at, destroyed, rule="TE-CATASTROPHE-1", also=("TE-CATASTROPHE-3",))
    )
    for struck in board.leaders_in(space):
        judge.emit(
            LeaderSentHome(struck.seat, struck.colour, at, "catastrophe", rule="TE-CATASTROPHE-3")
        )
    if destroyed == "red":
        leaders.send_home_stranded(judge, space)
