"""How an expedition stands."""

from typing import Literal

from msgspec import Struct

from campaign_ledger.domain.games.koguya.positions import DIRECTIONS, coordinates, toward

# Why an explorer is placed. `entry` is compulsory with a fixed destination; `leap` is any entry
# placement that involves a choice, other than the Canyon's.
Cause = Literal["pull", "resist", "entry", "leap", "canyon", "plunge", "tunnel", "swing", "effect"]
DistressCause = Literal["resist", "blocked", "loop", "entry", "edge", "effect"]
CHAIN_CAUSES = ("entry", "leap", "canyon")


class Entry(Struct, frozen=True, omit_defaults=True):
    """A node's "when entering" text. It places by at most one of `to` and `leap`."""

    to: str | None = None
    leap: int | None = None
    optional: bool = False
    distress: int = 0
    text: str | None = None


class Node(Struct, frozen=True, omit_defaults=True):
    name: str
    tunnels: tuple[str, ...] = ()
    entry: Entry | None = None


class Edge(Struct, frozen=True, omit_defaults=True):
    between: tuple[str, str]
    name: str
    distress: int = 0
    blocks: bool = False


class Discovery(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: str
    pile: str | None = None
    """The pile that its anomaly came from; None if nothing was drawn."""
    card: str | None = None


class Explorer(Struct, frozen=True, omit_defaults=True):
    at: str | None = None
    distress: int = 0
    endurance: int = 0
    """The sum of the declared changes: the starting value is not known."""
    discoveries: tuple[Discovery, ...] = ()
    fired: tuple[str, ...] = ()
    """The nodes whose fixed placement has fired in this explorer's current chain."""
    pulled: bool = False
    """Whether the current chain began with a vine roll."""


class Pending(Struct, frozen=True, omit_defaults=True):
    """An explorer's placement that waits for a node, a choice or a companion's chain."""

    needs: Literal["node", "choice", "companion"]
    seat: int
    cause: Cause | None = None
    """None for ordinary movement."""
    to: str | None = None
    source: str | None = None
    companion: int | None = None
    optional: bool = False


class Roll(Struct, frozen=True, omit_defaults=True):
    seat: int
    dice: tuple[int, int]
    result: int
    path: tuple[str, ...]
    """Where the explorer stood, then every node that they were placed on."""
    by: str | None = None
    distress: int = 0


class Pull(Struct, frozen=True, omit_defaults=True):
    """The vine pull under way, or else the last one."""

    number: int = 0
    under_way: bool = False
    waiting: tuple[int, ...] = ()
    rolls: tuple[Roll, ...] = ()
    action_open: bool = False
    """The action that spent the time may still be finished (`pull-after-action`)."""


class Expedition(Struct, frozen=True, omit_defaults=True):
    explorers: tuple[Explorer, ...]
    directions: dict[int, str]
    timeline: int
    time: int
    options: tuple[str, ...] = ()
    task: str | None = None
    nodes: dict[str, Node] = {}
    hidden: tuple[str, ...] = ()
    edges: tuple[Edge, ...] = ()
    piles: dict[str, int] = {}
    """The cards left in each anomaly pile whose size is known."""
    luna: str | None = None
    active: int = 0
    turn: int = 1
    luna_moved: bool = False
    plunges: int = 0
    time_left: int = 0
    """The rest of an advance that a pull interrupted."""
    pulls_due: int = 0
    pull: Pull = Pull()
    pending: tuple[Pending, ...] = ()
    won: bool | None = None

    @property
    def trigger(self) -> int:
        return self.timeline - 1

    @property
    def seats(self) -> range:
        return range(len(self.explorers))

    def has(self, position: str) -> bool:
        """Whether the position is revealed or revealable."""
        return position in self.nodes or position in self.hidden

    def positions(self) -> list[str]:
        return sorted((*self.nodes, *self.hidden), key=coordinates)

    def beside(self, origin: str) -> list[str]:
        return [place for way in DIRECTIONS if self.has(place := toward(origin, way))]

    def symbol_between(self, origin: str, to: str) -> str | None:
        if origin == to or to not in self.nodes:
            return None
        return next((s for s in self.nodes[origin].tunnels if s in self.nodes[to].tunnels), None)

    def linked(self, origin: str) -> list[str]:
        return sorted((to for to in self.nodes if self.symbol_between(origin, to)), key=coordinates)

    def local(self, position: str) -> list[int]:
        return [seat for seat in self.seats if self.explorers[seat].at == position]

    def edge_between(self, one: str, other: str) -> Edge | None:
        return next((edge for edge in self.edges if {one, other} == set(edge.between)), None)

    def label(self, position: str) -> str:
        """`Ridge (0,2)`, or the bare position where no node is revealed."""
        node = self.nodes.get(position)
        return f"{node.name} ({position})" if node else position
