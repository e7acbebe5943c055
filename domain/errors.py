"""The one kind of failure that is shown to people as it is."""


class LedgerError(Exception):
    """A failure whose message is one plain sentence: the place, the cause and the fix."""


class Forbidden(LedgerError):
    """The caller is known, but may not do this."""


class Unavailable(LedgerError):
    """A passing failure: the same request may be sent again."""


class Unauthenticated(LedgerError):
    """The request carries no token that we know."""


class Throttled(LedgerError):
    """The caller asks too often."""


class TooLarge(LedgerError):
    """The request's body is past its limit."""
