"""What hazard dice can show, in an event or on a contract."""

from campaign_ledger.domain.contract import Action, listing
from campaign_ledger.domain.games.nomad.judging import NomadJudge
from campaign_ledger.domain.games.nomad.state import Game


def are_fixed(game: Game) -> bool:
    return "fixed-hazards" in game.options


def faces(game: Game) -> tuple[int, ...]:
    return (1,) if are_fixed(game) else (0, 1, 2)


def read_dice(judge: NomadJudge, action: Action, due: int, fixed_rule: str) -> tuple[int, ...]:
    """The dice of a line. Fixed hazards need no numbers, since nothing is rolled."""
    fixed = are_fixed(judge.state)
    dice = tuple(action.args.get("dice", (1,) * due if fixed else ()))
    if wrong := listing(str(die) for die in dice if die not in faces(judge.state)):
        if fixed:
            judge.breach(fixed_rule, f"With fixed hazards each die counts as 1, not {wrong}")
        else:
            judge.breach("MN-BASE-5", f"A hazard die shows 0, 1 or 2, not {wrong}")
    return dice
