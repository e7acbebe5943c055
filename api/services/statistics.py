"""The figures of the plays that a caller asks about. Nothing is worked out until it is read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import get_args

from campaign_ledger.api.services import seasons
from campaign_ledger.api.services.desk import Desk, as_id
from campaign_ledger.domain.contract import Mode, fold, suggest
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.titles import clean_title
from campaign_ledger.projections.statistics import activity
from campaign_ledger.projections.statistics.history import History, history_of, unfinished
from campaign_ledger.projections.statistics.league import Line, league
from campaign_ledger.projections.statistics.measures import Measure, measures
from campaign_ledger.projections.statistics.players import Career, careers
from campaign_ledger.projections.statistics.ratings import Rated, ratings
from campaign_ledger.projections.statistics.selection import Selection
from campaign_ledger.projections.statistics.sums import Sums, add_up
from campaign_ledger.projections.views.plays import Sitting
from campaign_ledger.projections.views.tallies import read_tallies


@dataclass(frozen=True)
class Filter:
    """As a caller gives it. A season or a player is an id or a name."""

    game: str | None = None
    ruleset: str | None = None
    campaign: str | None = None
    season: str | None = None
    player: str | None = None
    player_count: int | None = None
    mode: Mode | None = None
    since: date | None = None
    until: date | None = None

    def selection(self, desk: Desk) -> Selection:
        if self.since and self.until and self.since > self.until:
            raise LedgerError(f"`since` ({self.since}) is after `until` ({self.until}); swap them.")
        return Selection(
            None if self.game is None else clean_title(self.game, "A game's title"),
            None if self.ruleset is None else _ruleset(self.ruleset),
            None if self.campaign is None else desk.existing(self.campaign).id,
            None
            if self.season is None
            else seasons.existing(seasons.seasons_of(desk), self.season),
            None if self.player is None else player_id(desk, self.player),
            self.player_count,
            self.mode,
            self.since,
            self.until,
        )


def read_day(text: str | None, place: str) -> date | None:
    try:
        return None if text is None else date.fromisoformat(text.strip())
    except ValueError:
        raise LedgerError(f"{place} is not a day; write it like 2026-03-05.") from None


def read_mode(text: str | None) -> Mode | None:
    if text is None:
        return None
    modes: dict[str, Mode] = {mode.replace("-", ""): mode for mode in get_args(Mode)}
    if mode := modes.get(fold(text).replace("-", "")):
        return mode
    raise LedgerError(f"There is no mode `{text[:60]}`{suggest(text[:60], modes.values())}")


def _ruleset(name: str) -> str:
    if fold(name) not in rulesets():
        raise LedgerError(f"No ruleset `{name[:60]}`{suggest(name[:60], rulesets())}")
    return fold(name)


def player_id(desk: Desk, player: str) -> str:
    roster = desk.roster([player])
    person = roster.person(as_id(player) or "")
    if person := person or roster.find(clean_title(player, "A player's id or name")):
        return person.id
    names = [person.name for person in roster.current()]
    raise LedgerError(f"There is no player `{player[:60]}`{suggest(player[:60], names)}")


class Figures:
    def __init__(self, desk: Desk, selection: Selection) -> None:
        self.desk = desk
        self.selection = selection
        self._sums: dict[str, Sums] = {}

    @cached_property
    def history(self) -> History:
        self.desk.views()
        return history_of(self.desk.log, self.desk.ledger.histories)

    @cached_property
    def plays(self) -> Sequence[Sitting]:
        return self.selection.of(self.history)

    @cached_property
    def careers(self) -> list[Career]:
        return careers(self.plays, self.history.roster)

    @cached_property
    def _of_everybody(self) -> "Figures":
        """A rating or a league table depends on the plays that a player missed, too."""
        if self.selection.player is None:
            return self
        everybody = Figures(self.desk, replace(self.selection, player=None))
        everybody.history = self.history
        return everybody

    @cached_property
    def ratings(self) -> dict[str, list[Rated]]:
        plays, selection = self._of_everybody.plays, self._of_everybody.selection
        mode: Mode = "team" if selection.mode == "team" else "competitive"
        return ratings(plays, mode, self.desk.ledger.ratings, (self.desk.group, selection))

    @cached_property
    def ranks(self) -> dict[str, int]:
        """By rating. Equal ratings share a rank."""
        first: dict[float, int] = {}
        return {
            player: first.setdefault(round(history[-1].value, 9), rank)
            for rank, (player, history) in enumerate(self.ratings.items(), 1)
        }

    def check_game(self) -> None:
        """For a name that was typed: raises unless the group has played the filter's game."""
        game = self.selection.game
        if game is not None and not Selection(game=game).of(self.history):
            names = activity.by_game(self.history.plays)
            raise LedgerError(f"No play of `{game}` is counted{suggest(game, names)}")

    def of_game(self, name: str, plays: Sequence[Sitting]) -> "Figures":
        """Narrowed to one game, whose plays are already picked out."""
        narrowed = Figures(self.desk, replace(self.selection, game=name))
        narrowed.history, narrowed.plays = self.history, plays
        return narrowed

    def league(self) -> list[Line]:
        if self.selection.season is None:
            raise LedgerError("A league table is a season's; name the season.")
        return league(self.selection.season.terms, self._of_everybody.careers, self.history.roster)

    def disputable(self) -> list[str] | None:
        """The records whose disputes count, unfinished ones too. None for all."""
        if self.selection == Selection():
            return None
        plays = list(self.plays)
        if self.selection.mode is None:
            plays += self.selection.of(unfinished(self.desk.log, self.history))
        return list({play.record for play in plays})

    def measures(self) -> list[Measure]:
        """Those of the games that were played."""
        played = {play.ruleset for play in self.plays}
        return [measure for measure in measures().values() if measure.ruleset in played]

    def sums(self, measure: Measure) -> Sums:
        if measure.key not in self._sums:
            ruleset = measure.ruleset
            plays = [play for play in self.plays if play.ruleset == ruleset]
            records = list(dict.fromkeys(play.record for play in plays))
            tallies = read_tallies(self.desk.views(), self.desk.group, measure.key, records)
            self._sums[measure.key] = add_up(measure, tallies, plays, self.history.roster)
        return self._sums[measure.key]
