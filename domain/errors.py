"""The one kind of failure that is shown to people as it is."""


class LedgerError(Exception):
    """A failure whose message is one plain sentence: the place, the cause and the fix."""
