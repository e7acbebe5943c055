"""Two years of game nights that never took place, of games that do not exist."""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

SEED = 15
FIRST_NIGHT = date(2024, 3, 7)
WEEKS = 104


class _Regular(NamedTuple):
    attendance: float
    skill_at_first: float
    skill_at_last: float


class _Game(NamedTuple):
    name: str
    popularity: int
    seats: int
    """At most; a team game needs exactly so many."""
    usual_score: int = 0
    kind: str = "highest-wins"


_REGULARS = {
    "Ann": _Regular(0.9, 0.6, 0.5),
    "Ben": _Regular(0.85, 0.5, -0.1),
    "Cy": _Regular(0.8, -0.9, 0.7),
    "Di": _Regular(0.65, 0.1, 0.1),
    "Eve": _Regular(0.55, -0.5, -0.4),
    "Flo": _Regular(0.35, 0.0, 0.4),
}
_GAMES = (
    _Game("Paper Lanterns", 7, 4, 62),
    _Game("Salt Caravan", 5, 4, 118),
    _Game("Clockwork Orchard", 3, 3, 41),
    _Game("Fewest Crows", 3, 4, 24, "lowest-wins"),
    _Game("Two Lighthouses", 2, 2, 33),
    _Game("The Leaking Submarine", 2, 4, kind="co-op"),
    _Game("Whispering Partners", 1, 4, kind="teams"),
)
_FIRST_PLAYER_EDGE = 0.35


def made_up_results() -> Iterator[str]:
    """The texts of `result` records, the oldest first. They are the same every time."""
    dice = random.Random(SEED)
    for week in range(WEEKS):
        present = [name for name, who in _REGULARS.items() if dice.random() < who.attendance]
        for game in dice.choices(_GAMES, [g.popularity for g in _GAMES], k=dice.randint(1, 3)):
            if len(present) >= (game.seats if game.kind == "teams" else 2):
                players = dice.sample(present, min(game.seats, len(present)))
                header = [
                    "game: result",
                    f"name: {game.name}",
                    f"date: {FIRST_NIGHT + timedelta(weeks=week)}",
                    f"players: {', '.join(players)}",
                    f"options: {game.kind}" if game.kind in ("co-op", "lowest-wins") else "",
                ]
                yield "\n".join([*header, *_lines(dice, game, players, week / WEEKS)])


def _lines(dice: random.Random, game: _Game, players: list[str], elapsed: float) -> Iterator[str]:
    if game.kind == "co-op":
        yield f"table finish winners={'all' if dice.random() < 0.45 else 'none'}"
        return
    if game.kind == "teams":
        yield from (f"{name} team {('Sun', 'Moon')[at % 2]}" for at, name in enumerate(players))
        yield f"{dice.choice(players)} win"
    else:
        yield f"{players[0]} start"
        spread = -0.14 if game.kind == "lowest-wins" else 0.14
        for seat, name in enumerate(players):
            _, at_first, at_last = _REGULARS[name]
            skill = at_first + (at_last - at_first) * elapsed + _FIRST_PLAYER_EDGE * (seat == 0)
            yield f"{name} score {round(game.usual_score * (1 + spread * dice.gauss(skill, 1)))}"
    yield "table finish"
