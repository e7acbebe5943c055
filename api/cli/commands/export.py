"""`export`: take out the whole group, its results, or one record."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, BinaryIO, Literal

import typer

from campaign_ledger.api.cli.options import DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.domain.contract import count
from campaign_ledger.domain.errors import LedgerError

Format = Literal["bundle", "csv", "bgstats", "record"]
_BY_SUFFIX = {".csv": "csv", ".bgsplay": "bgstats", ".record": "record"}
_OF_OTHER_PROGRAMS = frozenset((".xlsx", ".xls", ".ods", ".tsv", ".xml", ".pdf", ".zip", ".gz"))
_CONTENTS = {
    "bundle": "the whole group, as a bundle",
    "csv": "the results, as CSV",
    "bgstats": "the plays, for BG Stats",
    "record": "one record, as text",
}


def export(
    file: Annotated[Path, typer.Argument(help="Where to write; `-` is standard output.")] = Path(
        "-"
    ),
    format: Annotated[
        Format | None,
        typer.Option(help="Default: csv for a .csv file, bgstats for .bgsplay, or else bundle."),
    ] = None,
    record: Annotated[
        str | None, typer.Option(metavar="ID", help="Write one record as text, by id or title.")
    ] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
) -> None:
    """Export the group as a verifiable bundle, its results as CSV or for BG Stats, or a record."""
    from campaign_ledger.api.services import bundles, exports
    from campaign_ledger.api.services.finding import record_id

    suffix = file.suffix.lower()
    if format is None and suffix in _OF_OTHER_PROGRAMS:
        raise LedgerError(
            f"{file}: the ledger writes no {suffix} files; end the name in .csv for a spreadsheet, "
            ".bgsplay for BG Stats or .jsonl for a bundle."
        )
    kind = format or _BY_SUFFIX.get(suffix, "record" if record else "bundle")
    if kind == "record" and not record:
        raise LedgerError("Say which record to write, with `--record` and its id or title.")
    if record and kind != "record":
        raise LedgerError(f"`--record` writes text, not {kind}; end the file's name in .record.")
    withheld = 0
    with host_desk(data_dir, database_url, group) as desk, _written_whole(file) as out:
        if record:
            out.write(exports.record_text(desk, record_id(desk, record)))
        elif kind == "bundle":
            withheld = bundles.export_bundle(desk, out).withheld
        else:
            out.write(
                exports.results_csv(desk) if kind == "csv" else exports.plays_for_bgstats(desk)
            )
    if str(file) != "-":
        print(f"Wrote {file}: {_CONTENTS[kind]}.")
    if withheld:
        games = count(withheld, "unfinished dealt game")
        print(f"Only the hashes of {games} are in it, to keep the draws secret.", file=sys.stderr)


@contextmanager
def _written_whole(path: Path) -> Iterator[BinaryIO]:
    """An earlier file of that name is replaced only by a complete one."""
    if str(path) == "-":
        yield sys.stdout.buffer
        return
    try:
        if path.exists() and not path.is_file():
            with path.open("wb") as device:
                yield device
            return
        target = path.resolve()
        partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
        try:
            with partial.open("wb") as file:
                yield file
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        cause = f"the file cannot be written ({error.strerror}); check its path"
        raise LedgerError(f"{path}: {cause}") from None


def register(app: typer.Typer) -> None:
    app.command()(export)
