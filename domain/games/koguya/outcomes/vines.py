"""Outcomes about time and vine pulls."""

from campaign_ledger.domain.contract import Outcome, count, everyone, who


class TimeMoved(Outcome, frozen=True, tag="time-moved"):
    origin: int
    to: int
    spaces: int
    pulls: int = 0
    """How many pulls this movement of the token causes."""
    left: int = 0
    """The spaces still to go once the pulls are over."""
    resumed: bool = False

    def sentence(self) -> str:
        if not self.spaces:
            return f"Time stays on space {self.to}"
        verb = "rewinds" if self.spaces < 0 else "goes on by" if self.resumed else "advances"
        text = f"Time {verb} {count(abs(self.spaces), 'space')}, from {self.origin} to {self.to}"
        if self.pulls:
            text += ", reaching the trigger" + f" {self.pulls} times" * (self.pulls > 1)
        return text + f", with {self.left} more to go after the pull" * (self.left > 0)


class PullBegan(Outcome, frozen=True, tag="pull-began"):
    number: int
    order: tuple[int, ...]
    action_open: bool = False
    notable = True

    def sentence(self) -> str:
        return f"Vine pull {self.number} begins: {everyone(self.order)} roll, in that order"


class VinesRolled(Outcome, frozen=True, tag="vines-rolled"):
    seat: int
    at: str
    dice: tuple[int, int]
    result: int
    """The total that counts: the sum of the dice, unless a free action changed it."""
    direction: str | None = None
    """None where the explorer resists."""
    by: str | None = None

    def sentence(self) -> str:
        first, second = self.dice
        text = f"{who(self.seat)} rolls {first} + {second} = {first + second}"
        if self.result != first + second:
            text += f", which {self.by or 'a free action'} turns into {self.result},"
        elif self.by:
            text += f", uses {self.by},"
        return f"{text} and is pulled {self.direction}" if self.direction else f"{text} and resists"


class RollSkipped(Outcome, frozen=True, tag="roll-skipped"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} never rolls for this pull, and stays put"


class PullEnded(Outcome, frozen=True, tag="pull-ended"):
    number: int

    def sentence(self) -> str:
        return f"Vine pull {self.number} is over"


OUTCOMES = (TimeMoved, PullBegan, VinesRolled, RollSkipped, PullEnded)
