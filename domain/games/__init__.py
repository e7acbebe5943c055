"""The rulesets, a folder each. A folder that defines `RULESET` is a game that the ledger knows."""

from functools import cache
from typing import Any

from campaign_ledger.domain.contract import Ruleset
from campaign_ledger.domain.discovery import modules_of


@cache
def rulesets() -> dict[str, Ruleset[Any]]:
    return {game.RULESET.name: game.RULESET for game in modules_of(__name__).values()}
