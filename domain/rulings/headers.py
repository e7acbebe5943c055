"""Correcting a header."""

from collections.abc import Sequence

from campaign_ledger.domain.contract import SetupRefused, fold
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.notation import Header, NotationError, parse_header, print_header
from campaign_ledger.domain.notation.characters import clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.wording import SYNTAX, notice


def _bad(cause: str, rule: str = "EDIT") -> Refused:
    return Refused.because(rule, f"SET_HEADER: {cause}")


def header_line(text: str) -> tuple[str, str]:
    """The key, and the clean line."""
    lines = clean_lines(text)
    if len(lines) != 1 or not (match := HEADER_LINE.fullmatch(lines[0][1])):
        raise NotationError("give one header line, such as `date: 2026-03-05`")
    return fold(match[1]), match[0]


def edited_header(
    reading: Reading, header: Header, names: Sequence[str], edits: Sequence[Edit]
) -> tuple[Header, tuple[str, ...]]:
    """The header and its players' names after the edits. A line with no value removes its key."""
    players = tuple(names[: header.setup.seats])
    typed: dict[str, str] = {}
    try:
        for key, line in (header_line(e.line or "") for e in edits if e.kind == "set-header"):
            if key in typed:
                raise _bad(f"`{key}` is set twice; keep one.")
            typed[key] = line
        if not typed:
            return header, players
        if "game" in typed and fold(typed["game"].partition(":")[2]) != header.game:
            raise _bad("a record cannot change its game; strike it, and open another.")
        lines = dict(map(header_line, print_header(header, names))) | typed
        edited, listed = parse_header(enumerate(lines.values(), 1))
    except NotationError as error:
        raise _bad(error.cause, SYNTAX) from None
    if edited.setup != header.setup:
        _check_setup(reading, header, edited, listed)
    return edited, _known(reading, listed) if "players" in typed else players


def _check_setup(reading: Reading, old: Header, new: Header, names: Sequence[str]) -> None:
    ruleset = reading.referee.ruleset
    for name in (s.name for s in ruleset.settings if s.secret and reading.record.deal):
        if old.setup.settings.get(name) != new.setup.settings.get(name):
            raise _bad(f"the service dealt `{name}` and is bound to it; leave it as it is.")
    try:
        ruleset.check_setup(new.setup)
    except SetupRefused as refused:
        raise Refused.over([notice(refused.finding, reading.referee, names)]) from None


def _known(reading: Reading, listed: Sequence[str]) -> tuple[str, ...]:
    """Each name as the ledger spells it, so that a player is recognised in a new list."""
    seated = {fold(name): name for name in reading.names}
    names: list[str] = []
    for typed in listed:
        person = reading.roster.find(typed)
        name = seated.get(fold(typed)) or (person.name if person else typed)
        if name in names:
            cause = f"`{typed}` is {name}, who already has a seat; list each player once."
            raise _bad(cause, "PLAYERS")
        names.append(name)
    return tuple(names)
