"""The Moonsaga campaign and its typed state."""

from campaign_ledger.api.graphql.games.moonsaga.campaign import Query
from campaign_ledger.api.graphql.games.moonsaga.state import MoonsagaState

__all__ = ["MoonsagaState", "Query"]
