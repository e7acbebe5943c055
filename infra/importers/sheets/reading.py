"""From the rows of a sheet to plays."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.collecting import Collector
from campaign_ledger.infra.importers.dates import date_order, looks_like_day, read_sheet_day
from campaign_ledger.infra.importers.options import Ambiguous, Options, Question
from campaign_ledger.infra.importers.plays import Log, LoggedPlay, Seat, Unreadable, exported_ids
from campaign_ledger.infra.importers.sheets import cells
from campaign_ledger.infra.importers.sheets.columns import Columns
from campaign_ledger.infra.importers.sheets.grid import Row
from campaign_ledger.infra.importers.sheets.grouping import is_uuid, plays_among
from campaign_ledger.infra.importers.sheets.layouts import (
    ByPlayer,
    Entrant,
    Layout,
    Long,
    Named,
    layout_of,
)
from campaign_ledger.infra.importers.sheets.turning import upright
from campaign_ledger.infra.importers.sheets.winners import is_tables_result, with_winners
from campaign_ledger.infra.importers.words import clean, is_placeholder, listed, name_key, shown

T = TypeVar("T")
_SUMMARY = re.compile(r"(grand |sub ?)?totals?:?|sum|summe|average|avg|mean|wins")


def read_rows(rows: Sequence[Row], options: Options) -> Log:
    sheet = Columns(upright(rows), options)
    if not sheet.rows:
        raise Unreadable(f"{sheet.header.where}: no plays follow the header; add a row for each")
    return _Reader(sheet, options).log()


class _Reader:
    def __init__(self, sheet: Columns, options: Options) -> None:
        self.options, self.roles, self.found = options, sheet.roles, Collector()
        self.width = len(sheet.headings)
        self.questions: list[Question] = []
        self.taken_for_co_op: list[str] = []
        self.rows = sheet.rows = [row for row in sheet.rows if not self._is_aside(row)]
        for row in sheet.above:
            self.found.remark(row.where, "left out, as it stands above the header")
        if "game" not in self.roles and not options.game:
            fix = "give its name with `--game NAME`, or its column with `--column game=HEADING`"
            self.questions.append(Question("game", f"the sheet names no game; {fix}"))
        if "date" not in self.roles:
            self.found.remark("", "no column holds dates; `--column date=HEADING` names one")
        days = ((row.where, self._cell(row, "date")) for row in self.rows)
        self.order = options.dates or self._asking(lambda: date_order(days), "day-first")
        nobody: Layout = Named([])
        self.layout = self._asking(lambda: layout_of(sheet, options), nobody)
        self.mark = options.decimal_mark or self._asking(
            lambda: cells.decimal_mark(self._score_cells()), "point"
        )
        if self.questions:
            raise Ambiguous(*self.questions)
        read = {*self.roles.values(), *self.layout.read}
        unread = [name for n, name in enumerate(sheet.headings) if name and n not in read]
        if unread:
            self.found.remark("", f"columns that are not read: {listed(dict.fromkeys(unread), 40)}")

    def _asking(self, settle: Callable[[], T], meanwhile: T) -> T:
        """Goes on past a doubt, so that one run asks every question."""
        try:
            return settle()
        except Ambiguous as doubt:
            self.questions += doubt.questions
            return meanwhile

    def _cell(self, row: Row, role: str) -> str:
        return row.at(self.roles.get(role))

    def _is_aside(self, row: Row) -> bool:
        """Totals, and lines of prose between or below the plays."""
        filled = [cell for cell in row.cells if cell]
        if looks_like_day(self._cell(row, "date")):
            return False
        is_total = _SUMMARY.fullmatch(fold(filled[0])) is not None
        is_name = filled[0] in (self._cell(row, "player"), self._cell(row, "game"))
        is_prose = len(filled) == 1 and not is_name and not cells.is_number(filled[0])
        if is_total or is_prose:
            self.found.remark(row.where, f"left out, as {shown(filled[0])} is not a play")
        return is_total or is_prose

    def _score_cells(self) -> Iterator[tuple[str, str]]:
        for row in self.rows:
            with suppress(BadValue):
                yield from ((row.where, entrant.score) for entrant in self.layout.entrants(row))

    def log(self) -> Log:
        is_long = isinstance(self.layout, Long)
        plays = plays_among(self.rows, self.roles) if is_long else [[row] for row in self.rows]
        limits.hold(len(plays), limits.PLAYS, "plays")
        for rows in plays:
            self._read(rows)
        if self.taken_for_co_op:
            self.found.remark(
                self.taken_for_co_op[0],
                "read as co-op, like every play that the whole table won or lost "
                f"({len(self.taken_for_co_op):,} in all); a column `Co-op` can say otherwise",
            )
        alone = [rows for rows in plays if len(rows) == 1 and not self._cell(rows[0], "play")]
        if is_long and 2 * len(alone) < len(plays):
            for (row,) in alone:
                self.found.remark(row.where, "read as a play of its own; check its date and game")
        for row in self.rows:
            for cell in self.layout.strays(row):
                if name_key(cell) in self.found.people:
                    self.found.remark(
                        row.where, f"{shown(cell)} is in no player's column: left out"
                    )
        return self.found.log("sheet", f"a spreadsheet with {self.layout.description}")

    def _read(self, rows: Sequence[Row]) -> None:
        first, faults = rows[0], len(self.found.skipped)
        seated: list[tuple[Row, Seat]] = []
        for row in rows:
            with self.found.reading(row.where):
                seated += [(row, self._seat(row, found)) for found in self.layout.entrants(row)]
        if len(self.found.skipped) > faults:
            return
        if not seated and not self._cell(first, "game") and not self._cell(first, "winner"):
            self.found.remark(first.where, "left out, as it has neither a game nor players")
            return
        with self.found.reading(first.where):
            self.found.add(self._play(first, seated))

    def _person(self, name: str) -> str | None:
        name = clean(name)
        return None if is_placeholder(name) else self.found.person(name_key(name), name)

    def _seat(self, row: Row, entrant: Entrant) -> Seat:
        if isinstance(self.layout, ByPlayer) and any(map(cells.is_number, row.cells[self.width :])):
            raise BadValue("a number stands beyond the last heading; give its column a name")
        score = cells.read_number(entrant.score, self.mark)
        if score.value is None and score.written:
            fault = f"the score {shown(score.written)} is not a number"
            if not (entrant.place or "winner" in self.roles):
                raise BadValue(f"{fault}; correct it or leave it blank")
            self.found.remark(row.where, f"{fault}, and is kept as a note")
        started = self._cell(row, "started")
        return Seat(
            self._person(entrant.name),
            *score,
            place=cells.read_place(entrant.place),
            team=clean(entrant.team, 60) or None,
            won=entrant.won,
            started=bool(started) and (fold(started) == fold(entrant.name) or self._ticks(started)),
        )

    def _ticks(self, cell: str) -> bool:
        return isinstance(self.layout, Long) and bool(cells.tick(cell))

    def _seems_co_op(self, first: Row, seated: Sequence[tuple[Row, Seat]]) -> bool:
        """Several players with no results of their own, who all win or all lose."""
        if isinstance(self.layout, Long) or "co-op" in self.roles or len(seated) < 2:
            return False
        apart = any(s.score is not None or s.place or s.team or s.won for _, s in seated)
        return not apart and is_tables_result(self._cell(first, "winner"))

    def _play(self, first: Row, seated: Sequence[tuple[Row, Seat]]) -> LoggedPlay:
        mode, id = fold(self._cell(first, "co-op")), fold(self._cell(first, "play"))
        lowest = cells.tick(self._cell(first, "lowest-wins"))
        co_op = bool(cells.tick(mode)) or mode in ("co-op", "coop", "cooperative")
        if self._seems_co_op(first, seated):
            co_op = True
            self.taken_for_co_op.append(first.where)
        play = LoggedPlay(
            clean(self._cell(first, "game") or self.options.game or ""),
            read_sheet_day(self._cell(first, "date"), self.order),
            tuple(seat for _, seat in seated),
            "best",
            *(exported_ids(id) if is_uuid(id) and isinstance(self.layout, Long) else ("", ())),
            where=first.where,
            co_op=co_op,
            lowest_wins=self.options.scoring == "lowest" if lowest is None else lowest,
            ignored=bool(cells.tick(self._cell(first, "ignored"))),
            abandoned=fold(self._cell(first, "status")) in ("abandoned", "incomplete"),
        )
        self.found.check_room(play.seats)
        said = [self._cell(row, "winner") for row, _ in seated] or [self._cell(first, "winner")]
        return with_winners(play, said, self._person, may_seat=isinstance(self.layout, Named))
