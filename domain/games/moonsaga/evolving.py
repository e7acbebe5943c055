"""Applying outcomes to the campaign board. No rule is known here."""

from typing import Any, TypeVar

from msgspec.structs import replace

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.games.moonsaga import outcomes as o
from campaign_ledger.domain.games.moonsaga.state import Card, Game, Held, Saga

V = TypeVar("V")


def evolve(saga: Saga, outcome: Outcome) -> Saga:
    match outcome:
        case o.GameBegun():
            game = Game(outcome.game, outcome.order, outcome.date, dict.fromkeys(outcome.order, 0))
            return replace(saga, games=(*saga.games, game))
        case o.Reseated():
            return replace(saga, seating=outcome.seating)
        case o.Substituted():
            return _hand_over(saga, outcome.leaver, outcome.newcomer)
        case o.CampaignWon():
            return replace(saga, ranking=outcome.ranking, winners=outcome.winners)
        case o.ChapterPlayed():
            return replace(saga, chapters=(*saga.chapters, outcome.chapter))
        case o.BranchChosen():
            chapter = replace(saga.chapters[-1], branch=outcome.choice, branched=True)
            return replace(saga, chapters=(*saga.chapters[:-1], chapter))
        case o.StoryEnded():
            winners = (outcome.seat,) if outcome.won else ()
            return replace(saga, ending=outcome.text, winners=winners)
    saga = _move_pieces(saga, outcome)
    if changes := _game_changes(saga.games[-1], outcome):
        saga = replace(saga, games=(*saga.games[:-1], replace(saga.games[-1], **changes)))
    return saga


def _game_changes(game: Game, outcome: Outcome) -> dict[str, Any]:
    match outcome:
        case o.SilverDue():
            return {"silver": {**game.silver, outcome.seat: outcome.amount}}
        case o.SilverPaid():
            return {"paid": {**game.paid, outcome.seat: outcome.amount}}
        case o.Scored():
            return {
                "scores": {**game.scores, outcome.seat: outcome.points},
                "lines": {**game.lines, outcome.seat: outcome.lines},
            }
        case o.Tied():
            return {"tied": game.tied + outcome.seats}
        case o.FiguresGiven():
            return {"figures": {**game.figures, outcome.seat: outcome.figures}}
        case o.Placed():
            return {"places": outcome.places}
        case o.GameWon():
            return {"victory": outcome.victory, "margin": outcome.margin}
        case o.PrizesTaken(flips=True):
            return {"flipper": outcome.seat}
        case o.TokenDue():
            return {"picker": outcome.seat}
        case o.CardFlipped():
            return {"flipper": None}
        case o.PrizeMissed(step="flip"):
            return {"flipper": None, "missed_flip": True}
        case o.TokenPicked() | o.PrizeMissed():
            return {"picker": None}
    return {}


def _move_pieces(saga: Saga, outcome: Outcome) -> Saga:
    match outcome:
        case o.CardOffered():
            return _put(saga, Card(outcome.game, "board", outcome.face))
        case o.CardClaimed():
            known = saga.card(outcome.face.label)
            card = known or Card(outcome.game, "board")
            return _put(
                saga, replace(card, face=outcome.face, owner=outcome.seat, gone=False), known
            )
        case o.CardsLeft():
            cards = (replace(c, gone=True) if c.owner is None else c for c in saga.cards)
            return replace(saga, cards=tuple(cards))
        case o.GameWon():
            return replace(saga, opener=outcome.seat)
        case o.PrizesTaken():
            prize = Card(outcome.game, "prize", owner=outcome.seat)
            return replace(saga, cards=saga.cards + (prize,) * outcome.cards)
        case o.CardFlipped():
            prize = Card(outcome.game, "prize", owner=outcome.seat)
            flipped = replace(prize, face=outcome.face, trinkets_only=outcome.trinkets_only)
            games = (
                replace(g, missed_flip=False) if g.name == prize.game else g for g in saga.games
            )
            return replace(_put(saga, flipped, prize), games=tuple(games))
        case o.BonusCollected():
            bonus = Held(outcome.trinket, outcome.seat, outcome.game)
            return replace(saga, bonuses=(*saga.bonuses, bonus))
        case o.TokenPicked():
            others = (token for token in saga.tokens if token.trinket != outcome.trinket)
            return replace(
                saga, tokens=(*others, Held(outcome.trinket, outcome.seat, outcome.game))
            )
    return saga


def _put(saga: Saga, card: Card, instead_of: Card | None = None) -> Saga:
    cards = list(saga.cards)
    if instead_of in cards:
        cards.remove(instead_of)
    return replace(saga, cards=(*cards, card))


def _hand_over(saga: Saga, leaver: int, newcomer: int) -> Saga:
    """A game that has its places keeps the names of those who played it."""

    def heir(seat: int | None) -> int | None:
        return newcomer if seat == leaver else seat

    def heirs(seats: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(newcomer if seat == leaver else seat for seat in seats)

    def inherited(by_seat: dict[int, V]) -> dict[int, V]:
        return dict(zip(heirs(tuple(by_seat)), by_seat.values(), strict=True))

    def passed_on(game: Game) -> Game:
        if game.places:
            return replace(game, flipper=heir(game.flipper), picker=heir(game.picker))
        return replace(
            game,
            order=heirs(game.order),
            silver=inherited(game.silver),
            paid=inherited(game.paid),
            scores=inherited(game.scores),
            lines=inherited(game.lines),
            tied=heirs(game.tied),
            figures=inherited(game.figures),
        )

    return replace(
        saga,
        seats=max(saga.seats, newcomer + 1),
        seating=heirs(saga.seating),
        games=tuple(map(passed_on, saga.games)),
        cards=tuple(replace(card, owner=heir(card.owner)) for card in saga.cards),
        bonuses=tuple(replace(bonus, owner=heir(bonus.owner)) for bonus in saga.bonuses),
        tokens=tuple(replace(token, owner=heir(token.owner)) for token in saga.tokens),
        opener=heir(saga.opener),
    )
