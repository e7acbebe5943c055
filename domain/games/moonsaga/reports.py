"""The campaign as others read it: as JSON, as plays, and as facts to compare."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from campaign_ledger.domain.contract import Fact, Placing, Play, who
from campaign_ledger.domain.games.moonsaga import opening
from campaign_ledger.domain.games.moonsaga.state import Card, Game, Print, Saga, held_by


def _full_title(game: str) -> str:
    return f"{game.title()} of the South Tigris"


def plays(saga: Saga) -> list[Play]:
    if saga.solo:
        return [
            Play(_full_title(c.game), "solo", (Placing(0, c.won, score=c.score),), c.date)
            for c in saga.chapters
        ]
    return [
        Play(_full_title(game.name), "competitive", _placings(game), game.date)
        for game in saga.games
        if game.places
    ]


def _placings(game: Game) -> tuple[Placing, ...]:
    return tuple(
        Placing(seat, place == 1, place, game.scores[seat], order=game.order.index(seat) + 1)
        for place, seat in enumerate(game.places, 1)
    )


def cards_in_play(saga: Saga) -> list[Card]:
    """Those that are owned, Bonus Cards too, and those named as being on the board."""
    bonuses = (Card(b.game, "bonus", Print(f"Bonus {b.trinket}"), b.owner) for b in saga.bonuses)
    return [*(card for card in saga.cards if not card.gone), *bonuses]


def upcoming_silver(saga: Saga) -> dict[int, int]:
    """What the next game would pay if it began now."""
    if not (game := saga.upcoming):
        return {}
    return {seat: opening.silver_for(game, saga.card_count(seat)) for seat in saga.seating}


def describe(saga: Saga, names: Sequence[str]) -> dict[str, Any]:
    upcoming = None
    if saga.upcoming:
        upcoming = {
            "name": saga.upcoming,
            "first": None if saga.opener is None else names[saga.opener],
            "silver": {names[seat]: due for seat, due in upcoming_silver(saga).items()},
        }
    return {
        "players": {names[seat]: _player(saga, seat) for seat in saga.seating},
        "games": [_game(game, names) for game in saga.games],
        "trinkets": list(saga.trinkets),
        "board": [face.label for face in saga.board],
        "faces": {card.face.label: _face(card, card.face) for card in saga.cards if card.face},
        "next": upcoming,
        "chapters": [
            {key: value for key, value in asdict(chapter).items() if key != "branched"}
            for chapter in saga.chapters
        ],
        "ending": saga.ending,
    }


def _face(card: Card, face: Print) -> dict[str, Any]:
    return {
        "game": card.game,
        "source": card.source,
        "trinkets": list(face.trinkets),
        "objective": face.objective,
        "ability": face.ability,
    }


def _player(saga: Saga, seat: int) -> dict[str, Any]:
    return {
        "cards": saga.card_count(seat),
        "faceup": [face.label for face in saga.faceup(seat)],
        "facedown": len(saga.facedown(seat)),
        "bonus": held_by(saga.bonuses, seat),
        "tokens": held_by(saga.tokens, seat),
        "trinkets": {trinket: saga.trinket_count(seat, trinket) for trinket in saga.trinkets},
        "abilities": [face.label for face in opening.abilities(saga, seat)],
        "place": next((line.place for line in saga.ranking if line.seat == seat), None),
    }


def _game(game: Game, names: Sequence[str]) -> dict[str, Any]:
    def by_name(figures: dict[int, int]) -> dict[str, int]:
        return {names[seat]: figures[seat] for seat in sorted(figures)}

    return {
        "name": game.name,
        "date": game.date,
        "first": names[game.order[0]],
        "order": [names[seat] for seat in game.order],
        "silver": by_name(game.silver),
        "paid": by_name(game.paid),
        "scores": by_name(game.scores),
        "places": [names[seat] for seat in game.places],
        "victory": game.victory,
        "margin": game.margin,
    }


def facts(saga: Saga) -> Iterator[Fact]:
    """Results first, then what was gained, then Silver: the order in which a change ripples."""
    for game in saga.games:
        yield from _result_facts(game)
    for card in saga.cards:
        if card.face and card.source == "board" and card.owner is not None:
            yield _owning(card.owner, f"Goal Card {card.face.label}")
    for token in saga.tokens:
        yield _owning(token.owner, f"Trinket Token {token.trinket}")
    for bonus in saga.bonuses:
        yield _owning(bonus.owner, f"Bonus Card {bonus.trinket}")
    for game in saga.games[1:]:
        yield Fact(f"First player of {game.name.title()}", who(game.order[0]))
        for seat, due in sorted(game.silver.items()):
            stands = f"{who(seat)} was handed {game.paid.get(seat, due) or 'no'} Silver"
            yield Fact(_silver_label(seat, game.name), str(due), stands=stands)
    if saga.upcoming and saga.games:
        yield Fact(f"First player of {saga.upcoming.title()}", who(saga.opener))
        for seat, due in upcoming_silver(saga).items():
            yield Fact(_silver_label(seat, saga.upcoming), str(due))
    for chapter in {chapter.number: chapter for chapter in saga.chapters}.values():
        result = f"{'won' if chapter.won else 'lost'} {chapter.score} to {chapter.opponent}"
        yield Fact(f"Chapter {chapter.number}", result)
        if chapter.branch:
            yield Fact(f"Choice after chapter {chapter.number}", chapter.branch)


def _silver_label(seat: int, game: str) -> str:
    return f"{who(seat)}'s Silver for {game.title()}"


def _owning(seat: int, thing: str) -> Fact:
    return Fact(thing, who(seat), f"{who(seat)} gains {thing}", f"{who(seat)} loses {thing}")


def _result_facts(game: Game) -> Iterator[Fact]:
    if not game.victory:
        return
    title, winner = game.name.title(), who(game.places[0])
    yield Fact(f"Places in {title}", ", ".join(map(who, game.places)))
    yield Fact(f"Victory in {title}", game.victory, f"{title} becomes a {game.victory} victory")
    if game.missed_flip:
        yield Fact(
            f"Flip after {title}",
            "missed",
            becomes=f"{winner} misses the flip after {title}",
            ceases=f"{winner} no longer misses a flip after {title}",
        )
