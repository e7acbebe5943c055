"""The group's roster. A name is never in the log, only its salted hash, so it can be erased."""

import hashlib

from campaign_ledger.domain.events.envelope import Body

# The same in every group, so that a log keeps its hashes when it moves to another installation.
ROSTER = "00000000-0000-0000-0000-000000000001"


def name_hash(name: str, salt: bytes) -> str:
    return hashlib.sha256(salt + name.encode()).hexdigest()


class PlayerAdded(Body, frozen=True):
    TOPIC = "player-added.v1"
    player: str
    name_hash: str


class PlayerRenamed(Body, frozen=True):
    TOPIC = "player-renamed.v1"
    player: str
    name_hash: str


class PlayersMerged(Body, frozen=True):
    TOPIC = "players-merged.v1"
    player: str
    into: str


class PlayerUnmerged(Body, frozen=True):
    TOPIC = "player-unmerged.v1"
    player: str


class NameErased(Body, frozen=True):
    """Every name that the player had until now is deleted."""

    TOPIC = "name-erased.v1"
    player: str
