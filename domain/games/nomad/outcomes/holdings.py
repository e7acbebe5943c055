"""Outcomes that change what a player has, or where their ship is. Each names its cause."""

from typing import Literal

from msgspec.structs import replace

from campaign_ledger.domain.contract import who
from campaign_ledger.domain.games.nomad.outcomes.base import NomadOutcome
from campaign_ledger.domain.games.nomad.sectors import named
from campaign_ledger.domain.games.nomad.state import Card, CardKind, Game, Stock
from campaign_ledger.domain.games.nomad.wording import CARD_KINDS, amount

Cause = Literal[
    "event", "effect", "contract", "objective", "base", "swap", "discard", "purchase", "forgotten"
]
_CAUSES = {
    "event": "by {card}",
    "effect": "by {card}",
    "contract": "as a share of {card}",
    "objective": "for fulfilling {card}",
    "base": "for staying at base",
    "swap": "for the swap",
    "discard": "for the removal",
    "purchase": "for {card}",
    "forgotten": "by never drawing",
}


def _without(cards: tuple[Card, ...], name: str | None) -> tuple[Card, ...]:
    index = next((n for n, card in enumerate(cards) if card.name == name), len(cards))
    return (*cards[:index], *cards[index + 1 :])


class StockChanged(NomadOutcome, frozen=True, tag="stock-changed"):
    seat: int
    stock: Stock
    change: int
    total: int
    cause: Cause
    card: str | None = None

    def sentence(self) -> str:
        paid = self.cause in ("swap", "discard", "purchase")
        verb = "gains" if self.change > 0 else "pays" if paid else "loses"
        cause = _CAUSES[self.cause].format(card=self.card)
        moved = amount(abs(self.change), self.stock)
        said = f"{who(self.seat)} {verb} {moved} {cause}"
        return said if self.stock in ("bonus", "prototypes") else f"{said}, and has {self.total}"

    def apply(self, game: Game) -> Game:
        return game.with_player(self.seat, **{self.stock: self.total})


class ShipMoved(NomadOutcome, frozen=True, tag="ship-moved"):
    seat: int
    origin: str
    to: str
    cause: Literal["travel", "base", "ally", "event", "effect"]
    card: str | None = None

    def sentence(self) -> str:
        move = f"goes from {named(self.origin)} to" if self.origin != self.to else "remains on"
        why = " as an ally" * (self.cause == "ally") + (f", by {self.card}" if self.card else "")
        return f"{who(self.seat)}'s ship {move} {named(self.to)}{why}"

    def apply(self, game: Game) -> Game:
        return game.with_player(self.seat, at=self.to)


class EffectDeclared(NomadOutcome, frozen=True, tag="effect-declared"):
    seat: int
    card: str

    def sentence(self) -> str:
        return f"{who(self.seat)} declares an effect of {self.card}"


class ObjectiveFulfilled(NomadOutcome, frozen=True, tag="objective-fulfilled"):
    seat: int
    name: str
    left: int

    def sentence(self) -> str:
        left = self.left or "none"
        return f"{who(self.seat)} fulfils the Objective {self.name}, and has {left} left in hand"

    def apply(self, game: Game) -> Game:
        fulfilled = (*game.players[self.seat].fulfilled, self.name)
        return game.with_player(self.seat, objectives=self.left, fulfilled=fulfilled)


class CardGained(NomadOutcome, frozen=True, tag="card-gained"):
    seat: int
    card_kind: CardKind
    card: Card
    source: Literal["bonus", "draft", "prototype", "purchase", "effect"]
    by: str | None = None
    overfull: bool = False

    def sentence(self) -> str:
        name = self.card.name
        how = f"installs {name}" if self.card_kind == "part" else f"adds {name} to their Crew"
        why = " as a bonus card" * (self.source == "bonus") + (f", by {self.by}" if self.by else "")
        return f"{who(self.seat)} {how}{why}" + ", and must give up a part" * self.overfull

    def apply(self, game: Game) -> Game:
        player = game.players[self.seat]
        if self.source == "bonus":
            game = game.with_player(self.seat, bonus=max(0, player.bonus - 1))
        if self.card_kind == "part":
            return game.with_player(self.seat, parts=(*player.parts, self.card))
        return game.with_player(self.seat, crew=(*player.crew, self.card))


class PartScrapped(NomadOutcome, frozen=True, tag="part-scrapped"):
    seat: int
    name: str
    by: str | None = None

    def sentence(self) -> str:
        why = f", by {self.by}" if self.by else ", and keeps the Action cards that it brought"
        return f"{who(self.seat)} gives up {self.name}{why}"

    def apply(self, game: Game) -> Game:
        return game.with_player(self.seat, parts=_without(game.players[self.seat].parts, self.name))


class CardTrashed(NomadOutcome, frozen=True, tag="card-trashed"):
    seat: int
    name: str | None = None
    by: str | None = None
    in_event: bool = False

    def sentence(self) -> str:
        why = f", by {self.by}" if self.by else ""
        return f"{who(self.seat)} trashes {self.name or 'a card'}{why}"

    def apply(self, game: Game) -> Game:
        if self.in_event:
            game = game.with_turn(trashed=(*game.turn.trashed, self.seat))
        return game.with_player(self.seat, crew=_without(game.players[self.seat].crew, self.name))


class PrototypeDrawn(NomadOutcome, frozen=True, tag="prototype-drawn"):
    notable = True
    seat: int
    name: str | None
    installed: bool
    action: str | None = None

    def sentence(self) -> str:
        fate = "keeps it" if self.installed else "discards it"
        action = f", with the Action card {self.action}" if self.action else ""
        return f"{who(self.seat)} draws {self.name or 'a prototype'} and {fate}{action}"

    def apply(self, game: Game) -> Game:
        owed = max(0, game.players[self.seat].prototypes - 1)
        game = game.with_player(self.seat, prototypes=owed)
        return replace(game, prototypes_drawn=(*game.prototypes_drawn, self.name))


class PrototypesVoid(NomadOutcome, frozen=True, tag="prototypes-void"):
    seat: int
    prototypes: int

    def sentence(self) -> str:
        reward = amount(self.prototypes, "prototypes")
        return f"The prototype deck has run out, so {who(self.seat)}'s reward of {reward} is void"


class MarketDiscarded(NomadOutcome, frozen=True, tag="market-discarded"):
    seat: int
    free: bool
    name: str | None = None

    def sentence(self) -> str:
        card = self.name or "a card"
        return f"{who(self.seat)} removes {card} from the Armory" + " for free" * self.free

    def apply(self, game: Game) -> Game:
        if self.free:
            return game.with_turn(free_discards=game.turn.free_discards + 1)
        return game.with_turn(paid_discards=game.turn.paid_discards + 1)


class CardBought(NomadOutcome, frozen=True, tag="card-bought"):
    seat: int
    card_kind: CardKind
    name: str
    cost: int
    price: int
    by: str | None = None
    """The card or policy that made the price differ from the printed cost."""

    def sentence(self) -> str:
        card = f"the {CARD_KINDS[self.card_kind]} {self.name}"
        why = f" under {self.by}" if self.by else ""
        printed = f" (printed: {self.cost})" if self.price != self.cost else ""
        return f"{who(self.seat)} buys {card} at {amount(self.price, 'credits')}{why}{printed}"

    def apply(self, game: Game) -> Game:
        return game.with_turn(purchases=game.turn.purchases + 1)


OUTCOMES = (
    *(StockChanged, ShipMoved, EffectDeclared, ObjectiveFulfilled, CardGained, PartScrapped),
    *(CardTrashed, PrototypeDrawn, PrototypesVoid, MarketDiscarded, CardBought),
)
