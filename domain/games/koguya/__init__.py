"""Unsettled, on the planet Koguya: vine pulls, tunnels and two anomaly piles."""

from campaign_ledger.domain.games.koguya.ruleset import Koguya

RULESET = Koguya()
