"""Nomad: contracts, alliances, votes and hazard dice."""

from collections.abc import Iterator

from campaign_ledger.domain.games.nomad.outcomes.contracts import ContractSettled, HazardsRolled
from campaign_ledger.domain.games.nomad.outcomes.events import EventRolled, VoteSettled
from campaign_ledger.domain.games.nomad.sectors import SECTORS
from campaign_ledger.domain.record import Record
from campaign_ledger.projections.statistics.measures import Measure, Tally, outcomes

CONTRACTS = Measure(
    "nomad-contracts",
    "Contracts",
    "Of the contracts that a player led, those that succeeded. Mercenaries count as an ally.",
    "rate",
    ("Sector", "Company"),
    (*map(str.title, SECTORS), "alone"),
)
ALLIANCES = Measure(
    "nomad-alliances",
    "Alliances",
    "Of the contracts that a player led and the other player joined, those that succeeded.",
    "rate",
    (),
)
VOTES = Measure(
    "nomad-votes",
    "Votes",
    "Of the votes that a player cast on a policy, those in favour.",
    "rate",
    ("Policy",),
)
POLICIES = Measure(
    "nomad-policies",
    "Policies",
    "Of the times that a policy was voted on, those when it passed.",
    "rate",
    ("Policy",),
)
HAZARDS = Measure(
    "nomad-hazards",
    "Hazard luck",
    "The hazards on each die that a player rolled, before shields. Fixed hazards are left out. "
    "The rules do not give the die's faces, so compare a player with the total.",
    "mean",
    ("Rolled for",),
)
MEASURES = (CONTRACTS, ALLIANCES, VOTES, POLICIES, HAZARDS)


def tally(record: Record) -> Iterator[Tally]:
    for outcome in outcomes(record):
        match outcome:
            case ContractSettled(leader=leader, success=success):
                company = "allied" if outcome.allies or outcome.mercenary else "alone"
                yield Tally(CONTRACTS, leader, (outcome.sector.title(), company), int(success))
                for ally in outcome.allies:
                    yield Tally(ALLIANCES, leader, (), int(success), other=ally)
            case VoteSettled(policy=policy):
                yield Tally(POLICIES, None, (policy,), int(outcome.passed))
                for seat in (*outcome.yes, *outcome.no):
                    yield Tally(VOTES, seat, (policy,), int(seat in outcome.yes))
            case HazardsRolled() | EventRolled() if outcome.dice and not outcome.fixed:
                occasion = "event" if isinstance(outcome, EventRolled) else "contract"
                dice = outcome.dice
                yield Tally(HAZARDS, outcome.seat, (occasion,), sum(dice), len(dice))
