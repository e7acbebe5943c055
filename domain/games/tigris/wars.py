"""Wars: a tile connects two kingdoms that have leaders of the same colour."""

from campaign_ledger.domain.contract import Judge, who
from campaign_ledger.domain.games.tigris.board import BIT, beside, mask, spaces
from campaign_ledger.domain.games.tigris.kingdoms import group_at, linked
from campaign_ledger.domain.games.tigris.outcomes import (
    KingdomsMerged,
    MarkerPlaced,
    MarkerRemoved,
    TemplesSpared,
    WarBegun,
    WarChoiceDue,
    WarDropped,
    WarSettled,
)
from campaign_ledger.domain.games.tigris.outcomes.conflicts import wars_in_words
from campaign_ledger.domain.games.tigris.pieces import COLOURS, LEADER
from campaign_ledger.domain.games.tigris.state import Board, Conflict, Game, Leader, Side


def _side_of(board: Board, leader: Leader, marker: str) -> int:
    return linked(BIT[leader.at], board.linking & ~BIT[marker])


def supporters(board: Board, leader: Leader, marker: str) -> int:
    return _side_of(board, leader, marker) & board.tiles[leader.colour]


def _enemies(game: Game, marker: str) -> dict[str, tuple[Leader, Leader]]:
    """For each colour at war, its attacker and defender: leaders that only the marker links."""
    board, order = game.board, game.clockwise()
    present = board.leaders_in(group_at(board, marker))
    present.sort(key=lambda leader: order.index(leader.seat))
    found = {}
    for colour in COLOURS:
        rivals = [leader for leader in present if leader.colour == colour]
        if len(rivals) > 1:
            side = _side_of(board, rivals[0], marker)
            if across := [leader for leader in rivals if not BIT[leader.at] & side]:
                found[colour] = rivals[0], across[0]
    return found


def unite(judge: Judge[Game], at: str) -> None:
    if enemies := _enemies(judge.state, at):
        judge.emit(MarkerPlaced(at, tuple(enemies), rule="TE-WAR-1", also=("TE-WAR-2",)))
        _next_war(judge, at, enemies)
    else:
        judge.emit(KingdomsMerged(at, rule="TE-WAR-1"))


def _next_war(judge: Judge[Game], marker: str, enemies: dict[str, tuple[Leader, Leader]]) -> None:
    if len(enemies) > 1:
        judge.emit(WarChoiceDue(judge.state.active, tuple(enemies), rule="TE-WAR-3"))
    elif enemies:
        _begin(judge, marker, *enemies.popitem()[1])
    else:
        judge.emit(MarkerRemoved(marker, rule="TE-WAR-13"))


def choose(judge: Judge[Game], seat: int, colour: str) -> None:
    game = judge.state
    if game.conflict:
        under_way = f"{game.conflict.kind} of {LEADER[game.conflict.colour]}s"
        judge.refuse("TE-WAR-3", f"The {under_way} is under way, so there is no war to pick")
    if game.marker is None:
        judge.refuse("TE-WAR-3", "There is no war to pick")
    enemies = _enemies(game, game.marker)
    if colour not in enemies:
        at_war = wars_in_words(tuple(enemies))
        judge.refuse("TE-WAR-3", f"The {LEADER[colour]}s are not at war; the {at_war} are")
    if seat != game.active:
        judge.breach("TE-WAR-3", f"The choice is {who(game.active)}'s, not {who(seat)}'s")
    _begin(judge, game.marker, *enemies[colour])


def _begin(judge: Judge[Game], marker: str, attacker: Leader, defender: Leader) -> None:
    board = judge.state.board
    judge.emit(
        WarBegun(
            attacker.colour,
            attacker=attacker.seat,
            defender=defender.seat,
            attacker_base=supporters(board, attacker, marker).bit_count(),
            defender_base=supporters(board, defender, marker).bit_count(),
            active=judge.state.active,
            rule="TE-WAR-4",
            also=("TE-WAR-5",),
        )
    )


def settle(judge: Judge[Game], marker: str, war: Conflict, winner: Side, loser: Side) -> None:
    board = judge.state.board
    beaten = board.leader(loser.seat, war.colour)
    lost = supporters(board, beaten, marker) if beaten else 0
    with_treasure = beside_leader = 0
    if war.colour == "red":
        others = mask(leader.at for leader in board.leaders if leader is not beaten)
        with_treasure = lost & board.treasures
        beside_leader = lost & beside(others) & ~with_treasure
    removed = spaces(lost & ~with_treasure & ~beside_leader)
    judge.emit(
        WarSettled(
            war.colour,
            attacker=war.attacker.seat,
            winner=winner.seat,
            loser=loser.seat,
            winner_base=winner.base,
            winner_committed=winner.committed or 0,
            loser_base=loser.base,
            loser_committed=loser.committed or 0,
            points=1 + len(removed),
            removed=removed,
            rule="TE-WAR-9",
            also=("TE-WAR-7", "TE-WAR-8"),
        )
    )
    if with_treasure or beside_leader:
        judge.emit(TemplesSpared(spaces(with_treasure), spaces(beside_leader), rule="TE-WAR-10"))
    enemies = _enemies(judge.state, marker)
    for colour in judge.state.wars:
        if colour not in enemies:
            judge.emit(WarDropped(colour, rule="TE-WAR-11"))
    _next_war(judge, marker, enemies)
