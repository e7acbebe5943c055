"""Checkpoints, and verifying a database or a bundle."""

from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from msgspec.structs import replace

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events.players import ROSTER
from campaign_ledger.domain.proof.kept import Checkpoint, Kept
from campaign_ledger.domain.proof.links import Link
from campaign_ledger.domain.proof.verification import Problem, Verification, Walk
from campaign_ledger.infra.database import Database
from campaign_ledger.infra.proof.bundle import BundleReader, DamagedBundle
from campaign_ledger.infra.proof.signing import sign, signing_key
from campaign_ledger.infra.proof.stored import StoredLog, snapshot
from campaign_ledger.projections.projector import position_seen


def checkpoint(desk: Desk) -> Checkpoint:
    head = desk.ledger.database.run(lambda connection: StoredLog(connection, desk.group).head())
    return sign(signing_key(desk.ledger.data_dir), desk.group, *head)


def verify_groups(
    database: Database, groups: Iterable[str], kept: Sequence[Kept] = ()
) -> Verification:
    verification = Verification(kept)
    for group in groups:
        # Before the snapshot, so that honest projections cannot be ahead of it.
        seen = position_seen(database, group)
        with snapshot(database) as connection:
            log, walk = StoredLog(connection, group), Walk(verification, group)
            for link in log.links():
                walk.follow(link)
            head = log.head()
            walk.end_at(*head)
            walk.check_names(log.names())
        if seen > head[0]:
            walk.report(f"The log ends at event {head[0]}, but the projections have seen {seen}.")
    return verification.conclude()


def verify_record(desk: Desk, record: str, kept: Sequence[Kept] = ()) -> Verification:
    """One record's chain, and the names of the group's players."""
    if any(isinstance(each, Checkpoint) for each in kept):
        raise LedgerError("A checkpoint covers the whole group; leave out `record` to check it.")
    verification = Verification(kept)
    with snapshot(desk.ledger.database) as connection:
        log, walk = StoredLog(connection, desk.group), Walk(verification, desk.group)
        for link in (*log.stream(ROSTER), *log.stream(record)):
            walk.check(link)
        walk.check_names(log.names())
    return verification.conclude()


def walk_bundle(bundle: BundleReader, verification: Verification) -> Iterator[Link]:
    """Check a bundle while reading it. Each link is given with its running hash."""
    walk = Walk(verification, bundle.opening.group)
    for link in bundle.links():
        walk.follow(link)
        yield replace(link, log_hash=walk.log_hash)
    signed = bundle.checkpoint
    if not signed.is_signed() or signed.group != bundle.opening.group:
        walk.report("The bundle's checkpoint has a false signature.")
    walk.end_at(signed.position, bytes.fromhex(signed.hash))
    walk.check_names(bundle.names)


def verify_bundle(file: BinaryIO, kept: Sequence[Kept] = ()) -> tuple[Verification, str | None]:
    """The findings, and the public key that signed the bundle."""
    verification = Verification(kept)
    try:
        bundle = BundleReader(file)
        for _ in walk_bundle(bundle, verification):
            pass
    except DamagedBundle as error:
        verification.report(Problem(str(error)))
        return verification, None
    return verification.conclude(), bundle.checkpoint.key
