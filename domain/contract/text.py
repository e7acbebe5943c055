"""Comparing, quoting and splitting what people type."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

QUOTED = r'"(?:[^"\\]|\\.)*"'
_BARE = re.compile(r'[^\s"#=,]+')
_LIST_ITEM = re.compile(rf"\s*({QUOTED}(?=\s*(?:,|$))|[^,]*)\s*(?:,|$)")


class BadValue(Exception):
    """Text that cannot be read. The message gives the cause and the fix; the caller, the place."""


def fold(text: str) -> str:
    """The form in which words and names are compared: case and spacing never matter."""
    if text.isascii():
        return " ".join(text.lower().split())
    return " ".join(unicodedata.normalize("NFKC", text.casefold()).casefold().split())


def quote(text: str, *, always: bool = False) -> str:
    """Write text so that it reads back as one argument."""
    if not always and _BARE.fullmatch(text):
        return text
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def unquote(text: str) -> str:
    """Text without its quotes, if it is quoted as a whole."""
    if text.startswith('"') and re.fullmatch(QUOTED, text):
        return re.sub(r'\\(["\\])', r"\1", text[1:-1])
    return text


def split_list(text: str) -> list[str]:
    """The items between commas, unquoted; empty ones are dropped."""
    items = (unquote(item.strip()).strip() for item in _LIST_ITEM.findall(text))
    return [item for item in items if item]


def suggest(typed: str, known: Iterable[str]) -> str:
    """The end of an error sentence: the nearest known word, or else what there is to choose."""
    by_fold = {fold(word): word for word in known}
    family = {key: word for key, word in by_fold.items() if key.startswith(f"{fold(typed)}-")}
    if len(family) > 1:  # `MS-VICTORY` is no nearer to one of its rules than to the others.
        by_fold = family
    elif near := difflib.get_close_matches(fold(typed), by_fold, n=1):
        return f"; did you mean `{by_fold[near[0]]}`?"
    if not by_fold:
        return "; there are none"
    shown = [f"`{word}`" for word in by_fold.values()]
    return f"; use one of {', '.join(shown[:24])}{', …' if len(shown) > 24 else ''}"
