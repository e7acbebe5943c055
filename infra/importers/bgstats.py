"""BG Stats backups and `.bgsplay` files.

Only the fields declared here are decoded, so a backup's private data never gets any further.
"""

from typing import TypeVar

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from campaign_ledger.domain.contract import BadValue
from campaign_ledger.domain.limits import TITLE_CHARACTERS
from campaign_ledger.infra.importers import limits
from campaign_ledger.infra.importers.collecting import Collector
from campaign_ledger.infra.importers.dates import read_iso_day
from campaign_ledger.infra.importers.plays import (
    Log,
    LoggedPlay,
    Seat,
    Unreadable,
    Winners,
    exported_ids,
)
from campaign_ledger.infra.importers.scores import read_score
from campaign_ledger.infra.importers.words import clean, name_key, shown, told_apart

T = TypeVar("T")
Id = int | str | None
Flag = bool | None

OUR_EXPORT = "Plays from campaign-ledger, for the BG Stats app."

# `scoringSetting` has no published meaning. These are the readings that real backups bear out.
HIGHEST, LOWEST, NO_POINTS, CO_OP_HIGHEST, CO_OP_LOWEST, CO_OP_NO_POINTS = range(1, 7)


class _Player(Struct, rename="camel"):
    id: Id = None
    uuid: str | None = None
    name: str | int | None = None
    is_anonymous: Flag = None


class _Game(Struct, rename="camel"):
    id: Id = None
    name: str | int | None = None
    cooperative: Flag = None
    highest_wins: Flag = None
    no_points: Flag = None


class _Seat(Struct, rename="camel"):
    player_ref_id: Id = None
    score: str | int | float | None = None
    winner: Flag = None
    rank: int | None = None
    seat_order: int | None = None
    start_player: Flag = None
    team: str | int | None = None


class _Play(Struct, rename="camel"):
    uuid: str | None = None
    game_ref_id: Id = None
    play_date: str | None = None
    entry_date: str | None = None
    play_date_ymd: int | None = None
    modification_date: str | None = None
    ignored: Flag = None
    uses_teams: Flag = None
    scoring_setting: int | None = None
    bgg_id: Id = None
    player_scores: list[_Seat] | None = None


class _Deleted(Struct, rename="camel"):
    uuid: str | None = None
    object_type: str | None = None
    modification_date: str | None = None


class _File(Struct, rename="camel"):
    plays: list[Raw]
    games: list[_Game]
    about: str | None = None
    players: list[_Player] | None = None
    deleted_objects: list[_Deleted] | None = None


def _decode(data: str | Raw, shape: type[T]) -> T:
    # Not strict, because other writers of the format give numbers for booleans.
    return msgspec.json.decode(data, type=shape, strict=False)


def _text(value: object) -> str:
    return "" if value is None else clean(str(value))


def _source(uuid: str | None) -> str:
    return f"bgstats:{_text(uuid).lower()}"


def _in_order(id: Id) -> tuple[int, str]:
    """Oldest entry first, so that the same namesake keeps the plain name in every backup."""
    return len(str(id)), str(id)


def read_bgstats(text: str) -> Log:
    # Every object costs memory, even an empty one.
    limits.hold(text.count("{"), limits.JSON_OBJECTS, "objects")
    limits.hold(text.count(","), 2 * limits.CELLS, "values")
    try:
        file = _decode(text, _File)
    except msgspec.ValidationError as error:
        raise Unreadable(
            f"this JSON is not a BG Stats file ({error}); export a backup from the app's settings"
        ) from None
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Unreadable(f"the JSON is damaged or cut short ({error}); export it again") from None
    limits.hold(len(file.plays), limits.PLAYS, "plays")
    return _Reader(file).log()


class _Reader:
    def __init__(self, file: _File) -> None:
        self.file = file
        self.found = Collector()
        self.games = {str(game.id): game for game in file.games}
        players = sorted(file.players or (), key=lambda player: _in_order(player.id))
        self.people = {str(player.id): self._person(player) for player in players}

    def _person(self, player: _Player) -> str | None:
        if player.is_anonymous:
            return None
        name = _text(player.name)
        return self.found.person(_source(player.uuid) if player.uuid else name_key(name), name)

    def log(self) -> Log:
        plays = {}
        for number, raw in enumerate(self.file.plays, 1):
            with self.found.reading(where := f"play {number}"):
                try:
                    plays[where] = _decode(raw, _Play)
                except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
                    raise BadValue(f"it is not in the form of a play ({error})") from None
        titles = self._titles({str(play.game_ref_id) for play in plays.values()})
        for where, play in plays.items():
            with self.found.reading(where):
                self.found.add(self._play(play, where, titles))
        for gone in self.file.deleted_objects or ():
            if gone.object_type == "Play" and _source(gone.uuid) not in self.found.plays:
                self.found.deleted[_source(gone.uuid)] = _text(gone.modification_date)
        return self.found.log("bgstats", "a BG Stats file")

    def _titles(self, played: set[str]) -> dict[str, str]:
        ids = sorted(played & self.games.keys(), key=_in_order)
        names = {id: name for id in ids if (name := _text(self.games[id].name))}
        titles = told_apart(names, TITLE_CHARACTERS)
        for id, title in titles.items():
            if title != names[id]:
                self.found.remark(
                    "",
                    f"two games are called {shown(names[id])}; one is {shown(title)}, "
                    "and the titles can be merged if they are the same game",
                )
        return titles

    def _play(self, play: _Play, where: str, titles: dict[str, str]) -> LoggedPlay:
        if (id := str(play.game_ref_id)) not in titles:
            raise BadValue(f"its game {shown(id)} is not named in the file; export it again")
        game, setting = self.games[id], play.scoring_setting
        rows = play.player_scores or []
        if all(row.seat_order for row in rows):
            rows.sort(key=lambda row: row.seat_order or 0)
        seats = [self._seat(row, bool(play.uses_teams)) for row in rows]
        won = {seat.won for seat in seats}
        co_op = setting in (CO_OP_HIGHEST, CO_OP_LOWEST, CO_OP_NO_POINTS) or (
            bool(game.cooperative)
            and not (setting in (HIGHEST, LOWEST, NO_POINTS) and len(won) > 1)
        )
        if co_op or any((seat.place == 1) != seat.won for seat in seats):
            # The app works ranks out from scores; the winner's flag is what people set.
            seats = [replace(seat, place=None) for seat in seats]
        lowest = setting in (LOWEST, CO_OP_LOWEST) or (
            setting not in (HIGHEST, CO_OP_HIGHEST)
            and game.highest_wins is False
            and not game.no_points
        )
        winners: Winners = "nobody" if seats and (co_op or len(seats) == 1) else "unknown"
        return LoggedPlay(
            titles[id],
            read_iso_day(_text(play.play_date) or _text(play.play_date_ymd)),
            tuple(seats),
            "marked" if True in won else winners,
            *self._ids(play),
            where=where,
            changed=_text(play.modification_date),
            moment=f"{_text(play.play_date)} {_text(play.entry_date)}",
            co_op=co_op,
            lowest_wins=lowest and any(seat.score is not None for seat in seats),
            ignored=bool(play.ignored),
        )

    def _ids(self, play: _Play) -> tuple[str, tuple[str, ...]]:
        if play.uuid and self.file.about == OUR_EXPORT:
            return exported_ids(_text(play.uuid).lower())
        is_posted = play.bgg_id not in (None, 0, "0", "")
        aliases = (f"bgg:{_text(play.bgg_id)}",) if is_posted else ()
        return _source(play.uuid) if play.uuid else "", aliases

    def _seat(self, row: _Seat, teams: bool) -> Seat:
        if (id := str(row.player_ref_id)) not in self.people:
            raise BadValue(f"its player {shown(id)} is not named in the file; export it again")
        team = clean(_text(row.team), 60) if teams else ""
        return Seat(
            self.people[id],
            *read_score(_text(row.score)),
            place=row.rank if row.rank and 0 < row.rank <= 100 else None,
            # The app counts teams from 0, and shows them from 1.
            team=str(int(team) + 1) if team.isdecimal() and len(team) < 4 else team or None,
            won=bool(row.winner),
            started=bool(row.start_player),
        )
