"""What all of this game's outcomes share."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import Outcome, who
from campaign_ledger.domain.games.tigris.pieces import LEADER, UNKNOWN
from campaign_ledger.domain.games.tigris.state import Dynasty, Game


class Change(Outcome, frozen=True):
    def apply(self, game: Game) -> Game:
        """The position after this fact. Some facts only explain, and change nothing."""
        return game


def leader_of(seat: int, colour: str) -> str:
    return f"{who(seat)}'s {LEADER[colour]}"


def spending(game: Game, seat: int, letters: str) -> tuple[Dynasty, ...]:
    """The dynasties after these tiles have left one hand."""
    dynasty = game.dynasties[seat]
    hand = dynasty.hand
    for letter in letters:
        if letter in hand:
            hand = hand.replace(letter, "", 1)
        elif UNKNOWN in hand:
            hand = hand.replace(UNKNOWN, "", 1)
        else:
            # The table played a tile that was not on record here, so only the size can be trusted.
            hand = UNKNOWN * (len(hand) - 1)
    return game.seating(seat, replace(dynasty, hand=hand))
