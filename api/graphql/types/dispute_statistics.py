"""The most disputed and most waived rules, and how rulings went."""

from collections.abc import Collection

import strawberry

from campaign_ledger.api.graphql.declare import about
from campaign_ledger.api.graphql.types.disputes import Decision, DisputeStatus
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.projections.views.disputes import Tally, dispute_figures
from campaign_ledger.projections.views.records import RecordFilter


@strawberry.type
class _Count:
    count: int = about("How many.")
    record_ids: list[strawberry.ID] = about("The records behind this figure.")


@strawberry.type(description="How often a rule was disputed, or waived.")
class RuleCount(_Count):
    rule: str = about("The rule's id.")
    text: str | None = about("The rule in one sentence.")


@strawberry.type(description="The disputes that have come this far.")
class DisputeCount(_Count):
    status: DisputeStatus = about("How far.")


@strawberry.type(description="The rulings that went one way.")
class DecisionCount(_Count):
    decision: Decision = about("How they went.")
    overturned: int = about("How many of them were overturned later.")


@strawberry.type(
    description="Disputes, waivers and rulings. Each list has its most frequent first."
)
class DisputeStatistics:
    statuses: list[DisputeCount] = about("Disputes by how far they have come.")
    disputed_rules: list[RuleCount] = about("Disputes by rule.")
    waived_rules: list[RuleCount] = about("Waived findings by rule, as ruled.")
    decisions: list[DecisionCount] = about("Rulings by how they went.")


def _ids(tally: Tally) -> list[strawberry.ID]:
    return list(map(strawberry.ID, tally.records))


def _rule_counts(tallies: list[Tally]) -> list[RuleCount]:
    texts = {id: rule.text for game in rulesets() for id, rule in referee_for(game).rules.items()}
    return [
        RuleCount(rule=t.name, text=texts.get(t.name), count=t.times, record_ids=_ids(t))
        for t in tallies
    ]


def dispute_statistics(desk: Desk, records: Collection[str] | None) -> DisputeStatistics:
    """Over these records, or else all of the group's."""
    wanted = RecordFilter(None if records is None else list(records))
    figures = dispute_figures(desk.views(), desk.group, wanted)
    overturned = {tally.name: tally.times for tally in figures.overturned}
    return DisputeStatistics(
        statuses=[
            DisputeCount(status=DisputeStatus(t.name), count=t.times, record_ids=_ids(t))
            for t in figures.statuses
        ],
        disputed_rules=_rule_counts(figures.disputed),
        waived_rules=_rule_counts(figures.waived),
        decisions=[
            DecisionCount(
                decision=Decision(t.name),
                overturned=overturned.get(t.name, 0),
                count=t.times,
                record_ids=_ids(t),
            )
            for t in figures.decisions
        ],
    )
