"""Any game, by its outcome alone. Every other game falls back to these verbs at `table stop`."""

from campaign_ledger.domain.games.result.ruleset import Result

RULESET = Result()
