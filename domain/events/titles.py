"""Saying that two titles name one game. No record is touched, so it can be undone."""

from campaign_ledger.domain.events.envelope import Body

# The same in every group, like the roster's.
TITLES = "00000000-0000-0000-0000-000000000071"


class TitlesMerged(Body, frozen=True):
    TOPIC = "titles-merged.v1"
    title: str
    into: str


class TitleUnmerged(Body, frozen=True):
    TOPIC = "title-unmerged.v1"
    title: str
