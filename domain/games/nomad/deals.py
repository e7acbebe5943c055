"""The arithmetic of a deal: who gets what, and who rolls how many dice."""

from msgspec.structs import astuple

from campaign_ledger.domain.games.nomad.cards import ICARUS
from campaign_ledger.domain.games.nomad.judging import NomadJudge
from campaign_ledger.domain.games.nomad.outcomes.contracts import DealDropped
from campaign_ledger.domain.games.nomad.state import Contract, Game, Roll, Share


def open_contract(game: Game) -> Contract | None:
    """The contract that is being bargained over or attempted."""
    return game.turn.contract if game.turn.phase in ("bargain", "attempt") else None


def drop_deal(judge: NomadJudge) -> None:
    if contract := open_contract(judge.state):
        judge.emit(DealDropped(contract.name, rule="MN-BASE-3"))


def less(pool: Share, *shares: Share) -> Share:
    """What remains of a pool. Only a waived deal can overdraw it, and then nothing remains."""
    columns = zip(*map(astuple, (pool, *shares)), strict=True)
    return Share(*(max(0, total - sum(taken)) for total, *taken in columns))


def helpers(game: Game) -> dict[int | None, Share]:
    """The allies' shares by seat, with the Mercenaries' under None."""
    turn = game.turn
    found: dict[int | None, Share] = {seat: turn.allies[seat] for seat in sorted(turn.allies)}
    return found if turn.mercenary is None else found | {None: turn.mercenary}


def on_offer(game: Game, seat: int | None) -> Share:
    """The most that an ally can ask for, given the others' shares."""
    pool = game.turn.contract.pool if game.turn.contract else Share()
    return less(pool, *(share for other, share in helpers(game).items() if other != seat))


def shares(game: Game) -> dict[int, Share]:
    """Each participating player's share, the leader's first."""
    turn = game.turn
    return {turn.leader: on_offer(game, turn.leader), **turn.allies} if turn.contract else {}


def dice_of(game: Game, seat: int) -> int:
    if (share := shares(game).get(seat)) is None:
        return 0
    return max(0, share.dice + game.players[seat].has(ICARUS) + game.turn.extra_dice.get(seat, 0))


def unrolled(game: Game) -> dict[int, int]:
    """By seat, the dice that are still to be rolled."""
    if open_contract(game) is None:
        return {}
    rolls = {seat: game.turn.rolls.get(seat, Roll()) for seat in shares(game)}
    left = {s: dice_of(game, s) - len(roll.dice) for s, roll in rolls.items() if not roll.skipped}
    return {seat: dice for seat, dice in left.items() if dice > 0}
