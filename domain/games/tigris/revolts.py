"""Revolts: a leader enters a kingdom that has one of its colour."""

from campaign_ledger.domain.contract import Judge
from campaign_ledger.domain.games.tigris.board import NEIGHBOURS
from campaign_ledger.domain.games.tigris.outcomes import RevoltBegun, RevoltSettled
from campaign_ledger.domain.games.tigris.state import Conflict, Game, Leader, Side


def begin(judge: Judge[Game], seat: int, at: str, rival: Leader) -> None:
    temples = judge.state.board.tiles["red"]
    judge.emit(
        RevoltBegun(
            rival.colour,
            attacker=seat,
            defender=rival.seat,
            attacker_base=(NEIGHBOURS[at] & temples).bit_count(),
            defender_base=(NEIGHBOURS[rival.at] & temples).bit_count(),
            rule="TE-REVOLT-1",
            also=("TE-REVOLT-2",),
        )
    )


def settle(judge: Judge[Game], revolt: Conflict, winner: Side, loser: Side) -> None:
    judge.emit(
        RevoltSettled(
            revolt.colour,
            attacker=revolt.attacker.seat,
            winner=winner.seat,
            loser=loser.seat,
            winner_base=winner.base,
            winner_committed=winner.committed or 0,
            loser_base=loser.base,
            loser_committed=loser.committed or 0,
            points=1,
            rule="TE-REVOLT-5",
            also=("TE-REVOLT-4", "TE-REVOLT-6"),
        )
    )
