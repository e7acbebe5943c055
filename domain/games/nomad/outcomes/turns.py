"""Outcomes that carry the turn and the game forward."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import everyone, who
from campaign_ledger.domain.games.nomad.outcomes.base import NomadOutcome
from campaign_ledger.domain.games.nomad.state import Game, SoloScore, Turn
from campaign_ledger.domain.games.nomad.wording import amount


class StayedAtBase(NomadOutcome, frozen=True, tag="stayed-at-base"):
    seat: int
    fell_back: bool = False
    policy: str | None = None
    """The policy that changed the reward."""

    def sentence(self) -> str:
        how = "falls back to the base" if self.fell_back else "stays at base"
        under = f" under {self.policy}" if self.policy else ""
        return f"{who(self.seat)} {how}{under}, and draws a new hand"

    def apply(self, game: Game) -> Game:
        return game.with_turn(phase="buy", result=game.turn.result or "base", to_pick=())


class MissionMissed(NomadOutcome, frozen=True, tag="mission-missed"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} goes on to buy, with no attempt and no reward from the base"

    def apply(self, game: Game) -> Game:
        return game.with_turn(phase="buy", to_pick=())


class TurnEnded(NomadOutcome, frozen=True, tag="turn-ended"):
    number: int
    seat: int
    next_leader: int | None
    """None after the last round of a solo game."""

    def sentence(self) -> str:
        if self.next_leader is None:
            return f"Round {self.number} was the last, and the score is counted"
        if self.next_leader == self.seat:
            return f"Round {self.number} ends"
        return f"{who(self.seat)} ends turn {self.number}, and {who(self.next_leader)} leads"

    def apply(self, game: Game) -> Game:
        if self.next_leader is None:
            return replace(game, turn=Turn(self.number, self.seat, "tally"))
        return replace(game, turn=Turn(self.number + 1, self.next_leader))


class GameWon(NomadOutcome, frozen=True, tag="game-won"):
    notable = True
    winners: tuple[int, ...]
    prestige: int
    goal: int
    others: tuple[int, ...] = ()
    """Who else reached the goal in the same step."""

    def sentence(self) -> str:
        verb = "wins" if len(self.winners) == 1 else "share the win"
        ahead = f", ahead of {everyone(self.others)}" if self.others else ""
        score = f"{self.prestige} Prestige (the goal is {self.goal})"
        return f"{everyone(self.winners)} {verb} with {score}{ahead}"

    def apply(self, game: Game) -> Game:
        return replace(game.with_turn(phase="over"), winners=self.winners)


class SoloScored(NomadOutcome, frozen=True, tag="solo-scored"):
    notable = True
    seat: int
    rounds: int
    score: SoloScore

    def sentence(self) -> str:
        score = self.score
        return (
            f"{who(self.seat)} scores {score.total} in {self.rounds} rounds "
            f"(10 × {score.prestige} Prestige, {amount(score.credits, 'credits')}, "
            f"{score.parts} for parts and {score.crew} for Crew), and ranks as {score.rank}"
        )

    def apply(self, game: Game) -> Game:
        return replace(game.with_turn(phase="over"), winners=(), score=self.score)


OUTCOMES = (StayedAtBase, MissionMissed, TurnEnded, GameWon, SoloScored)
