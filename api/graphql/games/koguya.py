"""The typed state of a game of Unsettled: Koguya."""

from enum import Enum

import strawberry

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.games.koguya.placing import open_to
from campaign_ledger.domain.games.koguya.positions import coordinates
from campaign_ledger.domain.games.koguya.state import Discovery, Entry, Expedition, Roll


@strawberry.enum(description="A compass direction, as the vine pull card sets them.")
class KoguyaDirection(Enum):
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


@strawberry.enum(description="A tunnel symbol.")
class KoguyaTunnel(Enum):
    SQUARE = "square"
    CIRCLE = "circle"
    TRIANGLE = "triangle"


@strawberry.enum(description="The kind of a discovery or an anomaly pile.")
class KoguyaKind(Enum):
    ORGANIC = "organic"
    INORGANIC = "inorganic"


@strawberry.type(description="A place on the grid.")
class KoguyaPosition:
    x: int = about("Grows to the east.")
    y: int = about("Grows to the north.")
    text: str = about("As it is typed in a line, such as `0,2`.")


def _position(text: str) -> KoguyaPosition:
    x, y = coordinates(text)
    return KoguyaPosition(x=x, y=y, text=text)


def _position_if(text: str | None) -> KoguyaPosition | None:
    return None if text is None else _position(text)


@strawberry.type(description="What a node does to an explorer who enters it.")
class KoguyaEntryEffect:
    to: KoguyaPosition | None = about("The fixed position on which it places the explorer.")
    leap: int | None = about("How far away it places the explorer, who picks where.")
    optional: bool = about("Whether the explorer may decline the placement.")
    distress: int = about("The change in distress.")
    text: str | None = about("Any other effect, which the table resolves.")


def _entry_effect(entry: Entry) -> KoguyaEntryEffect:
    return KoguyaEntryEffect(
        to=_position_if(entry.to),
        leap=entry.leap,
        optional=entry.optional,
        distress=entry.distress,
        text=entry.text,
    )


@strawberry.type(description="A revealed location card.")
class KoguyaNode:
    at: KoguyaPosition = about("Where it lies.")
    name: str = about("The name on the card.")
    tunnels: list[KoguyaTunnel] = about("It is linked to every node that shares one of these.")
    entry: KoguyaEntryEffect | None = about("Its entry effect, if it has one.")


@strawberry.type(description="An effect on a border, which only ordinary movement meets.")
class KoguyaEdge:
    between: list[KoguyaPosition] = about("The two positions that share the border.")
    name: str = about("What is printed there.")
    distress: int = about("The change in distress on crossing.")
    blocks: bool = about("Whether it bars ordinary movement.")


@strawberry.type(description="A discovery, and the anomaly drawn for it.")
class KoguyaDiscovery:
    name: str = about("The discovery's name.")
    kind: KoguyaKind = about("What its token shows.")
    pile: KoguyaKind | None = about("The pile drawn from; null if nothing was drawn.")
    card: str | None = about("The anomaly card, if the table named it.")


def _discovery(found: Discovery) -> KoguyaDiscovery:
    pile = KoguyaKind(found.pile) if found.pile else None
    return KoguyaDiscovery(name=found.name, kind=KoguyaKind(found.kind), pile=pile, card=found.card)


@strawberry.type(description="One explorer.")
class KoguyaExplorer:
    player: Player = about("Who runs this explorer.")
    at: KoguyaPosition | None = about("Null until the table gives a starting node.")
    distress: int = about("How much distress the explorer has.")
    endurance: int = about("The sum of the declared changes in endurance.")
    discoveries: list[KoguyaDiscovery] = about("In the order they were gained.")


@strawberry.type(description="A line of the vine pull card.")
class KoguyaVine:
    total: int = about("The total of the two dice.")
    direction: KoguyaDirection = about("Which way it pulls.")


@strawberry.type(description="An anomaly pile.")
class KoguyaPile:
    kind: KoguyaKind = about("Which pile it is.")
    cards: int | None = about("How many cards are left; null if it was never counted.")


@strawberry.type(description="One explorer's part in a vine pull.")
class KoguyaRoll:
    player: Player = about("Who rolled.")
    dice: list[int] = about("The two dice.")
    rolled: int = about("Their total.")
    result: int = about("The total that counted, after any free action.")
    by: str | None = about("The free action that was used.")
    path: list[KoguyaPosition] = about("Where the explorer stood, then every node of the chain.")
    distress: int = about("The change in distress from the roll and its chain.")


@strawberry.type(description="A vine pull.")
class KoguyaPull:
    number: int = about("Counted from 1.")
    over: bool = about("Whether it is finished.")
    waiting: list[Player] = about("Who has yet to roll, in order.")
    rolls: list[KoguyaRoll] = about("The rolls so far.")


@strawberry.type(description="An explorer's placement that holds up play.")
class KoguyaPlacing:
    player: Player = about("Who is being placed.")
    revealing: bool = about("Whether it waits for the table's node, and not the player's choice.")
    to: list[KoguyaPosition] = about("Where it may end.")
    optional: bool = about("Whether the explorer may stay instead.")


@strawberry.type(description="An expedition on Koguya.")
class KoguyaState(State):
    RULESET = "koguya"

    @property
    def game(self) -> Expedition:
        expedition: Expedition = self.table.game
        return expedition

    @field
    def task(self) -> str | None:
        """The survival task, if the table named it."""
        return self.game.task

    @field
    def turn(self) -> int:
        """The number of the turn, from 1."""
        return self.game.turn

    @field
    def active(self) -> Player:
        """Whose turn it is."""
        return self.player_at(self.game.active)

    @field
    def time(self) -> int:
        """The space that the time token is on."""
        return self.game.time

    @field
    def timeline(self) -> int:
        """How many spaces the timeline has."""
        return self.game.timeline

    @field
    def trigger(self) -> int:
        """The space that sets off a vine pull."""
        return self.game.trigger

    @field
    def directions(self) -> list[KoguyaVine]:
        """The vine pull card. A total of 4 has no direction: the explorer resists."""
        return [
            KoguyaVine(total=total, direction=KoguyaDirection(way))
            for total, way in self.game.directions.items()
        ]

    @field
    def luna(self) -> KoguyaPosition | None:
        """Where LUNA is; null until the table gives her starting node."""
        return _position_if(self.game.luna)

    @field
    def explorers(self) -> list[KoguyaExplorer]:
        """By seat."""
        return [
            KoguyaExplorer(
                player=self.player_at(seat),
                at=_position_if(explorer.at),
                distress=explorer.distress,
                endurance=explorer.endurance,
                discoveries=[_discovery(found) for found in explorer.discoveries],
            )
            for seat, explorer in enumerate(self.game.explorers)
        ]

    @field
    def nodes(self) -> list[KoguyaNode]:
        """In the order they were revealed."""
        return [
            KoguyaNode(
                at=_position(at),
                name=node.name,
                tunnels=[KoguyaTunnel(symbol) for symbol in node.tunnels],
                entry=_entry_effect(node.entry) if node.entry else None,
            )
            for at, node in self.game.nodes.items()
        ]

    @field
    def hidden(self) -> list[KoguyaPosition]:
        """Where a node can still be revealed. Any other position without a node is void."""
        return [_position(at) for at in self.game.hidden]

    @field
    def edges(self) -> list[KoguyaEdge]:
        """The declared edge effects."""
        return [
            KoguyaEdge(
                between=[_position(at) for at in edge.between],
                name=edge.name,
                distress=edge.distress,
                blocks=edge.blocks,
            )
            for edge in self.game.edges
        ]

    @field
    def piles(self) -> list[KoguyaPile]:
        """The two anomaly piles."""
        return [KoguyaPile(kind=kind, cards=self.game.piles.get(kind.value)) for kind in KoguyaKind]

    @field
    def pull(self) -> KoguyaPull | None:
        """The vine pull under way, or else the last one."""
        pull = self.game.pull
        if not pull.number and not pull.rolls:
            return None
        return KoguyaPull(
            number=pull.number,
            over=not pull.under_way,
            waiting=[self.player_at(seat) for seat in pull.waiting],
            rolls=[self._roll(roll) for roll in pull.rolls],
        )

    @field
    def placing(self) -> KoguyaPlacing | None:
        """The placement that must be finished before play goes on."""
        if not self.game.pending:
            return None
        step = self.game.pending[0]
        return KoguyaPlacing(
            player=self.player_at(step.seat),
            revealing=step.needs == "node",
            to=[_position(at) for at in open_to(self.game, step)],
            optional=step.optional,
        )

    def _roll(self, roll: Roll) -> KoguyaRoll:
        return KoguyaRoll(
            player=self.player_at(roll.seat),
            dice=list(roll.dice),
            rolled=sum(roll.dice),
            result=roll.result,
            by=roll.by,
            path=[_position(at) for at in roll.path],
            distress=roll.distress,
        )
