"""A position. It is stored for every move, so its parts are encoded as arrays."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from campaign_ledger.domain.games.tigris.board import BIT, EVERYWHERE, LAYOUTS, SQUARE, Layout
from campaign_ledger.domain.games.tigris.pieces import ACTIONS, CATASTROPHES, COLOURS

Tally = tuple[int, ...]
"""A number for each colour, in the order of COLOURS."""
NOTHING: Tally = (0, 0, 0, 0)


def plus(tally: Tally, colour: str, amount: int) -> Tally:
    numbers = list(tally)
    numbers[COLOURS.index(colour)] += amount
    return tuple(numbers)


class Leader(Struct, frozen=True, array_like=True):
    seat: int
    colour: str
    at: str


class Board(Struct, frozen=True, array_like=True):
    name: str
    tiles: dict[str, int]
    """The faceup tiles, by colour."""
    linking: int
    """Every tile, faceup or not, and every leader."""
    treasures: int
    catastrophes: int = 0
    leaders: tuple[Leader, ...] = ()
    leader_spaces: int = 0
    monuments: dict[str, str] = {}
    """The top left space of each monument that is built."""

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.name]

    @property
    def empty(self) -> int:
        return EVERYWHERE & ~(self.linking | self.catastrophes)

    @property
    def facedown(self) -> int:
        return sum(SQUARE[at] for at in self.monuments.values())

    def colour_at(self, at: str) -> str | None:
        return next((colour for colour, area in self.tiles.items() if area & BIT[at]), None)

    def leader(self, seat: int, colour: str) -> Leader | None:
        for leader in self.leaders:
            if leader.seat == seat and leader.colour == colour:
                return leader
        return None

    def leaders_in(self, area: int) -> list[Leader]:
        return [leader for leader in self.leaders if BIT[leader.at] & area]

    def with_tile(self, colour: str, at: str) -> "Board":
        tiles = {**self.tiles, colour: self.tiles[colour] | BIT[at]}
        return replace(self, tiles=tiles, linking=self.linking | BIT[at])

    def without_tiles(self, colour: str, area: int) -> "Board":
        tiles = {**self.tiles, colour: self.tiles[colour] & ~area}
        return replace(self, tiles=tiles, linking=self.linking & ~area)

    def with_leader(self, leader: Leader) -> "Board":
        return replace(
            self,
            leaders=(*self.leaders, leader),
            leader_spaces=self.leader_spaces | BIT[leader.at],
            linking=self.linking | BIT[leader.at],
        )

    def without_leader(self, seat: int, colour: str) -> "Board":
        if (gone := self.leader(seat, colour)) is None:
            return self
        return replace(
            self,
            leaders=tuple([leader for leader in self.leaders if leader is not gone]),
            leader_spaces=self.leader_spaces & ~BIT[gone.at],
            linking=self.linking & ~BIT[gone.at],
        )


class Dynasty(Struct, frozen=True, array_like=True):
    """What one player holds."""

    hand: str
    """A letter for each tile, in no order."""
    points: Tally = NOTHING
    treasures: int = 0
    catastrophes: int = CATASTROPHES
    place: int | None = None
    final: Tally | None = None
    """The points with the treasures added, once the game is over."""


class Side(Struct, frozen=True, array_like=True):
    seat: int
    base: int
    """Adjacent temples in a revolt, supporters in a war."""
    committed: int | None = None

    @property
    def strength(self) -> int:
        return self.base + (self.committed or 0)


class Conflict(Struct, frozen=True, array_like=True):
    kind: Literal["revolt", "war"]
    colour: str
    """The colour of the two leaders."""
    attacker: Side
    defender: Side

    @property
    def weapon(self) -> str:
        """The colour of the tiles that count."""
        return "red" if self.kind == "revolt" else self.colour

    @property
    def next_to_commit(self) -> int:
        return (self.attacker if self.attacker.committed is None else self.defender).seat


class Claim(Struct, frozen=True, array_like=True):
    """A treasure that someone must take, and the spaces that it may come from."""

    seat: int
    spaces: tuple[str, ...]


class Game(Struct, frozen=True, omit_defaults=True):
    board: Board
    dynasties: tuple[Dynasty, ...]
    bag: int
    shown: Tally
    """The tiles that the whole table has seen, which bounds what an unknown hand can hold."""
    hands_known: bool = False
    bag_order: str = ""
    """The tiles still to be drawn, where they are known."""
    treasures_at_turn_end: bool = False

    active: int = 0
    actions_left: int = ACTIONS
    """Not counting an action under way."""
    previous: int | None = None
    """Whose turn ended last."""
    monument_pay: Tally = NOTHING
    """What monuments paid at the end of that turn, in case it is reopened for an extra action."""

    marker: str | None = None
    wars: tuple[str, ...] = ()
    """The colours of the wars that have not begun."""
    conflict: Conflict | None = None
    squares: tuple[str, ...] = ()
    """Where a monument may be built now."""
    claim: Claim | None = None
    overlooked: int = 0
    """Treasures that the table forgot to take. They are not asked for again after every action."""
    winners: tuple[int, ...] | None = None

    def clockwise(self) -> list[int]:
        """Every seat, from the active player on."""
        return [*range(self.active, len(self.dynasties)), *range(self.active)]

    def seating(self, seat: int, dynasty: Dynasty) -> tuple[Dynasty, ...]:
        """The dynasties, with this one in its seat."""
        dynasties = list(self.dynasties)
        dynasties[seat] = dynasty
        return tuple(dynasties)

    def paying(self, seat: int, colour: str, points: int) -> tuple[Dynasty, ...]:
        dynasty = self.dynasties[seat]
        return self.seating(seat, replace(dynasty, points=plus(dynasty.points, colour, points)))
