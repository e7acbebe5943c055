"""The one kind of failure that is shown to people as it is."""


class LedgerError(Exception):
    """A failure whose message is one plain sentence: the place, the cause and the fix."""


class Forbidden(LedgerError):
    """The caller is known, but may not do this."""


class Unavailable(LedgerError):
    """A passing failure: the same request may be sent again."""
