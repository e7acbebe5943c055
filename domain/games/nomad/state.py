"""A game of Nomad at one moment."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign_ledger.domain.games.nomad.cards import EVENT_CARDS
from campaign_ledger.domain.games.nomad.sectors import BASE, SORELIA

Phase = Literal["event", "vote", "tie", "travel", "bargain", "attempt", "buy", "tally", "over"]
EventKind = Literal["hazard", "draft", "travel", "other"]
CardKind = Literal["part", "crew"]
Stock = Literal["prestige", "credits", "objectives", "bonus", "prototypes"]

PART_SLOTS = 4


class Card(Struct, frozen=True, omit_defaults=True):
    name: str
    cost: int | None = None
    """As printed; None where the table did not say."""
    prototype: bool = False


class Captain(Struct, frozen=True, omit_defaults=True):
    prestige: int = 0
    credits: int = 2
    objectives: int = 2
    """Held, and not yet fulfilled."""
    at: str = BASE
    parts: tuple[Card, ...] = ()
    crew: tuple[Card, ...] = ()
    fulfilled: tuple[str, ...] = ()
    bonus: int = 0
    """Bonus cards won but not named."""
    prototypes: int = 0
    """Prototypes won but not drawn."""
    highest_prestige: int = 0
    won_alone_on_sorelia: bool = False

    def has(self, part: str) -> bool:
        return any(card.name == part for card in self.parts)

    @property
    def excess_parts(self) -> int:
        """How many of the listed parts were given up without the table saying which."""
        return max(0, len(self.parts) - PART_SLOTS)


class Share(Struct, frozen=True, omit_defaults=True):
    """A contract's rewards and dice, or one participant's part of them."""

    prestige: int = 0
    credits: int = 0
    dice: int = 0
    bonus: int = 0
    prototypes: int = 0


class Contract(Struct, frozen=True, omit_defaults=True):
    name: str
    printed: Share
    pool: Share
    """What there is to share out, after the policy."""
    unlock: bool = False
    head_to_head: bool = False
    needs: str | None = None


class Event(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: EventKind | None = None
    """None where the table did not say, so that nothing can be ruled out."""
    dice: int | None = None
    to: str | None = None
    optional: bool = False


class Roll(Struct, frozen=True, omit_defaults=True):
    dice: tuple[int, ...] = ()
    shields: int = 0
    skipped: bool = False

    @property
    def uncancelled(self) -> int:
        return max(0, sum(self.dice) - self.shields)


class Turn(Struct, frozen=True, omit_defaults=True):
    number: int = 1
    leader: int = 0
    phase: Phase = "event"
    event: Event | None = None
    rolled: tuple[int, ...] = ()
    trashed: tuple[int, ...] = ()
    followed: tuple[int, ...] = ()
    to_pick: tuple[int, ...] = ()
    draft_begun: bool = False
    proposal: str | None = None
    votes: dict[int, bool | None] = {}
    """None for a vote that was never cast."""
    sector: str | None = None
    revealed: int = 0
    swaps: int = 0
    discussed: tuple[str, ...] = ()
    contract: Contract | None = None
    allies: dict[int, Share] = {}
    mercenary: Share | None = None
    extra_dice: dict[int, int] = {}
    rolls: dict[int, Roll] = {}
    result: Literal["success", "failure", "base"] | None = None
    purchases: int = 0
    free_discards: int = 0
    paid_discards: int = 0


class SoloScore(Struct, frozen=True):
    prestige: int
    credits: int
    parts: int
    crew: int
    total: int
    rank: str


class Game(Struct, frozen=True, omit_defaults=True):
    players: tuple[Captain, ...]
    options: tuple[str, ...] = ()
    expansions: tuple[str, ...] = ()
    rounds: int | None = None
    """The length of a solo game; None with several players."""
    turn: Turn = Turn()
    policy: str | None = None
    sorelia_open: bool = False
    event_deck: int = EVENT_CARDS
    had_unanimous_vote: bool = False
    prototypes_drawn: tuple[str | None, ...] = ()
    winners: tuple[int, ...] | None = None
    score: SoloScore | None = None

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def solo(self) -> bool:
        return self.rounds is not None

    @property
    def goal(self) -> int:
        return 15 if "goal-15" in self.options else 10

    def is_locked(self, place: str | None) -> bool:
        return place == SORELIA and not self.sorelia_open

    def ships_at(self, place: str) -> list[int]:
        return [seat for seat in self.seats if self.players[seat].at == place]

    def voters(self, side: bool) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if self.turn.votes.get(seat) is side)

    def order_from(self, first: int) -> list[int]:
        return [(first + step) % len(self.players) for step in self.seats]

    def with_turn(self, **changes: Any) -> "Game":
        return replace(self, turn=replace(self.turn, **changes))

    def with_player(self, seat: int, **changes: Any) -> "Game":
        changed = replace(self.players[seat], **changes)
        changed = replace(changed, highest_prestige=max(changed.highest_prestige, changed.prestige))
        return replace(self, players=(*self.players[:seat], changed, *self.players[seat + 1 :]))
