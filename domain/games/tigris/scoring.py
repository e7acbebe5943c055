"""The end of the game, and the ranking."""

from campaign_ledger.domain.contract import Judge
from campaign_ledger.domain.games.tigris.outcomes import GameEnded, GameWon, PlayerRanked
from campaign_ledger.domain.games.tigris.state import Dynasty, Game, Tally

LAST_TREASURES = 2


def totals(dynasty: Dynasty) -> Tally:
    """The points in each colour, after every treasure has gone to the weakest."""
    if dynasty.final is not None:
        return dynasty.final
    points = list(dynasty.points)
    for _ in range(dynasty.treasures):
        points[points.index(min(points))] += 1
    return tuple(points)


def score(dynasty: Dynasty) -> int:
    return min(totals(dynasty))


def end_after_turn(judge: Judge[Game], short: int | None) -> bool:
    """End the game if this was its last turn. `short` is whoever could not refill."""
    board = judge.state.board
    left = board.treasures.bit_count()
    if left <= LAST_TREASURES:
        also = ("TE-END-3", *["TE-END-8"] * (board.name == "advanced"))
        if short is None:
            judge.emit(GameEnded("treasures", left, rule="TE-END-1", also=also))
        else:
            judge.emit(GameEnded("both", left, short, rule="TE-END-1", also=("TE-END-2", *also)))
    elif short is not None:
        judge.emit(GameEnded("bag", left, short, rule="TE-END-2", also=("TE-END-3",)))
    else:
        return False
    _rank(judge)
    return True


def end_in_swap(judge: Judge[Game], seat: int) -> None:
    left = judge.state.board.treasures.bit_count()
    judge.emit(GameEnded("bag", left, seat, rule="TE-SWAP-3", also=("TE-END-2",)))
    _rank(judge)


def _rank(judge: Judge[Game]) -> None:
    dynasties = judge.state.dynasties
    weakest_first = [sorted(totals(dynasty)) for dynasty in dynasties]
    ladder = sorted(weakest_first, reverse=True)
    places = [ladder.index(colours) + 1 for colours in weakest_first]
    for seat in sorted(range(len(dynasties)), key=places.__getitem__):
        dynasty, place = dynasties[seat], places[seat]
        also = ("TE-TREASURE-5", "TE-END-6") if dynasty.treasures else ()
        rule = "TE-END-4" if place == 1 else "TE-END-7"
        judge.emit(
            PlayerRanked(seat, place, totals(dynasty), dynasty.treasures, rule=rule, also=also)
        )
    winners = tuple(seat for seat, place in enumerate(places) if place == 1)
    decided_by = next((n for n in range(4) if ladder[0][n] != ladder[1][n]), None)
    judge.emit(GameWon(winners, decided_by, rule="TE-END-4" if decided_by == 0 else "TE-END-5"))
