"""Outcomes about the map, the anomaly piles, the turn and the end."""

from campaign_ledger.domain.contract import Outcome, count, listing, who
from campaign_ledger.domain.games.koguya.positions import listed
from campaign_ledger.domain.games.koguya.state import Discovery, Edge, Entry, Node


def entry_words(entry: Entry) -> str:
    """What an entry effect does: `+1 distress; may be placed 2 away`."""
    placed = "may be placed" if entry.optional else "placed"
    parts = (
        entry.distress and f"{entry.distress:+} distress",
        entry.to and f"{placed} on {entry.to}",
        entry.leap and f"{placed} {entry.leap} away",
        entry.text,
    )
    return "; ".join(part for part in parts if part)


class NodeRevealed(Outcome, frozen=True, tag="node-revealed"):
    at: str
    node: Node

    def sentence(self) -> str:
        node, text = self.node, f"The node at {self.at} is {self.node.name}"
        if node.tunnels:
            text += f", with a {listing(node.tunnels, 'and a')} tunnel"
        return f"{text}; on entering: {entry_words(node.entry)}" if node.entry else text


class PositionsHidden(Outcome, frozen=True, tag="positions-hidden"):
    at: tuple[str, ...]

    def sentence(self) -> str:
        return f"A node can be revealed at {listed(self.at)}"


class PositionsVoided(Outcome, frozen=True, tag="positions-voided"):
    at: tuple[str, ...]

    def sentence(self) -> str:
        return f"No node can be revealed at {listed(self.at, 'or')}"


class EdgeDeclared(Outcome, frozen=True, tag="edge-declared"):
    edge: Edge

    def sentence(self) -> str:
        edge = self.edge
        text = f"The border between {listing(edge.between)} has {edge.name}"
        if edge.distress:
            text += f", with {edge.distress:+} distress for moving across"
        return text + "; it bars ordinary movement" * edge.blocks


class PileCounted(Outcome, frozen=True, tag="pile-counted"):
    pile: str
    cards: int

    def sentence(self) -> str:
        return f"The {self.pile} anomaly pile holds {count(self.cards, 'card')}"


class DiscoveryGained(Outcome, frozen=True, tag="discovery-gained"):
    seat: int
    discovery: Discovery
    left: int | None = None
    """The cards left in the pile concerned, if that is known."""
    by: str | None = None
    notable = True

    def sentence(self) -> str:
        found = self.discovery
        text = f"{who(self.seat)} gains the {found.kind} discovery {found.name}"
        text += f" through {self.by}" if self.by else ""
        if found.pile is None:
            return f"{text} and draws no anomaly" + ": that pile is empty" * (self.left == 0)
        text += f" and draws {found.card or 'an anomaly'} from the {found.pile} pile"
        return text if self.left is None else f"{text}, leaving {count(self.left, 'card')}"


class TurnPassed(Outcome, frozen=True, tag="turn-passed"):
    seat: int
    to: int

    def sentence(self) -> str:
        return f"{who(self.seat)}'s turn ends, and {who(self.to)} is active"


class TaskEnded(Outcome, frozen=True, tag="task-ended"):
    won: bool
    task: str | None = None
    notable = True

    def sentence(self) -> str:
        verb, result = ("complete", "win") if self.won else ("fail", "lose")
        return f"The explorers {verb} {self.task or 'their task'} and {result} together"


OUTCOMES = (
    *(NodeRevealed, PositionsHidden, PositionsVoided, EdgeDeclared),
    *(PileCounted, DiscoveryGained, TurnPassed, TaskEnded),
)
