"""Names and titles from outside, made fit for a record."""

import re
from collections.abc import Iterable, Mapping

from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.notation.characters import tidy
from campaign_ledger.domain.notation.names import is_guest

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_NOBODY = re.compile(r"anonymous( player)?|unknown|[?-]*")
_SUFFIX_ROOM = len(" (100000)")


def clean(text: str, longest: int = limits.TITLE_CHARACTERS) -> str:
    """One line of visible text with single spaces, cut to length."""
    return " ".join(tidy(_INVISIBLE.sub("", text)).split())[:longest].rstrip()


def shown(text: str) -> str:
    """A value from the file, for a message."""
    text = clean(text[:200])
    return f"`{text[:40]}…`" if len(text) > 40 else f"`{text}`"


def listed(texts: Iterable[str], most: int = 12) -> str:
    every = list(texts)
    return ", ".join(map(shown, every[:most])) + (", …" if len(every) > most else "")


def is_placeholder(name: str) -> bool:
    return is_guest(name) or _NOBODY.fullmatch(fold(name)) is not None


def name_key(name: str) -> str:
    """The key of a person who is known by name alone."""
    return f"name:{fold(name)}"


def player_name(text: str) -> str:
    name = clean(text, limits.NAME_CHARACTERS) or "Unnamed"
    return f"{name} (player)" if fold(name) == "table" or is_guest(name) else name


def told_apart(names: Mapping[str, str], longest: int) -> dict[str, str]:
    """The same names by key, where each later namesake becomes `Name (2)`, `Name (3)`…"""
    taken = {fold(name) for name in names.values()}
    bearers: dict[str, int] = {}
    distinct = {}
    for key, name in names.items():
        folded, unique = fold(name), name
        if folded in bearers:
            while fold(unique) in taken:
                bearers[folded] += 1
                unique = f"{name[: longest - _SUFFIX_ROOM].rstrip()} ({bearers[folded]})"
            taken.add(fold(unique))
        bearers.setdefault(folded, 1)
        distinct[key] = unique
    return distinct
