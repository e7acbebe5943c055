"""The expected answer to a write that cannot be taken. Nothing was stored."""

from collections.abc import Sequence

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.wording import Notice


class Refused(LedgerError):
    def __init__(self, message: str, findings: Sequence[Notice] = ()) -> None:
        super().__init__(message)
        self.findings = findings

    @classmethod
    def because(cls, rule: str, message: str) -> "Refused":
        """For a ground that is no game's rule, such as `STALE`. Programs can tell it by its id."""
        return cls(message, [Notice(rule, message)])

    @classmethod
    def over(cls, findings: Sequence[Notice]) -> "Refused":
        first, more = findings[0], len(findings) - 1
        place = f"Line {first.line}: " if first.line else ""
        return cls(place + first.message + (f" (and {more} more)" if more else ""), findings)
