"""Building monuments, and what they pay."""

from campaign_ledger.domain.contract import Judge, listing, who
from campaign_ledger.domain.games.tigris import leaders
from campaign_ledger.domain.games.tigris.board import BIT, SQUARE, STRIDE, spaces
from campaign_ledger.domain.games.tigris.kingdoms import group_at
from campaign_ledger.domain.games.tigris.outcomes import (
    MonumentBuilt,
    MonumentDeclined,
    MonumentOffered,
    MonumentScored,
    NoMonumentLeft,
)
from campaign_ledger.domain.games.tigris.pieces import COLOURS, MONUMENTS, TILE
from campaign_ledger.domain.games.tigris.state import NOTHING, Board, Game, Tally


def _corners(tiles: int) -> int:
    """The top left space of every full square."""
    pairs = tiles & tiles >> 1
    return pairs & pairs >> STRIDE


def unbuilt(board: Board, colour: str | None) -> list[str]:
    return [n for n, shows in MONUMENTS.items() if colour in shows and n not in board.monuments]


def offer(judge: Judge[Game], colour: str, at: str, *, after_war: bool = False) -> None:
    """Offer a monument if the tile just placed completes a square."""
    game, tile = judge.state, BIT[at]
    reach = tile | tile >> 1
    if not (corners := _corners(game.board.tiles[colour]) & (reach | reach >> STRIDE)):
        return
    if unbuilt(game.board, colour):
        rule = "TE-MONUMENT-4" if after_war else "TE-MONUMENT-1"
        judge.emit(MonumentOffered(game.active, colour, spaces(corners), rule=rule))
    else:
        judge.emit(NoMonumentLeft(colour, rule="TE-MONUMENT-3"))


def decline(judge: Judge[Game], seat: int) -> None:
    if not judge.state.squares:
        judge.refuse("TE-MONUMENT-1", "No monument can be built now, so there is none to decline")
    _check_builder(judge, seat)
    judge.emit(MonumentDeclined(seat, rule="TE-MONUMENT-2"))


def build(judge: Judge[Game], seat: int, monument: str, at: str | None) -> None:
    board, offered = judge.state.board, judge.state.squares
    choice = f"; the square's top left is {listing(offered, 'or')}" if offered else ""
    if at is None and len(offered) != 1:
        judge.refuse("TE-MONUMENT-1", f"Say which square the monument is built on{choice}")
    at = at or offered[0]
    colour = board.colour_at(at)
    if colour is None or not BIT[at] & _corners(board.tiles[colour]):
        facts = f"{at} is not the top left of four faceup tiles of one colour{choice}"
        judge.refuse("TE-MONUMENT-1", facts)
    if monument in board.monuments:
        built = board.monuments[monument]
        judge.refuse("TE-MONUMENT-3", f"The {monument} monument already stands at {built}")
    if at in offered:
        _check_builder(judge, seat)
    else:
        judge.breach("TE-MONUMENT-2", f"The square at {at} was not completed in this action")
    if colour not in MONUMENTS[monument]:
        facts = f"The square is of {TILE[colour]}s, and the {monument} monument shows no {colour}"
        judge.breach("TE-MONUMENT-3", facts)
    also = ("TE-MONUMENT-3", "TE-MONUMENT-9")
    kept = ("TE-MONUMENT-6",) if SQUARE[at] & board.treasures else ()
    judge.emit(MonumentBuilt(seat, monument, at, colour, rule="TE-MONUMENT-5", also=also + kept))
    if colour == "red":
        leaders.send_home_stranded(judge, SQUARE[at])


def _check_builder(judge: Judge[Game], seat: int) -> None:
    if seat != (active := judge.state.active):
        judge.breach("TE-MONUMENT-1", f"The choice is {who(active)}'s, not {who(seat)}'s")


def score(judge: Judge[Game]) -> Tally:
    """Pay the active player's leaders, and return all that they have earned in this turn."""
    game = judge.state
    board, seat = game.board, game.active
    if not board.monuments:
        return NOTHING
    paid = game.monument_pay if game.previous == seat else NOTHING
    earned = []
    for colour, already in zip(COLOURS, paid, strict=True):
        paying = _paying(board, seat, colour)
        earned.append(len(paying))
        if points := len(paying) - already:
            also = ("TE-MONUMENT-8",) if colour == "black" else ()
            judge.emit(
                MonumentScored(seat, colour, points, paying, rule="TE-MONUMENT-7", also=also)
            )
    return tuple(earned)


def _paying(board: Board, seat: int, colour: str) -> tuple[str, ...]:
    showing = [name for name in board.monuments if colour in MONUMENTS[name]]
    if not showing or (leader := board.leader(seat, colour)) is None:
        return ()
    kingdom = group_at(board, leader.at)
    return tuple(sorted(name for name in showing if BIT[board.monuments[name]] & kingdom))
