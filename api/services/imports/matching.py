"""Which of a file's plays the group already has."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from campaign_ledger.api.services.imports.batches import RECORD, SHEET, Incoming
from campaign_ledger.api.services.imports.casting import Company
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.events.records import Source
from campaign_ledger.infra.exporters.results import record_part
from campaign_ledger.projections.views.imports import Imported


class Likeness(NamedTuple):
    """What is compared of a play, whether it is in the file or in the group."""

    source: Source
    game: str
    date: str | None
    who: tuple[str, ...]

    def content(self) -> Hashable:
        if self.source.id == RECORD:
            return self.source.digest, self.who
        seats = tuple(sorted(zip(self.who, self.source.results, strict=True)))
        return self.game, self.date, seats

    def all_but_the_results(self) -> Hashable:
        return self.game, self.date, tuple(sorted(self.who))

    def all_but_the_names(self) -> Hashable:
        return self.game, self.date, tuple(sorted(self.source.results))

    def all_but_the_game(self) -> Hashable:
        return self.date, tuple(sorted(zip(self.who, self.source.results, strict=True)))


def likeness_of(play: Incoming, who: Sequence[str]) -> Likeness:
    return Likeness(play.source, fold(play.game), play.script.header.date, tuple(who))


def _has_no_id(source: Source) -> bool:
    return source.id == RECORD or source.id.startswith(SHEET)


class Known:
    """The group's imported records, indexed in every way that a play can be recognised."""

    def __init__(self, company: Company, imported: Iterable[Imported], records: Iterable[str]):
        self.company = company
        self.records: dict[str, Imported] = {}
        self.by_id: dict[str, str] = {}
        self.by_alias: dict[str, str] = {}
        self.by_content: dict[Hashable, dict[str, None]] = defaultdict(dict)
        self.by_sheet: dict[str, dict[str, None]] = defaultdict(dict)
        self.exported = {record_part(record): record for record in records}
        # A touched record may still have the players that an import has since corrected.
        for each in sorted(imported, key=lambda each: not each.touched):
            self.put(each)

    def put(self, imported: Imported) -> None:
        record, source = imported.record, imported.source
        if _has_no_id(source):
            if before := self.records.get(record):
                del self.by_content[self.likeness(before).content()][record]
            self.by_content[self.likeness(imported).content()][record] = None
            self.by_sheet[source.id][record] = None
        else:
            self.by_id[source.id] = record
        self.by_alias.update(dict.fromkeys(source.aliases, record))
        self.records[record] = imported
        self.company.link(imported)

    def likeness(self, imported: Imported) -> Likeness:
        who = tuple(map(self.company.who, imported.seats))
        return Likeness(imported.source, fold(imported.game), imported.date, who)


class Matching:
    def __init__(self, plays: Sequence[Likeness], known: Known) -> None:
        self.plays, self.known = plays, known
        self.same: dict[int, str] = {}
        """Records that came from this very source, by the play's index. It may correct them."""
        self.elsewhere: dict[int, str] = {}
        """Records of the same play that were made here, or came from another program."""
        self.sheet: str | None = None
        """The id of an earlier import of which this file is a later version."""
        self.missing: list[str] = []
        """That import's records which this file no longer has."""
        for index, play in enumerate(plays):
            if record := known.by_id.get(play.source.id):
                self.same[index] = record
        self._match_other_sources()
        self._match_content()
        self._match_edited_rows()

    def _unmatched(self) -> list[tuple[int, Likeness]]:
        plays = enumerate(self.plays)
        return [(n, play) for n, play in plays if n not in self.same and n not in self.elsewhere]

    def _match_other_sources(self) -> None:
        known, claimed = self.known, set(self.same.values())
        for index, play in self._unmatched():
            source = play.source
            if made_here := known.exported.get(record_part(source.id.partition(":")[2])):
                self.elsewhere[index] = made_here
                continue
            # Never alias to alias: BG Stats makes several plays of one with a quantity.
            others = (known.by_alias.get(source.id), *map(known.by_id.get, source.aliases))
            if record := next((other for other in others if other and other not in claimed), None):
                self.elsewhere[index] = record
                claimed.add(record)

    def _match_content(self) -> None:
        """The nth of some identical rows is the nth of the records like it."""
        known, plays = self.known, [p for _, p in self._unmatched() if _has_no_id(p.source)]
        contents = dict.fromkeys(play.content() for play in plays)
        alike = [record for content in contents for record in known.by_content.get(content, ())]
        alike = self._pair(alike, lambda play: (play.content(), play.source.digest))
        self._pair(alike, Likeness.content)

    def _match_edited_rows(self) -> None:
        """In a later version of a sheet, a row that went and a row that came may be one play."""
        known, matched = self.known, set(self.same.values())
        sheets = Counter(known.records[record].source.id for record in matched)
        for sheet, shared in sheets.most_common(1):
            if sheet.startswith(SHEET) and 2 * shared >= len(known.by_sheet[sheet]):
                self.sheet = sheet
                self.missing = [r for r in known.by_sheet[sheet] if r not in matched]
        self.missing = self._pair(self.missing, Likeness.all_but_the_results)
        self.missing = self._pair(self.missing, Likeness.all_but_the_names)
        self.missing = self._pair(self.missing, Likeness.all_but_the_game)

    def _pair(self, records: list[str], key: Callable[[Likeness], Hashable]) -> list[str]:
        """Match records one to one with plays that have no id. Returns the records left over."""
        waiting: dict[Hashable, list[str]] = defaultdict(list)
        for record in reversed(records):
            waiting[key(self.known.likeness(self.known.records[record]))].append(record)
        for index, play in self._unmatched() if waiting else ():
            if _has_no_id(play.source) and (alike := waiting.get(key(play))):
                self.same[index] = alike.pop()
        return [record for alike in waiting.values() for record in reversed(alike)]
