"""Moonsaga: where Goal Cards come from, and whether Silver helps."""

from collections.abc import Iterator

from campaign_ledger.domain.games.moonsaga.outcomes import BonusCollected, GameBegun
from campaign_ledger.domain.games.moonsaga.state import GAMES, Game, Saga
from campaign_ledger.domain.record import Record
from campaign_ledger.projections.statistics.measures import Measure, Tally, outcomes

_GAMES = tuple(map(str.title, GAMES))

CARDS = Measure(
    "moonsaga-cards",
    "Goal Cards",
    "The Goal Cards that a player holds from the games that are scored.",
    "count",
    ("Source", "Face"),
    ("board", "prize", "bonus", "faceup", "facedown"),
)
MAJOR_VICTORIES = Measure(
    "moonsaga-major-victories",
    "Major victories",
    "Of the games that a player won, those that were major victories.",
    "rate",
    ("Game",),
    _GAMES,
)
SILVER = Measure(
    "moonsaga-silver",
    "Silver received",
    "The Silver that was handed out, or else what was due, for each game after the first.",
    "mean",
    ("Game",),
    _GAMES,
)
CATCHING_UP = Measure(
    "moonsaga-catching-up",
    "Catching up",
    "Of the games that a player began with fewer Goal Cards than the leader, those after whose "
    "prizes the gap to the leader was smaller.",
    "rate",
    ("Silver",),
    ("with Silver",),
)
BONUS_RACES = Measure(
    "moonsaga-bonus-races",
    "Bonus Card races",
    "Of the Bonus Cards taken at a player's table, those that the player took. A race is close "
    "if a rival had two of the trinket.",
    "rate",
    ("Race",),
    ("close",),
)
COMEBACKS = Measure(
    "moonsaga-comebacks",
    "Campaign wins after Wayfarers",
    "Of the finished campaigns that a player played from first to last, those won.",
    "rate",
    ("Wayfarers",),
)
MEASURES = (CARDS, MAJOR_VICTORIES, SILVER, CATCHING_UP, BONUS_RACES, COMEBACKS)


def tally(record: Record) -> Iterator[Tally]:
    saga: Saga = record.table.game
    if saga.solo:
        return
    yield from _cards(saga)
    yield from _bonus_races(record)
    yield from _comebacks(record, saga)
    for play, (game, (start, end)) in enumerate(zip(saga.games, _spans(record), strict=True)):
        if game.places:
            major = int(game.victory == "major")
            yield Tally(MAJOR_VICTORIES, game.places[0], (game.name.title(),), major, play=play)
        if game.places and play:
            yield from _silver(play, game, start, end)


def _cards(saga: Saga) -> Iterator[Tally]:
    for card in saga.cards:
        if card.owner is not None:
            labels = card.source, "faceup" if card.face else "facedown"
            yield Tally(CARDS, card.owner, labels, play=GAMES.index(card.game))
    for bonus in saga.bonuses:
        yield Tally(CARDS, bonus.owner, ("bonus", "faceup"), play=GAMES.index(bonus.game))


def _bonus_races(record: Record) -> Iterator[Tally]:
    for race in outcomes(record):
        if isinstance(race, BonusCollected):
            labels = ("close" if max(race.rivals.values(), default=0) >= 2 else "clear",)
            runners, play = {race.seat, *race.rivals}, GAMES.index(race.game)
            for seat in sorted(runners):
                won = int(seat == race.seat)
                yield Tally(BONUS_RACES, seat, labels, won, expected=1 / len(runners), play=play)


def _comebacks(record: Record, saga: Saga) -> Iterator[Tally]:
    sheet = record.table.sheet
    if record.status == "finished" and (sheet is None or sheet.decided):
        winners = record.referee.winners(record.table)
        for place, seat in enumerate(saga.games[0].places, 1):
            if seat in saga.seating:
                labels = ("won" if place == 1 else "lost",)
                chance = len(winners) / len(saga.seating)
                yield Tally(COMEBACKS, seat, labels, int(seat in winners), expected=chance)


def _spans(record: Record) -> list[tuple[Saga, Saga]]:
    """For each game, the campaign as it began, and as it stood before the next one."""
    spans: list[tuple[Saga, Saga]] = []
    table = record.latest.table_after(0)
    for entry in record.latest.entries:
        table = record.referee.evolve(table, entry.outcomes)
        if any(isinstance(outcome, GameBegun) for outcome in entry.outcomes):
            spans.append((table.game, table.game))
        elif spans and set(table.game.seating) == set(spans[-1][0].seating):
            spans[-1] = spans[-1][0], table.game
    return spans


def _silver(play: int, game: Game, start: Saga, end: Saga) -> Iterator[Tally]:
    for seat in game.order:
        received = game.paid.get(seat, game.silver.get(seat, 0))
        yield Tally(SILVER, seat, (game.name.title(),), received, play=play)
        if game.over and seat in start.seating and (gap := _gap(start, seat)):
            labels = ("with Silver" if received else "without Silver",)
            yield Tally(CATCHING_UP, seat, labels, int(_gap(end, seat) < gap), play=play)


def _gap(saga: Saga, seat: int) -> int:
    return max(map(saga.card_count, saga.seating)) - saga.card_count(seat)
