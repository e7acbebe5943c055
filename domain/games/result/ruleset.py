"""The `result` ruleset."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from campaign_ledger.domain.contract import (
    Action,
    Awaited,
    Fact,
    Judge,
    Mode,
    Outcome,
    Placing,
    Play,
    Ruleset,
    Setup,
    who,
)
from campaign_ledger.domain.games.result import declarations, sheet
from campaign_ledger.domain.games.result.settling import settle
from campaign_ledger.domain.games.result.sheet import Row, Sheet


class Result(Ruleset[Sheet]):
    name = "result"
    title = "Any other game (result only)"
    state_type = Sheet
    outcomes = sheet.OUTCOMES
    rules = declarations.RULES
    verbs = declarations.VERBS
    options = declarations.OPTIONS
    settings = declarations.SETTINGS
    players = (0, 100)

    def check_setup(self, setup: Setup) -> None:
        """Any number may play, even nobody: some logs say only that a game was played."""

    def start(self, setup: Setup) -> Sheet:
        rows = dict.fromkeys(range(setup.seats), Row())
        return Sheet(rows, setup.settings.get("name"), setup.options)

    def decide(self, judge: Judge[Sheet], action: Action) -> None:
        state, seat = judge.state, action.actor
        if state.finished:
            judge.refuse("RS-END-1", "The result is finished; undo that, or correct it by a ruling")
        if seat is None:
            judge.emit(settle(state, action.args.get("winners")))
            return
        if seat not in state.rows:
            judge.refuse("RS-SHEET-2", f"{who(seat)} has left the table")
        row = state.rows[seat]
        outcome: Outcome
        match action.verb:
            case "score":
                outcome = sheet.Scored(seat, action.args["points"])
                already = row.score is not None and f"{who(seat)} has already scored {row.score}"
            case "place":
                outcome = sheet.Placed(seat, action.args["place"])
                already = row.place is not None and f"{who(seat)} already has place {row.place}"
            case "team":
                outcome = sheet.TeamJoined(seat, action.args["team"])
                already = row.team is not None and f"{who(seat)} is already in team {row.team}"
            case "win":
                outcome = sheet.WinnerNamed(seat)
                already = row.won and f"{who(seat)} is already named as a winner"
            case _:
                outcome = sheet.Started(seat)
                already = state.first is not None and f"{who(state.first)} took the first turn"
        if already:
            judge.breach("RS-SHEET-1", already)
        judge.emit(outcome)

    def evolve(self, state: Sheet, outcome: Outcome) -> Sheet:
        return sheet.evolve(state, outcome)

    def awaiting(self, state: Sheet) -> list[Awaited]:
        if state.finished:
            return []
        steps = []
        for seat, row in state.rows.items():
            blank = {
                "score": row.score is None,
                "win": not row.won,
                "place": row.place is None,
                "team": row.team is None,
                "start": state.first is None,
            }
            steps += [
                Awaited(seat, verb, side=verb not in ("score", "win"))
                for verb in blank
                if blank[verb]
            ]
        return [*steps, Awaited(None, "finish")]

    def winners(self, state: Sheet) -> tuple[int, ...] | None:
        if not state.finished:
            return None
        return tuple(seat for seat, row in state.rows.items() if row.won)

    def plays(self, state: Sheet) -> list[Play]:
        if not state.finished:
            return []
        seats = list(state.rows)
        first = None if state.first is None else seats.index(state.first)
        placings = tuple(
            Placing(
                seat,
                row.won,
                row.place,
                row.score,
                row.team,
                order=None if first is None else (index - first) % len(seats) + 1,
            )
            for index, (seat, row) in enumerate(state.rows.items())
        )
        return [
            Play(
                state.name,
                _mode(state),
                placings,
                decided=state.decided,
                lowest_wins="lowest-wins" in state.options,
                ignored="ignored" in state.options,
            )
        ]

    def scores(self, state: Sheet) -> list[int | float | None]:
        return [row.score for row in state.rows.values()]

    def describe(self, state: Sheet, names: Sequence[str]) -> dict[str, Any]:
        players = {names[seat]: asdict(row) for seat, row in state.rows.items()}
        return {"name": state.name, "players": players}

    def facts(self, state: Sheet) -> Iterator[Fact]:
        for seat, row in state.rows.items():
            for label, value in (("score", row.score), ("place", row.place), ("team", row.team)):
                if value is not None:
                    yield Fact(f"{who(seat)}'s {label}", str(value))


def _mode(state: Sheet) -> Mode:
    if len(state.rows) == 1:
        return "solo"
    if "co-op" in state.options:
        return "co-op"
    return "team" if any(row.team for row in state.rows.values()) else "competitive"
