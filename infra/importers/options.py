"""What a person may have to say about a spreadsheet, and the questions that ask for it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from msgspec import Struct

from campaign_ledger.infra.importers.plays import Unreadable

DateOrder = Literal["day-first", "month-first"]
Scoring = Literal["highest", "lowest", "places"]
DecimalMark = Literal["point", "comma"]


class Options(Struct, frozen=True):
    game: str | None = None
    """The game of every row that names none."""
    dates: DateOrder | None = None
    scoring: Scoring | None = None
    decimal_mark: DecimalMark | None = None
    player_columns: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    """Each as `role=Header`."""
    sheet: str | None = None


class Question(NamedTuple):
    option: str
    """The command-line option that answers it, without its dashes."""
    text: str
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text


class Ambiguous(Unreadable):
    """A file with more than one reading. Each question names the option that settles it."""

    def __init__(self, *questions: Question) -> None:
        super().__init__("\n".join(map(str, questions)))
        self.questions: Sequence[Question] = questions
