"""Plays as a BG Stats play file (`.bgsplay`)."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID, uuid5

import msgspec

from campaign_ledger.domain.contract import fold
from campaign_ledger.infra.exporters.results import Result, Sitter
from campaign_ledger.infra.importers import bgstats

_NAMESPACE = UUID("6f1c1d0e-52b7-4c5e-9a43-0b8f6d3c7a21")
_ANONYMOUS = Sitter("Anonymous player", None)
_SCORING = {
    (False, False): bgstats.HIGHEST,
    (False, True): bgstats.LOWEST,
    (True, False): bgstats.CO_OP_HIGHEST,
    (True, True): bgstats.CO_OP_LOWEST,
}


def write_bgsplay(results: Sequence[Result]) -> bytes:
    players: dict[Sitter, int] = {}
    by_game: dict[str, list[Result]] = {}
    for result in results:
        by_game.setdefault(fold(result.game), []).append(result)
    game_ids = {game: id for id, game in enumerate(by_game, 1)}
    plays = [_play(result, game_ids[fold(result.game)], players) for result in results]
    return msgspec.json.encode(
        {
            "about": bgstats.OUR_EXPORT,
            "players": [_player(sitter, id) for sitter, id in players.items()],
            "locations": [],
            "games": [_game(by_game[game], id) for game, id in game_ids.items()],
            "plays": plays,
            "userInfo": {"meRefId": 0},
        }
    )


def _player(sitter: Sitter, id: int) -> dict[str, Any]:
    uuid = sitter.id or str(uuid5(_NAMESPACE, "guest"))
    return {"id": id, "uuid": uuid, "name": sitter.name, "isAnonymous": sitter.id is None}


def _game(results: Sequence[Result], id: int) -> dict[str, Any]:
    plays = [result.play for result in results]
    return {
        "id": id,
        "uuid": str(uuid5(_NAMESPACE, f"game {fold(results[0].game)}")),
        "name": results[0].game,
        "bggId": 0,
        "cooperative": all(play.mode == "co-op" for play in plays),
        "highestWins": not all(play.lowest_wins for play in plays),
        "noPoints": all(placing.score is None for play in plays for placing in play.placings),
        "usesTeams": all(play.mode == "team" for play in plays),
    }


def _play(result: Result, game: int, players: dict[Sitter, int]) -> dict[str, Any]:
    play = result.play
    teams = list(dict.fromkeys(fold(placing.team) for placing in play.placings if placing.team))
    seats = []
    for order, placing in enumerate(play.placings, 1):
        sitter = result.sitters[placing.seat]
        seat = {
            "playerRefId": players.setdefault(
                sitter if sitter.id else _ANONYMOUS, len(players) + 1
            ),
            "score": "" if placing.score is None else str(placing.score),
            "winner": placing.won,
            "rank": placing.place or 0,
            "seatOrder": order,
            "startPlayer": placing.order == 1,
            "newPlayer": False,
        }
        if placing.team:
            seat["team"] = str(teams.index(fold(placing.team)))
        seats.append(seat)
    # Noon, so that no reader's time zone moves the day.
    dated = {"playDate": f"{result.date} 12:00:00"} if result.date else {}
    return {
        "uuid": result.id,
        "gameRefId": game,
        **dated,
        "durationMin": 0,
        "ignored": play.ignored,
        "manualWinner": True,
        "usesTeams": bool(teams),
        "scoringSetting": _SCORING[play.mode == "co-op", play.lowest_wins],
        "playerScores": seats,
    }
