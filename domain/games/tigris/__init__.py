"""Tigris & Euphrates, move by move."""

from campaign_ledger.domain.games.tigris.ruleset import Tigris

RULESET = Tigris()
