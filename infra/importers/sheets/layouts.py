"""The three ways in which sheets seat their players, and telling which one a sheet uses."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.infra.importers.options import Ambiguous, Options, Question
from campaign_ledger.infra.importers.sheets import headings
from campaign_ledger.infra.importers.sheets.cells import is_number, is_ordinal, names_in, tick
from campaign_ledger.infra.importers.sheets.columns import Columns
from campaign_ledger.infra.importers.sheets.grid import Row
from campaign_ledger.infra.importers.words import listed, shown

_NAME_AND_SCORE = re.compile(r"(.+?) ?(?:\((-?[0-9.]+)\)|[:=] ?(-?[0-9.]+))")
_NAME_THE_COLUMNS = (
    "name the columns that hold each player's score with `--player-columns Ann,Ben`, "
    "or a column of names with `--column player=HEADING` or `--column players=HEADING`"
)


class Entrant(NamedTuple):
    """One player's cells in a row, not yet read."""

    name: str
    score: str = ""
    place: str = ""
    team: str = ""
    won: bool = False


class Layout(ABC):
    description: str
    read: Collection[int] = ()
    """The columns that it reads, beyond those that have a role."""

    @abstractmethod
    def entrants(self, row: Row) -> Iterator[Entrant]:
        """Raises BadValue."""

    def strays(self, row: Row) -> Sequence[str]:
        """Cells among the players' columns that the layout does not read."""
        return ()


class Long(Layout):
    description = "a row for each player"

    def __init__(self, roles: dict[str, int]) -> None:
        self.columns = [roles.get(role) for role in ("player", "score", "place", "team")]

    def entrants(self, row: Row) -> Iterator[Entrant]:
        name, score, place, team = map(row.at, self.columns)
        if name or score or place:
            yield Entrant(name, score, place, team)


class NameColumn(NamedTuple):
    names: int
    scores: int | None = None
    place: int | None = None
    team: str = ""


class Named(Layout):
    """A row for each play, with names in cells: by place, by seat, or all in one list."""

    description = "a row for each play"

    def __init__(self, columns: Sequence[NameColumn]) -> None:
        self.columns = columns
        self.read = {
            n for column in columns for n in (column.names, column.scores) if n is not None
        }
        span = range(min(self.read, default=0), max(self.read, default=0))
        self.between = [n for n in span if n not in self.read]

    def entrants(self, row: Row) -> Iterator[Entrant]:
        for column in self.columns:
            names, score = names_in(row.at(column.names)), row.at(column.scores)
            scores = [score] * len(names)
            if len(names) > 1 and score and not (column.place or column.team):
                scores = re.split(r" ?[;/|] ?|, " if re.search("[;/|]|, ", score) else ",", score)
                if len(scores) != len(names):
                    raise BadValue(f"{shown(score)} is not one score for each of {listed(names)}")
            for name, score in zip(names, scores, strict=True):
                if both := _NAME_AND_SCORE.fullmatch(name):
                    name, score = both[1], both[2] or both[3]
                yield Entrant(name, score, str(column.place or ""), column.team)

    def strays(self, row: Row) -> Sequence[str]:
        return [cell for column in self.between if (cell := row.at(column))]


class ByPlayer(Layout):
    def __init__(self, people: dict[int, str], places: bool) -> None:
        self.people = self.read = people
        self.places = places
        self.description = f"a column for each of {listed(people.values(), most=30)}"

    def entrants(self, row: Row) -> Iterator[Entrant]:
        for column, name in self.people.items():
            if not (cell := row.at(column)):
                continue
            if _is_mark(cell):
                yield Entrant(name, won=bool(tick(cell)) and fold(cell) != "x")
            elif self.places or is_ordinal(cell):
                yield Entrant(name, place=cell)
            else:
                yield Entrant(name, cell)


def _is_mark(cell: str) -> bool:
    """A win, a loss, or an `x` for having played."""
    return fold(cell) in ("x", "w", "l", "win", "won", "loss", "lose", "lost")


def layout_of(sheet: Columns, options: Options) -> Layout:
    if options.player_columns:
        columns = [sheet.find(name, "player-columns") for name in options.player_columns]
        if all(_holds_results(sheet.values(column), 0.5) for column in columns):
            return _by_player(sheet, columns, options)
        return Named([NameColumn(column) for column in columns])
    roles = sheet.roles
    if "player" not in sheet.named and (numbered := _numbered_columns(sheet)):
        return Named(numbered)
    if "players" in roles and "player" not in sheet.named:
        return Named([NameColumn(roles["players"], roles.get("score"))])
    if "player" in roles:
        return Long(roles)
    if "winner" in roles and "loser" in roles:
        return Named([NameColumn(roles["winner"], None, 1), NameColumn(roles["loser"], None, 2)])
    others = [
        column
        for column, heading in enumerate(sheet.headings)
        if column not in roles.values() and headings.may_be_person(heading) and sheet.values(column)
    ]
    if people := _score_columns(sheet, others):
        return _by_player(sheet, people, options)
    if "game" in roles and not others and not {"score", "place"} & roles.keys():
        return Named([])
    raise sheet.asking("player-columns", f"no column is clearly the players'; {_NAME_THE_COLUMNS}")


def _numbered_columns(sheet: Columns) -> list[NameColumn]:
    found = {
        column: numbered
        for column, heading in enumerate(sheet.headings)
        if (numbered := headings.numbered(heading)) and not sheet.mostly_numbers(column)
    }
    places = {numbered.place for numbered in found.values()}
    if 2 in places and 1 not in places and "winner" in sheet.roles:
        found = dict(sorted({**found, sheet.roles["winner"]: headings.Numbered("1", 1)}.items()))
    labels = [headings.score_label(heading) for heading in sheet.headings]
    columns = []
    for column, end in zip(found, [*list(found)[1:], len(labels)], strict=False):
        label, place = found[column]
        beside = [n for n in range(column + 1, end) if labels[n] == ""]
        scores = labels.index(label) if label in labels else next(iter(beside), None)
        is_team = fold(sheet.headings[column]).startswith("team")
        columns.append(NameColumn(column, scores, place, label.upper() if is_team else ""))
    # A lone `Score` after the last name is the winner's or the table's, not the last player's.
    if len(columns) > 1 and all(column.scores is None for column in columns[:-1]):
        columns[-1] = columns[-1]._replace(scores=None)
    return columns if len(columns) > 1 else []


def _holds_results(cells: Sequence[str], share: float) -> bool:
    results = sum(is_number(cell) or is_ordinal(cell) or _is_mark(cell) for cell in cells)
    return results >= share * len(cells)


def _score_columns(sheet: Columns, candidates: Sequence[int]) -> list[int]:
    people = []
    for column in candidates:
        values = sheet.values(column)
        counts_rows = len(values) > 3 and values == [str(n + 1) for n in range(len(values))]
        if _holds_results(values, 0.5) and not counts_rows:
            people.append(column)
        elif counts_rows or any(map(is_number, values)):
            doubt = f"{shown(sheet.headings[column])} may or may not be a player"
            raise sheet.asking("player-columns", f"{doubt}; {_NAME_THE_COLUMNS}")
    # One column of numbers beside columns of text is more likely a score than a person.
    return people if len(people) > 1 else []


def _by_player(sheet: Columns, columns: Sequence[int], options: Options) -> ByPlayer:
    rows = [cells for row in sheet.rows if (cells := list(filter(None, map(row.at, columns))))]
    if options.scoring is None and len(rows) > 1 and all(map(_could_be_places, rows)):
        text = (
            f"{sheet.rows[0].where}: the players' numbers may be places or scores; "
            "say which with `--scoring places`, `--scoring highest` or `--scoring lowest`"
        )
        raise Ambiguous(Question("scoring", text, ("places", "highest", "lowest")))
    people = {column: headings.person_in(sheet.headings[column]) for column in columns}
    return ByPlayer(people, places=options.scoring == "places")


def _could_be_places(cells: Sequence[str]) -> bool:
    return "1" in cells and set(cells) <= {str(n + 1) for n in range(len(cells))}
