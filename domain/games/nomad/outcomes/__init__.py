"""The facts of a game of Nomad, each with its sentence and its effect on the state."""

from campaign_ledger.domain.games.nomad.outcomes import contracts, events, holdings, turns

OUTCOMES = (*events.OUTCOMES, *contracts.OUTCOMES, *holdings.OUTCOMES, *turns.OUTCOMES)
