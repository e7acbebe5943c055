"""Counting two titles as one game, and undoing that."""

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.domain.contract import fold, suggest
from campaign_ledger.domain.events.titles import TITLES, TitlesMerged, TitleUnmerged
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.titles import clean_title
from campaign_ledger.projections.statistics.history import history_of, titles_of


def merge(desk: Desk, title: str, into: str, key: str | None = None) -> None:
    """`into` may be a new title, which renames the game."""

    def compose(draft: Draft) -> None:
        titles = titles_of(desk.log)
        old, new = clean_title(title, "A game's title"), clean_title(into, "A game's title")
        if fold(old) in titles.merges:
            raise _refused(f"`{old}` already counts as `{titles.game(old)}`; unmerge it first.")
        if fold(titles.game(new)) == fold(old):
            raise _refused(f"`{old}` and `{new}` are already one game.")
        desk.views()
        plays = history_of(desk.log, desk.ledger.histories).plays
        games = {fold(name): name for name in {play.game for play in plays}}
        if fold(old) not in games:
            raise _refused(f"No play of `{old}` is counted{suggest(old, sorted(games.values()))}")
        merged = TitlesMerged(games[fold(old)], games.get(fold(new), new))
        draft.add(TITLES, titles.version + 1, merged)

    desk.write(compose, key, ("mergeTitles", title, into))


def unmerge(desk: Desk, title: str, key: str | None = None) -> None:
    def compose(draft: Draft) -> None:
        titles, old = titles_of(desk.log), clean_title(title, "A game's title")
        if fold(old) not in titles.merges:
            merged = [merge.title for merge in titles.merges.values()]
            raise _refused(f"`{old}` is not a merged title{suggest(old, merged)}")
        draft.add(TITLES, titles.version + 1, TitleUnmerged(old))

    desk.write(compose, key, ("unmergeTitle", title))


def _refused(message: str) -> Refused:
    return Refused.because("TITLE", message)
