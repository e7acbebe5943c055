"""The passing of turns, and the end of the game."""

from typing import Literal

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, everyone, listing, ordinal, who
from campaign_ledger.domain.games.tigris.outcomes.change import Change
from campaign_ledger.domain.games.tigris.pieces import ACTIONS, COLOURS
from campaign_ledger.domain.games.tigris.state import NOTHING, Game, Tally

Ending = Literal["treasures", "bag", "both"]


class Passed(Change, frozen=True, tag="passed"):
    seat: int
    unused: int

    def sentence(self) -> str:
        return f"{who(self.seat)} passes, giving up {count(self.unused, 'action')}"

    def apply(self, game: Game) -> Game:
        return replace(game, actions_left=0)


class TurnBegun(Change, frozen=True, tag="turn-begun"):
    seat: int
    monument_pay: Tally = NOTHING
    """What monuments paid for the turn that has just ended."""

    def sentence(self) -> str:
        return f"It is {who(self.seat)}'s turn"

    def apply(self, game: Game) -> Game:
        return replace(
            game,
            active=self.seat,
            actions_left=ACTIONS,
            previous=game.active,
            monument_pay=self.monument_pay,
        )


class TurnReopened(Change, frozen=True, tag="turn-reopened"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)}'s turn goes on for one more action"

    def apply(self, game: Game) -> Game:
        return replace(game, active=self.seat, actions_left=1)


class GameEnded(Change, frozen=True, tag="game-ended"):
    notable = True
    cause: Ending
    treasures: int
    """How many are left on the board."""
    short: int | None = None
    """Who had to draw from the empty bag."""

    def sentence(self) -> str:
        causes = [] if self.short is None else [f"{who(self.short)} must draw from an empty bag"]
        if self.cause != "bag":
            causes.append(f"the board is down to {count(self.treasures, 'treasure')}")
        return f"The game ends, as {listing(causes)}"


class PlayerRanked(Change, frozen=True, tag="player-ranked"):
    seat: int
    place: int
    totals: Tally
    """Red, blue, green and black, with the treasures added."""
    treasures: int

    def sentence(self) -> str:
        totals = listing(f"{n} {colour}" for n, colour in zip(self.totals, COLOURS, strict=True))
        added = f", counting {count(self.treasures, 'treasure')}" if self.treasures else ""
        place = ordinal(self.place)
        return f"{who(self.seat)} is {place} with a score of {min(self.totals)}: {totals}{added}"

    def apply(self, game: Game) -> Game:
        dynasty = replace(game.dynasties[self.seat], place=self.place, final=self.totals)
        return replace(game, dynasties=game.seating(self.seat, dynasty))


class GameWon(Change, frozen=True, tag="game-won"):
    notable = True
    winners: tuple[int, ...]
    decided_by: int | None = None
    """0 for the weakest colour, up to 3 for the strongest; None for a shared victory."""

    def sentence(self) -> str:
        if self.decided_by is None:
            return f"{everyone(self.winners)} are equal in all four colours and share the victory"
        colour = ("weakest", "second weakest", "third weakest", "strongest")[self.decided_by]
        return f"{everyone(self.winners)} wins on the {colour} colour"

    def apply(self, game: Game) -> Game:
        return replace(game, winners=self.winners, actions_left=0)
