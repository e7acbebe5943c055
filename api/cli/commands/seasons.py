"""`season`: named sets of records, with a points scheme."""

from typing import Annotated, Any

import msgspec
import typer

from campaign_ledger.api.cli.options import AsJson, DatabaseUrl, DataDir, GroupName, host_desk
from campaign_ledger.api.cli.output import print_json
from campaign_ledger.domain.contract import count, split_list
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events.seasons import Terms
from campaign_ledger.domain.seasons import DEFAULT_POINTS, Season

commands = typer.Typer(
    help="Keep seasons. `stats --season NAME` shows a season's league table.", no_args_is_help=True
)

Name = Annotated[str, typer.Argument(help="The season's name.")]
Records = Annotated[
    list[str], typer.Argument(help="Ids or titles; see `stats --table plays --csv`.")
]
Points = Annotated[str | None, typer.Option(help="By place, from first. At first: 3,2,1.")]
Attendance = Annotated[float | None, typer.Option(help="Points for every play.")]
Best = Annotated[int | None, typer.Option(help="Count only so many results a player; 0 for all.")]
Since = Annotated[str | None, typer.Option(help="The first day, as 2026-03-05; '' for none.")]
Until = Annotated[str | None, typer.Option(help="The last day; '' for none.")]
Game = Annotated[str | None, typer.Option(help="Only plays of this game; '' for any.")]


def _points(text: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, split_list(text)))
    except ValueError:
        raise LedgerError(f"--points cannot be `{text[:60]}`; write it like 3,2,1.") from None


def _amended(terms: Terms, **given: Any) -> Terms:
    from campaign_ledger.api.services.statistics import read_day

    changes = {name: value for name, value in given.items() if value is not None}
    for name, value in changes.items():
        if name in ("since", "until"):
            changes[name] = read_day(value or None, f"--{name}")
        elif name == "points":
            changes[name] = _points(value)
        elif name == "best":
            changes[name] = value or None
    return msgspec.structs.replace(terms, **changes)


def _as_json(season: Season) -> dict[str, Any]:
    records = {"added": sorted(season.added), "removed": sorted(season.removed)}
    return {"id": season.id, **msgspec.to_builtins(msgspec.structs.asdict(season.terms)), **records}


def _in_words(season: Season) -> str:
    terms = season.terms
    rule = {"of": terms.game, "from": terms.since, "to": terms.until}
    ruled_in = " ".join(f"{word} {value}" for word, value in rule.items() if value)
    parts = (
        ruled_in and f"plays {ruled_in}",
        (season.added or not ruled_in) and f"{count(len(season.added), 'record')} added",
        season.removed and f"{count(len(season.removed), 'record')} removed",
        f"points {', '.join(f'{points:g}' for points in terms.points) or 'for no place'}",
        terms.attendance and f"{terms.attendance:g} for attending",
        terms.best and f"the best {terms.best} count",
    )
    return f"{terms.name}: {'; '.join(str(part) for part in parts if part)}"


def _show(season: Season, as_json: bool) -> None:
    print_json(_as_json(season)) if as_json else print(_in_words(season))


@commands.command("list")
def list_seasons(
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """List the seasons and their terms."""
    from campaign_ledger.api.services.seasons import seasons_of

    with host_desk(data_dir, database_url, group) as desk:
        known = seasons_of(desk).by_id.values()
    if as_json:
        print_json({"seasons": [_as_json(season) for season in known]})
    else:
        print("\n".join(map(_in_words, known)) or "There is no season; `season create` begins one.")


@commands.command()
def create(
    name: Name,
    since: Since = None,
    until: Until = None,
    game: Game = None,
    points: Points = None,
    attendance: Attendance = None,
    best: Best = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Begin a season. With no dates and no game, it holds only the records that you add."""
    from campaign_ledger.api.services import seasons

    terms = _amended(Terms(name, DEFAULT_POINTS), since=since, until=until, game=game)
    terms = _amended(terms, points=points, attendance=attendance, best=best)
    with host_desk(data_dir, database_url, group) as desk:
        _show(seasons.create(desk, terms), as_json)


@commands.command()
def change(
    season: Name,
    name: Annotated[str | None, typer.Option(help="A new name.")] = None,
    since: Since = None,
    until: Until = None,
    game: Game = None,
    points: Points = None,
    attendance: Attendance = None,
    best: Best = None,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Change the terms that you give, and keep the rest."""
    from campaign_ledger.api.services import seasons

    with host_desk(data_dir, database_url, group) as desk:
        found = seasons.existing(seasons.seasons_of(desk), season)
        terms = _amended(found.terms, name=name, since=since, until=until, game=game)
        terms = _amended(terms, points=points, attendance=attendance, best=best)
        _show(seasons.change(desk, found.id, terms), as_json)


@commands.command()
def add(
    season: Name,
    records: Records,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Put records into a season, whatever their day and game."""
    from campaign_ledger.api.services import seasons
    from campaign_ledger.api.services.finding import record_id

    with host_desk(data_dir, database_url, group) as desk:
        ids = [record_id(desk, record) for record in records]
        _show(seasons.change_records(desk, season, ids, ()), as_json)


@commands.command()
def remove(
    season: Name,
    records: Records,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Keep records out of a season, whatever their day and game."""
    from campaign_ledger.api.services import seasons
    from campaign_ledger.api.services.finding import record_id

    with host_desk(data_dir, database_url, group) as desk:
        ids = [record_id(desk, record) for record in records]
        _show(seasons.change_records(desk, season, (), ids), as_json)


@commands.command()
def delete(
    season: Name,
    data_dir: DataDir = None,
    database_url: DatabaseUrl = None,
    group: GroupName = None,
    as_json: AsJson = False,
) -> None:
    """Delete a season. Its records are untouched."""
    from campaign_ledger.api.services import seasons

    with host_desk(data_dir, database_url, group) as desk:
        deleted = seasons.delete(desk, season)
    print_json(_as_json(deleted)) if as_json else print(f"Deleted {_in_words(deleted)}")


def register(app: typer.Typer) -> None:
    app.add_typer(commands, name="season")
