"""`audit`: what was waived, undone, disputed and ruled; and a group's precedents."""

from typing import TYPE_CHECKING, Annotated

import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.api.cli.output import console, print_json

if TYPE_CHECKING:
    from campaign_ledger.api.services.desk import Desk


def audit(
    record: Annotated[
        str | None,
        typer.Argument(help="Its id, or part of its title. Default: all with anything to report."),
    ] = None,
    rule: Annotated[
        str | None,
        typer.Option(help="List the rulings on this rule, or on `MS-VICTORY` as a whole."),
    ] = None,
    words: Annotated[
        str | None, typer.Option(help="List the rulings whose reason or dispute has these words.")
    ] = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """List a record's waivers, house rules, undos, disputes and rulings, or search rulings."""
    with host_desk(data_dir, database_url, group) as desk:
        if rule is None and words is None:
            found, nothing = _audits(desk, record, as_json), "No record has anything to report."
        else:
            found, nothing = _precedents(desk, record, rule, words, as_json), "No ruling matches."
    if not (found or as_json):
        print(nothing)


def _audits(desk: "Desk", record: str | None, as_json: bool) -> int:
    from campaign_ledger.api.services.audits import all_audits, audit_of
    from campaign_ledger.api.services.finding import record_id
    from campaign_ledger.api.terminal.audit import audit_lines

    named = None if record is None else desk.existing(record_id(desk, record))
    audits = all_audits(desk) if named is None else [audit_of(desk, desk.reading(named))]
    shown, out = 0, console()
    for shown, each in enumerate(audits, 1):
        if as_json:
            print_json(each)
        else:
            out.print(*[""] * (shown > 1), *audit_lines(each), sep="\n")
    return shown


def _precedents(
    desk: "Desk", record: str | None, rule: str | None, words: str | None, as_json: bool
) -> int:
    from campaign_ledger.api.services.audits import heading, ruling_of
    from campaign_ledger.api.services.finding import record_id
    from campaign_ledger.api.services.precedents import find_all
    from campaign_ledger.api.terminal import audit as terminal
    from campaign_ledger.domain.rulings.docket import Docket
    from campaign_ledger.projections.views.disputes import Search
    from campaign_ledger.projections.views.records import RecordFilter

    among = RecordFilter(None if record is None else [desk.existing(record_id(desk, record)).id])
    shown, out = 0, console()
    for reading, version in find_all(desk, Search("rulings", among, None, rule, words)):
        ruling = heading(reading) | ruling_of(
            desk, reading, Docket(reading.record).rulings[version]
        )
        shown += 1
        if as_json:
            print_json(ruling)
        else:
            out.print(terminal.heading(ruling), *terminal.ruling_lines(ruling))
    return shown


def register(app: typer.Typer) -> None:
    app.command()(audit)
