"""Taking a whole group out as a bundle, and bringing one in."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import BinaryIO, NamedTuple

import psycopg

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.api.services.proof import walk_bundle
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events.players import ROSTER
from campaign_ledger.domain.events.records import Opened
from campaign_ledger.domain.proof.links import Link
from campaign_ledger.domain.proof.verification import Verification
from campaign_ledger.domain.record import fold_record
from campaign_ledger.domain.roster import Roster
from campaign_ledger.infra.access.groups import DEMO, Group, all_groups, group_by_id, insert_group
from campaign_ledger.infra.database import Connection, session
from campaign_ledger.infra.locks import Lock, hold_for_transaction
from campaign_ledger.infra.proof.bundle import BundleReader, Opening, is_bundle, write_bundle
from campaign_ledger.infra.proof.signing import sign, signing_key
from campaign_ledger.infra.proof.stored import PAGE, StoredLog, group_beginning_with, snapshot
from campaign_ledger.infra.store.mapper import EventMapper, decode_event
from campaign_ledger.infra.store.recorder import read_stream
from campaign_ledger.projections.rebuilding import project_group

__all__ = ["Exported", "Imported", "export_bundle", "import_bundle", "is_bundle"]


class Exported(NamedTuple):
    events: int
    withheld: int
    """The unfinished dealt games, of which the bundle has only hashes."""


class Imported(NamedTuple):
    group: Group
    added: int
    updated: int
    unchanged: int


def export_bundle(desk: Desk, file: BinaryIO) -> Exported:
    if desk.group == DEMO.id:
        raise LedgerError("The demo has no bundle; leave it to export your own group.")
    key, database = signing_key(desk.ledger.data_dir), desk.ledger.database
    name = group_by_id(database, desk.group).name
    sealed: set[str] = set()
    with snapshot(database) as connection:
        log = StoredLog(connection, desk.group)
        signed = sign(key, desk.group, *log.head())
        write_bundle(file, name, _without_secrets(log, sealed), log.names(), signed)
    return Exported(signed.position, len(sealed))


def _without_secrets(log: StoredLog, sealed: set[str]) -> Iterator[Link]:
    for link in log.links():
        if link.payload is None or (link.topic == Opened.TOPIC and _is_sealed(log, link)):
            sealed.add(link.stream)
        if link.stream in sealed:
            link = Link(link.position, link.stream, link.version, link.hash)
        yield link


def _is_sealed(log: StoredLog, first: Link) -> bool:
    opened = decode_event(first.stream, first.version, first.topic, first.payload or "").body
    if not isinstance(opened, Opened) or opened.deal is None:
        return False
    stored = read_stream(log.connection, log.group, first.stream)
    record = fold_record(None, map(EventMapper().to_domain_event, stored))
    return record is None or record.sealed


def import_bundle(
    ledger: Ledger, file: BinaryIO, group: str | None = None, dry_run: bool = False
) -> Imported:
    """Continue the group whose log the bundle extends, or else start one. All or nothing."""
    bundle, verification = BundleReader(file), Verification()
    links = walk_bundle(bundle, verification)
    first = list(islice(links, 1))
    with session(ledger.database.url) as connection, connection.transaction(force_rollback=dry_run):
        hold_for_transaction(connection, Lock.GROUPS)
        target = _target(ledger, connection, bundle.opening, first, group)
        intake = _Intake(StoredLog(connection, target.id), target)
        try:
            pending = chain(first, links)
            while (page := list(islice(pending, PAGE))) and verification.ok:
                intake.take(page)
            if not verification.ok:
                raise LedgerError(f"The bundle is not sound. {verification.problems[0].message}")
            intake.finish(ledger, bundle)
        except (LedgerError, psycopg.OperationalError):
            raise
        except Exception as error:
            # Sound hashes prove nothing about sense: anyone can make a bundle.
            raise LedgerError(
                f"The bundle's events do not make whole records ({type(error).__name__}); "
                "export it again from the installation that has them."
            ) from error
        return intake.result()


def _target(
    ledger: Ledger, connection: Connection, opening: Opening, first: list[Link], wanted: str | None
) -> Group:
    groups = all_groups(ledger.database)
    begun = first and group_beginning_with(connection, first[0].log_hash or b"")
    if wanted is not None:
        found = [group for group in groups if fold(wanted) in (group.id, fold(group.name))]
    else:
        found = [group for group in groups if group.id == (begun or opening.group)]
        if not found and len(groups) == 1 and not StoredLog(connection, groups[0].id).head()[0]:
            found = groups  # A new installation's empty first group.
    if found:
        return found[0]
    if begun or any(group.id == opening.group for group in groups):
        raise LedgerError("This bundle's group is already here; leave out --group to continue it.")
    name = wanted or opening.name
    if any(fold(group.name) == fold(name) for group in groups):
        name = f"{name[:40]} ({opening.group[:8]})"
    insert_group(connection, created := Group(opening.group, name))
    return created


class _Intake:
    """Adds a bundle's links to a log that must be its beginning, or that it must begin."""

    def __init__(self, log: StoredLog, group: Group) -> None:
        self._log, self._group = log, group
        self._head = log.head(hold=True)[0]
        self._owed = {link.position for link in log.withheld()}
        self._filled_in = False
        self._records: set[str] = set()
        self._added: set[str] = set()
        self._changed: set[str] = set()

    def take(self, page: list[Link]) -> None:
        shared = [link for link in page if link.position <= self._head]
        if shared and self._log.hash_at(shared[-1].position) != shared[-1].log_hash:
            parted = next(e for e in shared if self._log.hash_at(e.position) != e.log_hash)
            raise LedgerError(
                f"The bundle and the group `{self._group.name}` part ways at event "
                f"{parted.position}, so one cannot continue the other; import it into an empty "
                "group or another installation."
            )
        owed = [link for link in shared if link.position in self._owed and link.payload is not None]
        self._filled_in |= bool(owed)
        new = owed + page[len(shared) :]
        self._log.insert(new)
        self._records.update(link.stream for link in page if link.topic == Opened.TOPIC)
        self._added.update(link.stream for link in new if link.topic == Opened.TOPIC)
        self._changed.update(link.stream for link in new)

    def finish(self, ledger: Ledger, bundle: BundleReader) -> None:
        log, signed = self._log, bundle.checkpoint
        if signed.position > self._head:
            log.extend_to(signed.position, bytes.fromhex(signed.hash), bundle.names)
        # Reading it all now means that no bundle can leave a group unreadable.
        stored = read_stream(log.connection, log.group, ROSTER)
        Roster(map(EventMapper().to_domain_event, stored), {})
        project_group(ledger.database, log.connection, log.group, anew=self._filled_in)

    def result(self) -> Imported:
        updated = (self._records & self._changed) - self._added
        unchanged = self._records - self._changed
        return Imported(self._group, len(self._added), len(updated), len(unchanged))
