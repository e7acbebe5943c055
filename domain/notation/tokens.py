"""Cutting a line into words, quoted texts and `key=value` pairs."""

import re
from typing import NamedTuple

from campaign_ledger.domain.contract import BadValue
from campaign_ledger.domain.contract.text import QUOTED

_BEFORE_COMMENT = re.compile(rf'(?:{QUOTED}|[^#"])*')
# A word runs on past a comma and the spaces after it, so `0, 2` is one argument.
_WORD = rf'(?:{QUOTED}|\s*,\s*(?![\w-]+\s*=|\s)|[^\s"])+'
_TOKEN = re.compile(rf"(?:([^\W\d][\w-]*)\s*=\s*)?({_WORD})")


class Token(NamedTuple):
    key: str | None
    raw: str
    """The value as typed, quotes and all."""
    start: int
    end: int


def without_comment(line: str) -> str:
    found = _BEFORE_COMMENT.match(line)
    end = found.end() if found else 0
    if line[end : end + 1] == '"':
        raise BadValue('a quote is opened but not closed; add the closing "')
    return line[:end].rstrip()


def tokenize(line: str) -> list[Token]:
    """The tokens of a line that has no comment."""
    return [Token(found[1], found[2], *found.span()) for found in _TOKEN.finditer(line)]
