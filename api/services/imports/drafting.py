"""What each play of one file becomes: a new record, a correction, or nothing."""

from collections.abc import Iterator
from dataclasses import replace as copy_with
from uuid import uuid4

from msgspec.structs import replace

from campaign_ledger.api.services.imports.batches import SHEET, Batch, Incoming
from campaign_ledger.api.services.imports.casting import Cast
from campaign_ledger.api.services.imports.doubles import Seen
from campaign_ledger.api.services.imports.matching import Likeness, Matching, likeness_of
from campaign_ledger.api.services.imports.prospect import Prospect
from campaign_ledger.api.services.imports.report import FileReport, Note
from campaign_ledger.api.services.recording import draft_record
from campaign_ledger.api.services.source_corrections import correct_from_source, strike_from_source
from campaign_ledger.domain.checking import Report, check_script
from campaign_ledger.domain.contract import count, fold
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.notation.names import is_guest
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.projections.views.imports import Imported


class FileImport:
    def __init__(self, into: Prospect, batch: Batch) -> None:
        self.into, self.batch, self.known = into, batch, into.known
        self.cast = Cast(batch, into.company, into.overrides)
        self.likenesses = [likeness_of(play, self.cast.who(play)) for play in batch.plays]
        self.matching = Matching(self.likenesses, into.known)
        self.accounted_for = {*self.matching.same.values(), *self.matching.elsewhere.values()}
        self.sheet = self.matching.sheet or f"{SHEET}{uuid4()}"
        self.seen: list[Seen] = []
        self.report = FileReport(
            batch.name,
            batch.description,
            unreadable=list(batch.unreadable),
            remarks=list(batch.remarks),
        )

    def run(self) -> FileReport:
        matching, report = self.matching, self.report
        for index, play in enumerate(self.batch.plays):
            if index in matching.same:
                self._update(play, self.likenesses[index], self.known.records[matching.same[index]])
            elif index in matching.elsewhere:
                report.unchanged += 1
            else:
                self._add(play)
            self.into.advance()
        for source, when in self.batch.deleted.items():
            if record := self.known.by_id.get(source):
                self._delete(self.known.records[record], when)
        if matching.elsewhere:
            plays = count(len(matching.elsewhere), "play")
            report.remarks.append(Note("", f"{plays} known from another source, and left alone"))
        for gone in map(self.known.records.__getitem__, matching.missing):
            text = f"{_label(gone.game, gone.date)} is no longer in the sheet; its record stays"
            report.remarks.append(Note("", text, gone.record))
        self.into.doubles.add(self.seen)
        self.cast.remember_choices()
        report.players = self.cast.report()
        return report

    def _judged(self, play: Incoming) -> Report:
        names = self.cast.names(play)
        if len(set(map(fold, names))) < len(names):
            twice = next(name for n, name in enumerate(names) if fold(name) in map(fold, names[:n]))
            raise LedgerError(
                f"{self.batch.name}: {play.where or 'players'}: two of the players are {twice} "
                'here; tell them apart with `--player "NAME IN FILE=ANOTHER NAME"`.'
            )
        return check_script(copy_with(play.script, names=names))

    def _seat_newcomers(self, report: Report) -> None:
        for name in report.script.names if report.script else ():
            self.into.company.add(name)

    def _add(self, play: Incoming) -> None:
        judged = self._judged(play)
        seen = list(self._sittings(play, judged))
        found = (self.into.doubles.take(sitting, self.accounted_for) for sitting in seen)
        if double := next(filter(None, found), None):
            is_skipped = self.into.choices.skip_doubles
            text = f"{_label(double.game, double.date)} is already recorded with these players"
            text += "; left out" if is_skipped else ""
            self.report.doubles.append(Note(play.where, text, double.record))
            if is_skipped:
                self.report.unchanged += 1
                return
        self._seat_newcomers(judged)
        source = replace(play.source, id=self.sheet) if play.source.id == SHEET else play.source
        record = draft_record(self.into.draft, judged, source)
        self.seen += [sitting._replace(record=record) for sitting in seen]
        self.report.added += 1

    def _sittings(self, play: Incoming, judged: Report) -> Iterator[Seen]:
        assert judged.script is not None and judged.table is not None
        header = judged.script.header
        names = ["" if is_guest(name) else fold(name) for name in judged.script.names]
        for sitting in referee_for(header.game).plays(judged.table):
            if date := sitting.date or header.date:
                yield Seen(
                    "",
                    date,
                    self.into.titles.game(sitting.game or play.game),
                    frozenset(names[placing.seat] for placing in sitting.placings) - {""},
                    frozenset(names[placing.seat] for placing in sitting.placings if placing.won),
                )

    def _update(self, play: Incoming, likeness: Likeness, known: Imported) -> None:
        label = _label(play.game, play.script.header.date)
        if not _supersedes(likeness, self.known.likeness(known), known.deleted):
            self.report.unchanged += 1
        elif known.touched:
            self.report.unchanged += 1
            text = f"{label} differs at the source, but was changed here; it stays as it is"
            self.report.kept.append(Note(play.where, text, known.record))
        else:
            judged = self._judged(play)
            self._seat_newcomers(judged)
            source = replace(play.source, id=known.source.id)
            correct_from_source(self.into.draft, self.into.record(known.record), judged, source)
            self.report.updated += 1
            self.report.corrections.append(Note(play.where, f"{label} has changed", known.record))

    def _delete(self, known: Imported, when: str) -> None:
        if known.deleted or (when and when < known.source.changed):
            return
        text = f"{_label(known.game, known.date)} was deleted at the source"
        if known.touched:
            text += ", but was changed here; it stays as it is"
            self.report.kept.append(Note("", text, known.record))
            return
        # The time of the deletion is kept, so that an older backup cannot bring the play back.
        source = replace(known.source, changed=when or known.source.changed)
        strike_from_source(self.into.draft, replace(self.into.record(known.record), source=source))
        self.report.updated += 1
        self.report.corrections.append(Note("", text, known.record))


def _label(game: str, date: str | None) -> str:
    return f"{game} of {date}" if date else game


def _supersedes(new: Likeness, old: Likeness, deleted: bool) -> bool:
    """Whether the file says something else of a play, and is not an older backup."""
    if deleted:
        return new.source.changed > old.source.changed
    if new.source.changed and new.source.changed < old.source.changed:
        return False
    same_seats = new.content() == old.content() if new.source.results else new.who == old.who
    return new.source.digest != old.source.digest or not same_seats
