"""The campaign board, and what can be read off it."""

from typing import Literal

from msgspec import Struct

from campaign_ledger.domain.contract import fold

GAMES = ("wayfarers", "scholars", "inventors")
Victory = Literal["major", "minor"]


class Print(Struct, frozen=True, omit_defaults=True):
    """What the table says is on the face of a card."""

    label: str
    trinkets: tuple[str, ...] = ()
    objective: str | None = None
    ability: str | None = None


class Card(Struct, frozen=True, omit_defaults=True):
    """A Goal Card. It is faceup exactly when its face is known."""

    game: str
    source: Literal["board", "prize", "bonus"]
    face: Print | None = None
    owner: int | None = None
    gone: bool = False
    """Unclaimed when its game ended."""
    trinkets_only: bool = False


class Held(Struct, frozen=True):
    """A Bonus Card or a token, with the game in or after which it was gained."""

    trinket: str
    owner: int
    game: str


class Game(Struct, frozen=True, omit_defaults=True):
    name: str
    order: tuple[int, ...]
    date: str | None = None
    silver: dict[int, int] = {}
    """What is due."""
    paid: dict[int, int] = {}
    """What was handed out, where the table said so."""
    scores: dict[int, int] = {}
    lines: dict[int, dict[str, int]] = {}
    tied: tuple[int, ...] = ()
    figures: dict[int, tuple[int, ...]] = {}
    places: tuple[int, ...] = ()
    victory: Victory | None = None
    margin: int | None = None
    flipper: int | None = None
    """Who has yet to flip a prize card."""
    picker: int | None = None
    """Who has yet to pick a token."""
    missed_flip: bool = False

    @property
    def scored(self) -> bool:
        return len(self.scores) == len(self.order)

    @property
    def untied(self) -> tuple[int, ...]:
        """Those whose tie-break figures are still awaited."""
        return tuple(seat for seat in self.tied if seat not in self.figures)

    @property
    def over(self) -> bool:
        return bool(self.places) and self.flipper is None and self.picker is None


class Chapter(Struct, frozen=True, omit_defaults=True):
    number: int
    game: str
    expansion: bool
    won: bool
    score: int
    opponent: int
    date: str | None = None
    branch: str | None = None
    branched: bool = False
    """The choice after it was given, or skipped."""


class Standing(Struct, frozen=True):
    """A line of the final ranking."""

    seat: int
    place: int
    cards: int
    faceup: int
    """As the tie-break counts them."""
    points: int
    """VP in Inventors."""


class Saga(Struct, frozen=True, omit_defaults=True):
    seats: int
    """How many people have played, those who left included."""
    seating: tuple[int, ...]
    trinkets: tuple[str, ...]
    options: tuple[str, ...] = ()
    expansions: tuple[str, ...] = ()
    games: tuple[Game, ...] = ()
    cards: tuple[Card, ...] = ()
    """All but Bonus Cards, in the order in which they were offered, gained or flipped."""
    bonuses: tuple[Held, ...] = ()
    tokens: tuple[Held, ...] = ()
    opener: int | None = None
    """Whoever has the last winner's seat."""
    ranking: tuple[Standing, ...] = ()
    chapters: tuple[Chapter, ...] = ()
    ending: str | None = None
    winners: tuple[int, ...] | None = None

    @property
    def solo(self) -> bool:
        return len(self.seating) == 1

    @property
    def game(self) -> Game | None:
        """The game that was begun last."""
        return self.games[-1] if self.games else None

    @property
    def next_game(self) -> str | None:
        return GAMES[len(self.games)] if len(self.games) < len(GAMES) else None

    @property
    def upcoming(self) -> str | None:
        """The game that can begin now."""
        waiting = not self.solo and (self.game is None or self.game.over)
        return self.next_game if waiting else None

    @property
    def board(self) -> list[Print]:
        return [
            card.face for card in self.cards if card.face and card.owner is None and not card.gone
        ]

    def board_cards_seen(self, game: str) -> int:
        return sum(card.game == game and card.source == "board" for card in self.cards)

    def card(self, label: str) -> Card | None:
        wanted = fold(label)
        return next((c for c in self.cards if c.face and fold(c.face.label) == wanted), None)

    def faceup(self, seat: int) -> list[Print]:
        return [card.face for card in self.cards if card.owner == seat and card.face]

    def facedown(self, seat: int) -> list[Card]:
        return [card for card in self.cards if card.owner == seat and not card.face]

    def card_count(self, seat: int) -> int:
        return sum(card.owner == seat for card in self.cards) + len(held_by(self.bonuses, seat))

    def trinket_count(self, seat: int, trinket: str) -> int:
        on_cards = sum(face.trinkets.count(trinket) for face in self.faceup(seat))
        return on_cards + held_by(self.tokens, seat).count(trinket)


def held_by(things: tuple[Held, ...], seat: int) -> list[str]:
    return [thing.trinket for thing in things if thing.owner == seat]


def holder(things: tuple[Held, ...], trinket: str) -> int | None:
    return next((thing.owner for thing in things if thing.trinket == trinket), None)
