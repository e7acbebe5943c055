"""What Nomad's outcomes have in common."""

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.games.nomad.state import Game


class NomadOutcome(Outcome, frozen=True):
    def apply(self, game: Game) -> Game:
        """The game after this fact. It knows no rule and never refuses."""
        return game
