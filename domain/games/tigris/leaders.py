"""Placing, moving and withdrawing leaders."""

from campaign_ledger.domain.contract import Judge, who
from campaign_ledger.domain.games.tigris import revolts
from campaign_ledger.domain.games.tigris.board import BIT, NEIGHBOURS, beside
from campaign_ledger.domain.games.tigris.kingdoms import kingdoms_beside, touching
from campaign_ledger.domain.games.tigris.outcomes import (
    LeaderPlaced,
    LeaderSentHome,
    LeaderWithdrawn,
)
from campaign_ledger.domain.games.tigris.outcomes.change import leader_of
from campaign_ledger.domain.games.tigris.phrases import occupant, ruled_by
from campaign_ledger.domain.games.tigris.pieces import LEADER
from campaign_ledger.domain.games.tigris.state import Board, Game


def legal_spaces(board: Board, seat: int, colour: str) -> int:
    lifted = board.without_leader(seat, colour)
    return board.empty & ~board.layout.river & beside(board.tiles["red"]) & ~touching(lifted, 2)


def place(judge: Judge[Game], seat: int, colour: str, at: str) -> None:
    standing = judge.state.board.leader(seat, colour)
    board = judge.state.board.without_leader(seat, colour)
    if standing and standing.at == at:
        judge.breach("TE-LEADER-7", f"{leader_of(seat, colour)} already stands on {at}")
    if BIT[at] & (board.linking | board.catastrophes):
        judge.refuse("TE-LEADER-2", f"{at} holds {occupant(board, at)}")
    if BIT[at] & board.layout.river:
        judge.breach("TE-LEADER-2", f"{at} is on the river")
    if not NEIGHBOURS[at] & board.tiles["red"]:
        judge.breach("TE-LEADER-3", f"There is no faceup temple beside {at}")
    joined = kingdoms_beside(board, at)
    if len(joined) > 1:
        judge.breach(
            "TE-LEADER-4", f"A {LEADER[colour]} on {at} would connect {ruled_by(board, joined)}"
        )
    if standing:
        judge.emit(
            LeaderPlaced(seat, colour, at, standing.at, rule="TE-LEADER-1", also=("TE-LEADER-5",))
        )
    else:
        judge.emit(LeaderPlaced(seat, colour, at, rule="TE-LEADER-1"))
    for rival in board.leaders_in(sum(joined)):
        if rival.colour == colour:
            revolts.begin(judge, seat, at, rival)
            return


def withdraw(judge: Judge[Game], seat: int, colour: str) -> None:
    standing = judge.state.board.leader(seat, colour)
    if standing is None:
        judge.breach("TE-LEADER-1", f"{who(seat)} has no {LEADER[colour]} on the board")
    judge.emit(LeaderWithdrawn(seat, colour, standing.at if standing else None, rule="TE-LEADER-1"))


def send_home_stranded(judge: Judge[Game], lost_temples: int) -> None:
    """Only a leader who lost a temple is looked at: one placed without any, and waived, stays."""
    board = judge.state.board
    for leader in board.leaders_in(beside(lost_temples)):
        if not NEIGHBOURS[leader.at] & board.tiles["red"]:
            judge.emit(LeaderSentHome(leader.seat, leader.colour, leader.at, rule="TE-LEADER-6"))
