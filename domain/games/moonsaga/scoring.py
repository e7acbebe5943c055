"""Scores, tie-breaks and places in one game."""

from itertools import pairwise, zip_longest
from typing import Any

from campaign_ledger.domain.contract import Judge, everyone, listing, who
from campaign_ledger.domain.games.moonsaga import goals, prizes
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.state import GAMES, Game, Saga

_SCORE_RULES = dict(zip(GAMES, ("MS-SCORE-1", "MS-SCORE-2", "MS-SCORE-3"), strict=True))
_TIE_RULES = dict(zip(GAMES, ("MS-RANK-2", "MS-RANK-3", "MS-RANK-4"), strict=True))
TIE_BREAKS = {
    "wayfarers": ("black influence", "yellow influence", "blue influence"),
    "scholars": ("employed translators", "workers left"),
    "inventors": (),
}


def score(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    game, points, lines = judge.state.game, args["points"], args.get("lines", {})
    if game is None:
        judge.refuse("MS-SCORE-1", "No game is in progress; start with `table begin wayfarers`")
    rule, title = _SCORE_RULES[game.name], game.name.title()
    if game.scored:
        judge.refuse(rule, f"All the scores of {title} are in; changing one needs a ruling")
    if seat in game.scores:
        judge.breach(rule, f"{who(seat)} already has {game.scores[seat]} VP in {title}")
    if lines and (total := sum(lines.values())) != points:
        judge.breach(rule, f"{who(seat)}'s score lines add up to {total}, not {points}")
    judge.emit(o.Scored(game.name, seat, points, lines, rule=rule))
    if judge.state.games[-1].scored:
        goals.clear_board(judge)
        if "seat-breaks-ties" not in judge.state.options:
            _call_for_tie_breaks(judge)
        _settle_if_ready(judge)


def _call_for_tie_breaks(judge: Judge[Saga]) -> None:
    scores, seating = judge.state.games[-1].scores, judge.state.seating
    for points in sorted(set(scores.values()), reverse=True):
        level = tuple(seat for seat in seating if scores[seat] == points)
        if len(level) > 1:
            judge.emit(o.Tied(level, points, rule="MS-RANK-1"))


def tiebreak(judge: Judge[Saga], seat: int, args: dict[str, Any]) -> None:
    game, figures = judge.state.game, tuple(args.get("figures", ()))
    if "seat-breaks-ties" in judge.state.options:
        judge.refuse("MS-RANK-4", "Under `seat-breaks-ties`, turn order alone settles a tie")
    if game is None or not game.scored:
        judge.refuse("MS-RANK-1", "Tie-breaks come after all the scores of a game")
    if seat not in game.tied:
        judge.refuse("MS-RANK-1", f"{who(seat)} is level with nobody in {game.name.title()}")
    if game.places:
        judge.refuse("MS-RANK-1", f"The places are settled: {everyone(game.places)}")
    rule, compared = _TIE_RULES[game.name], TIE_BREAKS[game.name]
    if seat in game.figures:
        judge.breach(rule, f"{who(seat)} has already given tie-break figures")
    if compared and any(figures[len(compared) :]):
        facts = f"{len(figures)} figures are given, but only {listing(compared)} are compared"
        judge.breach(rule, facts)
    judge.emit(o.FiguresGiven(seat, figures, rule=rule))
    _settle_if_ready(judge)


def skip_tiebreak(judge: Judge[Saga], seat: int) -> None:
    judge.breach("MS-RANK-1", f"{who(seat)} is level on VP, but gave no tie-break figures")
    judge.emit(o.FiguresGiven(seat, (), rule="MS-RANK-1"))
    _settle_if_ready(judge)


def _settle_if_ready(judge: Judge[Saga]) -> None:
    game = judge.state.games[-1]
    if game.untied:
        return
    width = max(map(len, game.figures.values()), default=0)

    def merit(seat: int) -> tuple[int, ...]:
        figures = (game.figures.get(seat, ()) + (0,) * width)[:width]
        return game.scores[seat], *figures, game.order.index(seat)

    places = tuple(sorted(game.order, key=merit, reverse=True))
    for higher, lower in pairwise(places):
        if game.scores[higher] == game.scores[lower]:
            judge.emit(_tie_broken(game, higher, lower))
    points = tuple(game.scores[seat] for seat in places)
    judge.emit(o.Placed(game.name, places, points, rule="MS-RANK-1"))
    prizes.award(judge)


def _tie_broken(game: Game, higher: int, lower: int) -> o.TieBroken:
    pairs = zip_longest(game.figures.get(higher, ()), game.figures.get(lower, ()), fillvalue=0)
    compared = TIE_BREAKS[game.name]
    for index, pair in enumerate(pairs):
        if pair[0] != pair[1]:
            by = f"more {compared[index]}" if index < len(compared) else "the table's tie-break"
            return o.TieBroken(higher, lower, by, pair, rule=_TIE_RULES[game.name])
    return o.TieBroken(higher, lower, rule="MS-RANK-5")
