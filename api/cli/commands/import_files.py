"""`import`: bring in play logs, record files or a bundle."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, BinaryIO, Literal

import typer

from campaign_ledger.api.cli.options import (
    AsJson,
    DatabaseUrl,
    DataDir,
    GroupName,
    host_desk,
    host_ledger,
)
from campaign_ledger.api.cli.output import print_json, progress_bar
from campaign_ledger.api.terminal.imports import import_lines, totals_line
from campaign_ledger.domain.errors import LedgerError


def _for_sheets(name: str, help: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=help, metavar=metavar, rich_help_panel="Spreadsheets")


def import_files(
    files: Annotated[list[Path], typer.Argument(help="Play logs, record files or one bundle.")],
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Show what would happen, and store nothing.")
    ] = False,
    player: Annotated[
        list[str] | None,
        typer.Option("--player", metavar="THEIRS=OURS", help="Whom a name in the file stands for."),
    ] = None,
    skip_unreadable: Annotated[
        bool, typer.Option("--skip-unreadable", help="Import the rest if some rows cannot be read.")
    ] = False,
    skip_doubles: Annotated[
        bool, typer.Option("--skip-doubles", help="Leave out plays that seem to be recorded.")
    ] = False,
    as_played: Annotated[
        bool, typer.Option("--as-played", help="Waive every broken rule that can be waived.")
    ] = False,
    game: Annotated[str | None, _for_sheets("--game", "The game of rows that name none.")] = None,
    dates: Annotated[
        Literal["day-first", "month-first"] | None, _for_sheets("--dates", "How to read 01/02/26.")
    ] = None,
    scoring: Annotated[
        Literal["highest", "lowest", "places"] | None,
        _for_sheets("--scoring", "Which score wins, or that the numbers are places."),
    ] = None,
    decimal_mark: Annotated[
        Literal["point", "comma"] | None, _for_sheets("--decimal-mark", "How to read 1,250.")
    ] = None,
    player_columns: Annotated[
        str, _for_sheets("--player-columns", "The players' columns, by heading.", "A,B,…")
    ] = "",
    column: Annotated[
        list[str] | None, _for_sheets("--column", "What a column holds.", "ROLE=HEADING")
    ] = None,
    sheet: Annotated[str | None, _for_sheets("--sheet", "The workbook's sheet to read.")] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Import BG Stats, BoardGameGeek, CSV or xlsx logs, records or a bundle: all or nothing."""
    from campaign_ledger.api.services.bundles import is_bundle
    from campaign_ledger.api.services.imports import Choices, import_batches, read_batch
    from campaign_ledger.domain.contract import split_list
    from campaign_ledger.infra.importers import Options, limits

    columns = tuple(split_list(player_columns))
    options = Options(game, dates, scoring, decimal_mark, columns, tuple(column or ()), sheet)
    batches = []
    for path in files:
        with _opened(path) as file:
            opening = file.read(1000)
            if is_bundle(opening):
                if len(files) > 1 or not file.seekable():
                    raise LedgerError("a bundle is imported alone, and from a file")
                file.seek(0)
                totals = _import_bundle(file, data_dir, database_url, group, dry_run)
                return print_json(totals) if as_json else print(totals_line(totals, dry_run))
            data = opening + file.read(limits.FILE_BYTES)
            batches.append(read_batch(str(path), data, options, as_played))
    choices = Choices(dry_run, player or (), skip_unreadable, skip_doubles)
    with host_desk(data_dir, database_url, group) as desk, progress_bar("Importing") as progress:
        report = import_batches(desk, batches, choices, progress)
    # What needs a person's eye is said with --json too, where no program will trip over it.
    for line in import_lines(report, in_full=dry_run and not as_json):
        print(line, file=sys.stderr if as_json else sys.stdout)
    return print_json(report.totals) if as_json else print(totals_line(report.totals, dry_run))


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    """The file, or standard input for `-`. Whatever goes wrong with it is told with its name."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            yield file
    except OSError as error:
        cause = f"the file cannot be read ({error.strerror}); check its path"
        raise LedgerError(f"{path}: {cause}") from None
    except LedgerError as error:
        raise LedgerError("\n".join(f"{path}: {line}" for line in str(error).split("\n"))) from None


def _import_bundle(
    file: BinaryIO, data_dir: Path | None, url: str | None, group: str | None, dry_run: bool
) -> dict[str, int]:
    from campaign_ledger.api.services.bundles import import_bundle

    with host_ledger(data_dir, url) as ledger:
        done = import_bundle(ledger, file, group, dry_run)
    print(f"A bundle of the group {done.group.name}.", file=sys.stderr)
    return {"added": done.added, "updated": done.updated, "unchanged": done.unchanged}


def register(app: typer.Typer) -> None:
    app.command("import")(import_files)
