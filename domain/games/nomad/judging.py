"""Steps that many rules share: who leads, paying and gaining."""

from campaign_ledger.domain.contract import Action, Judge, who
from campaign_ledger.domain.games.nomad.outcomes.holdings import Cause, StockChanged
from campaign_ledger.domain.games.nomad.state import Game, Stock
from campaign_ledger.domain.games.nomad.wording import amount

NomadJudge = Judge[Game]


def cited(conditions: dict[str, object]) -> tuple[str, ...]:
    """The rules whose condition holds, for an outcome's further citations."""
    return tuple(rule for rule, applies in conditions.items() if applies)


def seat_of(action: Action) -> int:
    """The actor of a verb that the notation gives only to players."""
    if action.actor is None:
        raise ValueError(f"`{action.verb}` is not a verb of the table")
    return action.actor


def check_leads(judge: NomadJudge, action: Action, rule: str) -> bool:
    leader = judge.state.turn.leader
    if action.actor != leader:
        judge.breach(rule, f"{who(leader)} leads this turn, not {who(action.actor)}")
    return action.actor == leader


def change(
    judge: NomadJudge,
    seat: int,
    stock: Stock,
    by: int,
    cause: Cause,
    card: str | None = None,
    *,
    rule: str,
) -> None:
    """Add to a player's stock or take from it, stopping at 0."""
    held: int = getattr(judge.state.players[seat], stock)
    total = max(0, held + by)
    if total != held:
        judge.emit(StockChanged(seat, stock, total - held, total, cause, card, rule=rule))


def pay(
    judge: NomadJudge, seat: int, price: int, cause: Cause, card: str | None = None, *, rule: str
) -> None:
    held = judge.state.players[seat].credits
    if price > held:
        facts = f"{who(seat)} must pay {amount(price, 'credits')}, but has {held or 'none'}"
        judge.breach("MN-BASE-12", facts)
    change(judge, seat, "credits", -price, cause, card, rule=rule)
