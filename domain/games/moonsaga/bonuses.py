"""The race for three trinkets of a type."""

from typing import Literal

from campaign_ledger.domain.contract import Judge
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.state import Saga, holder

PRICE = 3
_APPLIED = ("MS-FACE-2", "MS-BONUS-2", "MS-BONUS-3", "MS-BONUS-5", "MS-BONUS-6")


def collect_bonuses(
    judge: Judge[Saga], seat: int, gained: tuple[str, ...], by: Literal["claim", "flip", "token"]
) -> None:
    saga, game = judge.state, judge.state.games[-1]
    final = game.name == "inventors" and game.scored
    for trinket in saga.trinkets:
        total, owner = saga.trinket_count(seat, trinket), holder(saga.bonuses, trinket)
        if trinket not in gained or total < PRICE or owner == seat:
            continue
        if owner is not None:
            if total - gained.count(trinket) < PRICE:
                judge.emit(o.BonusMissed(game.name, seat, trinket, owner, rule="MS-BONUS-2"))
        elif final and "no-final-bonus" in saga.options:
            judge.emit(o.BonusMissed(game.name, seat, trinket, rule="MS-BONUS-7"))
        else:
            rivals = {s: saga.trinket_count(s, trinket) for s in saga.seating if s != seat}
            also = (*_APPLIED, "MS-BONUS-7") if final else _APPLIED
            judge.emit(
                o.BonusCollected(game.name, seat, trinket, by, rivals, rule="MS-BONUS-1", also=also)
            )
