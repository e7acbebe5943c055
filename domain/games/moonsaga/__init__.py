"""The South Tigris Moonsaga: Wayfarers, Scholars and Inventors as one campaign."""

from campaign_ledger.domain.games.moonsaga.ruleset import Moonsaga

RULESET = Moonsaga()
