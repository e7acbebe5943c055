"""Amounts and moments in the players' words."""

from msgspec.structs import asdict

from campaign_ledger.domain.contract import count, listing, who
from campaign_ledger.domain.games.nomad.state import Game, Share

CARD_KINDS = {"part": "Ship Part", "crew": "Crew card"}

_NOUNS = {
    "prestige": ("Prestige", "Prestige"),
    "credits": ("Credit", "Credits"),
    "objectives": ("Objective", "Objectives"),
    "dice": ("hazard die", "hazard dice"),
    "bonus": ("bonus card", "bonus cards"),
    "prototypes": ("prototype", "prototypes"),
}
_MOMENTS = {
    "event": "has not revealed this turn's event yet",
    "vote": "is waiting for the votes",
    "tie": "has a tied vote to decide",
    "travel": "has not travelled or stayed at base yet",
    "bargain": "has not attempted a contract or fallen back to the base yet",
    "attempt": "is in the middle of an attempt",
    "buy": "is already in the buy phase",
    "tally": "has played the last round",
    "over": "has played the last turn",
}


def amount(number: int, what: str) -> str:
    return count(number, *_NOUNS[what])


def share_text(share: Share) -> str:
    return listing(amount(n, what) for what, n in asdict(share).items() if n) or "nothing"


def moment(game: Game) -> str:
    """Where the turn stands, as the reason why a line does not fit."""
    return f"{who(game.turn.leader)} {_MOMENTS[game.turn.phase]}"
