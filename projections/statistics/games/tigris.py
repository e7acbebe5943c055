"""Tigris & Euphrates: conflicts, points, monuments and where the pieces go."""

from collections import Counter
from collections.abc import Iterator

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.games.tigris import outcomes as o
from campaign_ledger.domain.games.tigris.pieces import COLOURS, MONUMENTS
from campaign_ledger.domain.games.tigris.state import Game
from campaign_ledger.domain.record import Record
from campaign_ledger.projections.statistics.measures import Measure, Tally, outcomes

CONFLICTS = Measure(
    "tigris-conflicts",
    "Wars and revolts",
    "Of the wars and revolts that a player fought, those won.",
    "rate",
    ("Conflict", "Side"),
    ("war",),
)
POINTS = Measure(
    "tigris-points",
    "Points",
    "The points that a player gained. A treasure has no colour of its own, so it is `wild`.",
    "count",
    ("Source", "Colour"),
    ("tile", "war", "revolt", "monument", "treasure", *COLOURS),
)
WEAKEST = Measure(
    "tigris-weakest-colour",
    "Weakest colour",
    "Of the games recorded to their end, those in which a player had no colour weaker than this "
    "one, before treasures.",
    "rate",
    ("Colour",),
    COLOURS,
)
BUILT = Measure(
    "tigris-monuments",
    "Monuments",
    "The monuments that a player built.",
    "count",
    ("Monument",),
    tuple(MONUMENTS),
)
PLACEMENTS = Measure(
    "tigris-placements",
    "Placements",
    "How often a player put a piece on each space: the figures of a heat map.",
    "count",
    ("Board", "Piece", "Space"),
    ("standard", "tile", "leader"),
)
MEASURES = (CONFLICTS, POINTS, WEAKEST, BUILT, PLACEMENTS)

_PIECES = {o.TilePlaced: "tile", o.LeaderPlaced: "leader", o.CatastrophePlayed: "catastrophe"}


def tally(record: Record) -> Iterator[Tally]:
    game: Game = record.table.game
    points: Counter[tuple[int, str, str]] = Counter()
    for outcome in outcomes(record):
        if gained := _points(outcome):
            points[gained[:3]] += gained[3]
        match outcome:
            case o.WarSettled() | o.RevoltSettled():
                conflict = "war" if isinstance(outcome, o.WarSettled) else "revolt"
                for seat, won in ((outcome.winner, 1), (outcome.loser, 0)):
                    side = "attacker" if seat == outcome.attacker else "defender"
                    yield Tally(CONFLICTS, seat, (conflict, side), won)
            case o.MonumentBuilt():
                yield Tally(BUILT, outcome.seat, (outcome.monument,))
            case o.TilePlaced() | o.LeaderPlaced() | o.CatastrophePlayed():
                labels = game.board.name, _PIECES[type(outcome)], outcome.at
                yield Tally(PLACEMENTS, outcome.seat, labels)
    for (seat, source, colour), amount in points.items():
        if amount:
            yield Tally(POINTS, seat, (source, colour), amount)
    for seat, dynasty in enumerate(game.dynasties if game.winners is not None else ()):
        for colour, held in zip(COLOURS, dynasty.points, strict=True):
            yield Tally(WEAKEST, seat, (colour,), int(held == min(dynasty.points)))


def _points(outcome: Outcome) -> tuple[int, str, str, int] | None:
    match outcome:
        case o.TileScored():
            return outcome.seat, "tile", outcome.colour, outcome.points
        case o.WarSettled():
            return outcome.winner, "war", outcome.colour, outcome.points
        case o.RevoltSettled():
            return outcome.winner, "revolt", "red", outcome.points
        case o.MonumentScored():
            return outcome.seat, "monument", outcome.colour, outcome.points
        case o.TreasureTaken():
            return outcome.seat, "treasure", "wild", 1
    return None
