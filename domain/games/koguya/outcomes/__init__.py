"""Everything that can happen on Koguya. Tags and fields are stored for ever."""

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.games.koguya.outcomes import pieces, planet, vines

OUTCOMES: tuple[type[Outcome], ...] = (*planet.OUTCOMES, *vines.OUTCOMES, *pieces.OUTCOMES)
