"""Stored events as links of two chains: their own stream's, and the group's log."""

import hashlib

from msgspec import Struct

NO_HASH = bytes(32)


class Link(Struct, frozen=True):
    position: int
    stream: str
    version: int
    hash: bytes
    topic: str = ""
    payload: str | None = None
    """None where it is withheld: an unfinished dealt game leaves only its hashes in a bundle."""
    salt: bytes = b""
    previous: bytes | None = None
    """The hash of the stream's event before this one, if there is one."""
    log_hash: bytes | None = None

    def true_hash(self) -> bytes:
        """The same sum as `append_events` makes in SQL, worked out independently."""
        text = f"{self.stream}\n{self.version}\n{self.topic}\n{self.payload}"
        return hashlib.sha256((self.previous or NO_HASH) + self.salt + text.encode()).digest()


class KeptName(Struct, frozen=True):
    version: int
    name: str
    salt: bytes


def next_log_hash(log_hash: bytes, event_hash: bytes) -> bytes:
    return hashlib.sha256(log_hash + event_hash).digest()
