"""What may be a player's name."""

import re
from collections.abc import Iterable

from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import BadValue, fold
from campaign_ledger.domain.notation.characters import tidy

_GUEST = re.compile(r"guest( [0-9]{1,3})?")


def is_guest(name: str) -> bool:
    """`Guest`, `Guest 2`: a seat that belongs to nobody in the group."""
    return _GUEST.fullmatch(fold(name)) is not None


def clean_name(text: str, reserved: Iterable[str] = ()) -> str:
    """The name as it is kept. Raises BadValue."""
    name = " ".join(tidy(text).split())
    if not name:
        raise BadValue("a name cannot be empty")
    if len(name) > limits.NAME_CHARACTERS:
        raise BadValue(f"`{name[:20]}…` is too long for a name; {limits.NAME_CHARACTERS} at most")
    if fold(name) in ("table", *reserved):
        raise BadValue(f"`{name}` has a meaning of its own in a record; choose another name")
    return name
