"""`verify` and `checkpoint`: proof that nothing was altered."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from campaign_ledger.api.cli.options import (
    AsJson,
    DatabaseUrl,
    DataDir,
    GroupName,
    host_desk,
    host_ledger,
)
from campaign_ledger.api.cli.output import print_json
from campaign_ledger.api.cli.record_files import read_record
from campaign_ledger.domain.contract import count
from campaign_ledger.domain.errors import LedgerError

if TYPE_CHECKING:
    from campaign_ledger.domain.proof.kept import Kept
    from campaign_ledger.domain.proof.verification import Verification


def _kept(given: str) -> list["Kept"]:
    from campaign_ledger.domain.proof.kept import read_kept

    try:
        text = given if re.fullmatch("[0-9a-fA-F]{64}", given) else read_record(Path(given))
    except LedgerError as error:
        raise LedgerError(f"{given}: {error}") from None
    return read_kept(text, given)


def verify(
    bundle: Annotated[
        Path | None, typer.Argument(help="A bundle to check instead. Needs no database.")
    ] = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            "--checkpoint",
            "--receipt",
            help="A file that a player kept, or a receipt's hash. May be repeated.",
        ),
    ] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Walk every hash chain, of all groups or one, and name the first bad event.

    Only a kept checkpoint or receipt can show that all hashes were computed anew.
    Exit status: 0 if all is sound, 1 if not.
    """
    from campaign_ledger.api.services import proof
    from campaign_ledger.infra.access.groups import choose_group, group_ids

    kept, key = [each for given in against or () for each in _kept(given)], None
    if bundle is not None:
        try:
            with bundle.open("rb") as file:
                found, key = proof.verify_bundle(file, kept)
        except OSError as error:
            raise LedgerError(f"{bundle} cannot be read ({error.strerror}); check it.") from None
    else:
        with host_ledger(data_dir, database_url) as ledger:
            database = ledger.database
            groups = [choose_group(database, group).id] if group else group_ids(database)
            found = proof.verify_groups(database, groups, kept)
    if as_json:
        counts = {"ok": found.ok, "events": found.events, "withheld": found.withheld}
        signer = {"key": key} if key else {}
        print_json({**counts, "problems": msgspec.to_builtins(found.problems), **signer})
    else:
        _print_findings(found, key)
    raise typer.Exit(0 if found.ok else 1)


def _print_findings(found: "Verification", key: str | None) -> None:
    events = count(found.events, "event")
    print(f"Sound: {events} checked." if found.ok else f"NOT SOUND: {events} checked.")
    for problem in found.problems:
        print(f"- {problem.message}" + (f" (group {problem.group})" if problem.group else ""))
    if found.withheld:
        print(f"{found.withheld} of them are withheld as unfinished dealt games: hashes only.")
    if key:
        print(f"Signed with the key {key}.")
    if found.ok and found.kept:
        print(f"All that was kept is borne out ({len(found.kept)} given).")
    elif found.ok:
        print("To rule out a rewritten history too, add a kept --checkpoint or --receipt.")


def checkpoint(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Print a signed checkpoint of a group's whole log, for a player to keep. It is always JSON."""
    from campaign_ledger.api.services import proof

    with host_desk(data_dir, database_url, group) as desk:
        print_json(msgspec.to_builtins(proof.checkpoint(desk)))


def register(app: typer.Typer) -> None:
    app.command()(verify)
    app.command()(checkpoint)
