"""Which titles a group counts as one game."""

from collections.abc import Iterable

from msgspec import Struct

from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.domain.events import Event
from campaign_ledger.domain.events.titles import TitlesMerged, TitleUnmerged
from campaign_ledger.domain.notation.characters import tidy
from campaign_ledger.domain.refusal import Refused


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


def clean_title(text: str, what: str) -> str:
    """A short name as it is kept. Raises Refused."""
    try:
        title = " ".join(tidy(text).split())
    except BadValue as error:
        raise Refused.because("TITLE", f"{what} cannot be read: {error}.") from None
    if not 0 < len(title) <= limits.TITLE_CHARACTERS:
        message = f"{what} has 1 to {limits.TITLE_CHARACTERS} characters; this has {len(title):,}."
        raise Refused.because("TITLE", message)
    return title
