"""The final ranking."""

from campaign_ledger.domain.contract import Judge
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.state import Game, Saga, Standing, held_by

_DECIDERS: tuple[tuple[o.Decider, str], ...] = (
    ("cards", "MS-END-1"),
    ("faceup", "MS-END-2"),
    ("points", "MS-END-3"),
    ("placing", "MS-END-5"),
)


def _merit(saga: Saga, inventors: Game, seat: int) -> tuple[int, int, int, int]:
    faceup = len(saga.faceup(seat))
    if "bonus-not-faceup" not in saga.options:
        faceup += len(held_by(saga.bonuses, seat))
    placing = -inventors.places.index(seat) if "final-tie-by-placing" in saga.options else 0
    return saga.card_count(seat), faceup, inventors.scores[seat], placing


def end_if_over(judge: Judge[Saga]) -> None:
    saga, game = judge.state, judge.state.games[-1]
    if game.name != "inventors" or not game.over:
        return
    merits = {seat: _merit(saga, game, seat) for seat in saga.seating}
    seats = sorted(merits, key=merits.__getitem__, reverse=True)
    ranking = tuple(
        Standing(
            seat, 1 + sum(other > merits[seat] for other in merits.values()), *merits[seat][:3]
        )
        for seat in seats
    )
    applied: list[str] = []
    for (by, rule), best, second in zip(_DECIDERS, merits[seats[0]], merits[seats[1]], strict=True):
        if by == "faceup":
            applied.append("MS-END-4")
        if best != second:
            judge.emit(o.CampaignWon(ranking, by, rule=rule, also=tuple(applied)))
            return
        applied.append(rule)
    judge.emit(o.CampaignWon(ranking, "shared", rule="MS-END-5", also=tuple(applied[:-1])))
