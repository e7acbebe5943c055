"""What the players of a dealt game may not see: the bag, and each other's tiles."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import Action, Outcome
from campaign_ledger.domain.games.tigris.outcomes import TilesDrawn, TilesSwapped
from campaign_ledger.domain.games.tigris.pieces import UNKNOWN
from campaign_ledger.domain.games.tigris.state import Game


def view(game: Game, viewer: int | None) -> Game:
    dynasties = tuple(
        dynasty if seat == viewer else replace(dynasty, hand=UNKNOWN * len(dynasty.hand))
        for seat, dynasty in enumerate(game.dynasties)
    )
    return replace(game, dynasties=dynasties, bag_order="")


def view_action(action: Action, viewer: int | None) -> Action:
    if action.verb != "swap" or action.actor == viewer:
        return action
    number = sum(tile if isinstance(tile, int) else 1 for tile in action.args.get("tiles", ()))
    return replace(action, args={"tiles": [number]})


def view_outcome(outcome: Outcome, viewer: int | None) -> Outcome:
    if isinstance(outcome, TilesDrawn | TilesSwapped) and outcome.seat != viewer:
        return replace(outcome, tiles="")
    return outcome
