"""Moonrakers with the Nomad expansion."""

from campaign_ledger.domain.games.nomad.ruleset import Nomad

RULESET = Nomad()
