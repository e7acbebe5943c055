"""Well-formed lines, with no regard for the rules."""

from campaign_ledger.domain.contract import Action
from campaign_ledger.domain.games.tigris.board import BIT, beside, spaces
from campaign_ledger.domain.games.tigris.pieces import COLOURS, MONUMENTS

VERBS = (
    *("leader", "leader", "tile", "tile", "tile", "commit", "commit", "withdraw", "catastrophe"),
    *("swap", "pass", "war", "monument", "treasure", "skip"),
)


def any_action(rng, table, actor):
    board, verb, colour = table.game.board, rng.choice(VERBS), rng.choice(COLOURS)
    areas = (beside(board.linking), board.linking, board.treasures)
    at = rng.choice(spaces(rng.choice(areas)) or list(BIT))
    arguments = {
        "leader": {"colour": colour, "at": at},
        "tile": {"colour": colour, "at": at},
        "withdraw": {"colour": colour},
        "war": {"colour": colour},
        "catastrophe": {"at": at},
        "treasure": {"at": at},
        "commit": {"count": rng.choice([0, 0, 1, 2, 7])},
        "swap": {"tiles": rng.choices([*COLOURS, 0, 2, 9], k=rng.choice([0, 1, 1, 2, 7]))},
        "monument": {"monument": rng.choice([*MONUMENTS, "none"]), **rng.choice([{}, {"at": at}])},
    }
    return Action(actor, verb, arguments.get(verb, {}))
