"""A whole record: header lines, then one action a line."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from campaign_ledger.domain.contract import Action, fold
from campaign_ledger.domain.notation.actions import Scope, parse_clean_line, print_action
from campaign_ledger.domain.notation.characters import NotationError, clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE, Header, parse_header, print_header
from campaign_ledger.domain.referee import referee_for


class Line(NamedTuple):
    number: int
    action: Action


@dataclass(frozen=True)
class Script:
    """A record as it was typed: read, but not yet judged."""

    header: Header
    names: tuple[str, ...]
    """By seat: the header's players, then any newcomers."""
    lines: tuple[Line, ...]
    header_lines: Mapping[str, int]
    error: NotationError | None = None
    """Why reading stopped early. `lines` then holds what came before."""


def parse_record(text: str) -> Script:
    """Raises NotationError if the header is unreadable; a bad action is kept in `error`."""
    lines = clean_lines(text)
    heading = list(takewhile(lambda line: HEADER_LINE.fullmatch(line[1]), lines))
    try:
        header, names = parse_header(heading)
    except NotationError as error:
        raise _missing_colon(lines[len(heading) :]) or error from None
    scope = Scope(header.setup, names, referee_for(header.game))
    where = {fold(line.partition(":")[0]): number for number, line in heading}
    actions: list[Line] = []
    for number, line in lines[len(heading) :]:
        try:
            action, scope = parse_clean_line(number, line, scope)
        except NotationError as error:
            return Script(header, scope.names, tuple(actions), where, error)
        actions.append(Line(number, action))
    return Script(header, scope.names, tuple(actions), where)


def _missing_colon(body: Sequence[tuple[int, str]]) -> NotationError | None:
    """The likelier fault when the header ends at a line such as `players Ann, Ben`."""
    for number, line in body[:1]:
        word = fold(line).replace("=", " ").partition(" ")[0]
        if word in ("game", "players", "title", "date", "options"):
            return NotationError(f"a header needs a colon; write `{word}: …`", number)
    return None


def print_record(header: Header, names: Sequence[str], actions: Iterable[Action]) -> str:
    scope = Scope(header.setup, tuple(names), referee_for(header.game))
    body = [print_action(action, scope) for action in actions]
    return "\n".join([*print_header(header, names), *([""] if body else []), *body]) + "\n"
