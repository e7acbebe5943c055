"""The state as JSON, and as the facts that a correction's preview compares."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from campaign_ledger.domain.contract import Fact, listing, who
from campaign_ledger.domain.games.nomad import deals
from campaign_ledger.domain.games.nomad.sectors import (
    COLOURS,
    CONTRACT_KINDS,
    PLACES,
    named,
    neighbours,
)
from campaign_ledger.domain.games.nomad.state import Captain, Game


def describe(game: Game, names: Sequence[str]) -> dict[str, Any]:
    turn = game.turn
    return {
        "leader": names[turn.leader],
        "turn": turn.number,
        "phase": turn.phase,
        "goal": None if game.solo else game.goal,
        "rounds": game.rounds,
        "policy": game.policy,
        "sorelia": "open" if game.sorelia_open else "locked",
        "map": {place: _place(place) for place in PLACES},
        "sector": turn.sector,
        "event": turn.event and asdict(turn.event),
        "draft": [names[seat] for seat in turn.to_pick],
        "vote": turn.proposal
        and {"policy": turn.proposal, "votes": {names[s]: yes for s, yes in turn.votes.items()}},
        "contract": _contract(game, names),
        "score": game.score and asdict(game.score),
        "players": {names[seat]: _player(player) for seat, player in enumerate(game.players)},
    }


def _place(place: str) -> dict[str, Any]:
    return {
        "colour": COLOURS.get(place),
        "contracts": CONTRACT_KINDS.get(place),
        "borders": neighbours(place),
    }


def _player(player: Captain) -> dict[str, Any]:
    return {
        "prestige": player.prestige,
        "credits": player.credits,
        "at": player.at,
        "objectives": player.objectives,
        "fulfilled": list(player.fulfilled),
        "parts": [card.name for card in player.parts],
        "excess_parts": player.excess_parts,
        "crew": [card.name for card in player.crew],
    }


def _contract(game: Game, names: Sequence[str]) -> dict[str, Any] | None:
    turn = game.turn
    if turn.contract is None:
        return None
    return {
        "name": turn.contract.name,
        "result": turn.result,
        "pool": asdict(turn.contract.pool),
        "shares": {
            names[seat]: asdict(share) | {"dice": deals.dice_of(game, seat)}
            for seat, share in deals.shares(game).items()
        },
        "rolls": {
            names[s]: {"dice": list(r.dice), "shields": r.shields} for s, r in turn.rolls.items()
        },
        "mercenary": turn.mercenary and asdict(turn.mercenary),
    }


def facts(game: Game) -> Iterator[Fact]:
    for seat, player in enumerate(game.players):
        yield Fact(f"{who(seat)}'s Prestige", str(player.prestige))
        yield Fact(f"{who(seat)}'s Credits", str(player.credits))
        yield Fact(f"{who(seat)}'s Objectives", str(player.objectives))
        yield Fact(f"{who(seat)}'s ship", named(player.at))
        yield Fact(f"{who(seat)}'s parts", listing(card.name for card in player.parts) or "none")
    yield Fact("Policy", game.policy or "none")
    yield Fact("Sorelia", "open" if game.sorelia_open else "locked")
    if game.score:
        yield Fact("Score", str(game.score.total))
        yield Fact("Rank", game.score.rank)
