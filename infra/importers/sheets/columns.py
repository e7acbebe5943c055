"""Finding a sheet's header row, and the columns that have a role."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from campaign_ledger.domain.contract import fold
from campaign_ledger.infra.importers.dates import looks_like_day
from campaign_ledger.infra.importers.options import Ambiguous, Options, Question
from campaign_ledger.infra.importers.plays import Unreadable
from campaign_ledger.infra.importers.sheets import headings
from campaign_ledger.infra.importers.sheets.cells import is_number, is_ordinal
from campaign_ledger.infra.importers.sheets.grid import Row
from campaign_ledger.infra.importers.words import listed, shown

_TITLE_ROWS = 30
_SAMPLE_ROWS = 200


class Columns:
    """A sheet split into what stands above its header, the header, and the rows below."""

    def __init__(self, rows: Sequence[Row], options: Options) -> None:
        self.named = dict(map(_role_and_heading, options.columns))
        self.wanted = {fold(name) for name in (*self.named.values(), *options.player_columns)}
        at = self._header_index(rows)
        self.above, self.header = rows[:at], rows[at]
        self.headings = self.header.cells
        repeated = list(map(fold, self.headings))
        self.rows = [
            row
            for row in rows[at + 1 :]
            if len(row.cells) != len(repeated) or list(map(fold, row.cells)) != repeated
        ]

    def _header_index(self, rows: Sequence[Row]) -> int:
        """The likeliest of the rows above the first play."""
        best: tuple[tuple[int, int], int] | None = None
        for index, row in enumerate(rows[:_TITLE_ROWS]):
            filled = [cell for cell in row.cells if cell]
            data = sum(is_number(cell) or looks_like_day(cell) for cell in filled)
            known = sum(
                bool(headings.role_of(cell) or headings.numbered(cell) or fold(cell) in self.wanted)
                for cell in filled
            )
            if best and best[0][0] and _gives_places(filled) and len(filled) <= best[0][1]:
                break
            if len(filled) > 1 and (not data or known > data):
                fit = (known, len(filled))
                if best is None or fit > best[0]:
                    best = fit, index
            elif best and data and len(filled) > 2:
                break
        if best is None:
            raise Unreadable(
                "this is not a BG Stats file, BoardGameGeek XML or a table with a header row; "
                "a table needs a first row such as `Date, Game, Players, Winner`"
            )
        return best[1]

    def find(self, heading: str, option: str) -> int:
        for column, found in enumerate(self.headings):
            if fold(heading) in (fold(found), fold(headings.person_in(found))):
                return column
        raise self.asking(option, f"there is no column {shown(heading)}; correct `--{option}`")

    def asking(self, option: str, text: str) -> Ambiguous:
        choices = tuple(dict.fromkeys(filter(None, self.headings)))
        text = f"{self.header.where}: {text} (the columns are {listed(choices)})"
        return Ambiguous(Question(option, text, choices))

    def values(self, column: int) -> list[str]:
        return [row.cells[column] for row in self.rows if row.at(column)]

    def mostly_numbers(self, column: int) -> bool:
        values = self.values(column)[:_SAMPLE_ROWS]
        return 2 * sum(map(is_number, values)) > len(values)

    @cached_property
    def roles(self) -> dict[str, int]:
        roles = {role: self.find(name, "column") for role, name in self.named.items() if name}
        ranked = sorted(
            (found[1], column, found[0])
            for column, heading in enumerate(self.headings)
            if (found := headings.ranked_role(heading)) and column not in roles.values()
        )
        for _, column, role in ranked:
            if role not in self.named and (fitting := self._as_its_cells_allow(role, column)):
                roles.setdefault(fitting, column)
        if "date" not in (*roles, *self.named) and (dated := self._dated_columns()):
            roles["date"] = dated[0]
        return roles

    def _as_its_cells_allow(self, role: str, column: int) -> str | None:
        """`Players` may be a count, `Game` a serial number, and `Place` the name of a pub."""
        if role == "game" and self.mostly_numbers(column):
            # Some games are called 1830 or 504, but the serial numbers of a log start low.
            return "play" if {"0", "1"} & set(self.values(column)) else role
        if role in ("player", "players") and self.mostly_numbers(column):
            return None
        if role == "place" and not any(cell[0].isdigit() for cell in self.values(column)):
            return None
        return role

    def _dated_columns(self) -> list[int]:
        sample = self.rows[:20]
        days = Counter(
            column
            for row in sample
            for column, cell in enumerate(row.cells)
            if looks_like_day(cell)
        )
        return sorted(column for column in days if 2 * days[column] > len(sample))


def _gives_places(cells: Sequence[str]) -> bool:
    """Below a header, `Azul, 1st, 2nd` is a play, though `Game, 1st, 2nd` is a header."""
    return any(map(is_ordinal, cells)) and not any(map(headings.role_of, cells))


def _role_and_heading(text: str) -> tuple[str, str]:
    role, equals, heading = text.partition("=")
    if not equals or fold(role) not in headings.ROLES:
        raise Unreadable(
            f"`--column` takes ROLE=HEADING, not {shown(text)}; "
            f"the roles are {', '.join(headings.ROLES)}"
        )
    return fold(role), heading.strip()
