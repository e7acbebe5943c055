"""Which titles a group counts as one game."""

from collections.abc import Iterable

from msgspec import Struct

from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.titles import TitlesMerged, TitleUnmerged


class Titles(Struct, frozen=True):
    version: int = 0
    merges: dict[str, TitlesMerged] = {}
    """By the folded title that was merged away."""

    def game(self, title: str) -> str:
        """The title under which this one counts today."""
        while merge := self.merges.get(fold(title)):
            title = merge.into
        return title


def fold_titles(titles: Titles | None, events: Iterable[Event]) -> Titles:
    titles = titles or Titles()
    version, merges = titles.version, dict(titles.merges)
    for event in events:
        version = event.originator_version
        match event.body:
            case TitlesMerged(title) as merge:
                merges[fold(title)] = merge
            case TitleUnmerged(title):
                del merges[fold(title)]
    return Titles(version, merges)
