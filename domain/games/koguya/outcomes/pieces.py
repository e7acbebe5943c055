"""Outcomes about the explorers and LUNA. A `place` is a position as players say it."""

from typing import Literal

from campaign_ledger.domain.contract import Outcome, who
from campaign_ledger.domain.games.koguya.outcomes.planet import entry_words
from campaign_ledger.domain.games.koguya.positions import listed
from campaign_ledger.domain.games.koguya.state import Cause, DistressCause, Entry

StayReason = Literal["void", "no-exit", "loop", "declined", "skipped", "there"]


class PieceStarted(Outcome, frozen=True, tag="piece-started"):
    seat: int | None
    """None for LUNA."""
    at: str
    place: str

    def sentence(self) -> str:
        return f"{'LUNA' if self.seat is None else who(self.seat)} starts on {self.place}"


class ExplorerMoved(Outcome, frozen=True, tag="explorer-moved"):
    seat: int
    origin: str
    to: str
    place: str
    edge: str | None = None

    def sentence(self) -> str:
        text = f"{who(self.seat)} moves from {self.origin} to {self.place}"
        return f"{text}, crossing {self.edge}" if self.edge else text


class ExplorerPlaced(Outcome, frozen=True, tag="explorer-placed"):
    seat: int
    origin: str
    to: str
    place: str
    cause: Cause
    source: str | None = None
    """The card or node that did it."""
    edge: str | None = None
    """An edge effect that the placement skipped."""

    def sentence(self) -> str:
        why = {"pull": "by the vines", "resist": "for resisting", "tunnel": "through a tunnel"}
        words = (
            f"{who(self.seat)} is placed from {self.origin} on {self.place}",
            why.get(self.cause),
            self.source and f"by {self.source}",
        )
        text = " ".join(filter(None, words))
        return f"{text}, skipping {self.edge}" if self.edge else text


class NodeAwaited(Outcome, frozen=True, tag="node-awaited"):
    seat: int
    to: str
    cause: Cause | None = None
    source: str | None = None
    companion: int | None = None

    def sentence(self) -> str:
        return f"{who(self.seat)} is bound for {self.to}, where a node must first be revealed"


class EntryFired(Outcome, frozen=True, tag="entry-fired"):
    seat: int
    at: str
    place: str
    entry: Entry

    def sentence(self) -> str:
        effect = entry_words(self.entry)
        return f"{who(self.seat)} sets off the entry effect of {self.place}: {effect}"


class EntryDeferred(Outcome, frozen=True, tag="entry-deferred"):
    seat: int
    after: int

    def sentence(self) -> str:
        return f"{who(self.seat)}'s entry effect waits until {who(self.after)}'s chain is over"


class ChoiceOffered(Outcome, frozen=True, tag="choice-offered"):
    seat: int
    cause: Cause
    among: tuple[str, ...]
    optional: bool = False
    source: str | None = None

    def sentence(self) -> str:
        must = "may stay or" if self.optional else "must"
        return f"{who(self.seat)} {must} go on to {listed(self.among, 'or')}"


class ExplorerStayed(Outcome, frozen=True, tag="explorer-stayed"):
    seat: int
    at: str
    place: str
    why: StayReason

    def sentence(self) -> str:
        why = {
            "void": "no node lies that way, and none can be revealed",
            "no-exit": "there is nowhere to be placed",
            "loop": "its placement has already fired in this chain",
            "declined": "the placement is declined",
            "skipped": "the placement was never made",
            "there": "that is the destination already",
        }
        return f"{who(self.seat)} stays on {self.place}: {why[self.why]}"


class DistressChanged(Outcome, frozen=True, tag="distress-changed"):
    seat: int
    change: int
    """What really changed: distress never falls below 0."""
    total: int
    cause: DistressCause
    source: str | None = None

    def sentence(self) -> str:
        if not self.change:
            return f"{who(self.seat)} has no distress for {self.source} to remove"
        why = {
            "resist": "for resisting",
            "blocked": "because the pull cannot be carried out",
            "loop": "for stopping in a loop",
        }.get(self.cause, f"through {self.source}")
        verb = "gains" if self.change > 0 else "loses"
        return f"{who(self.seat)} {verb} {abs(self.change)} distress {why}, and has {self.total}"


class EnduranceChanged(Outcome, frozen=True, tag="endurance-changed"):
    seat: int
    change: int
    source: str

    def sentence(self) -> str:
        verb = "gains" if self.change > 0 else "loses"
        return f"{who(self.seat)} {verb} {abs(self.change)} endurance through {self.source}"


class EffectDeclared(Outcome, frozen=True, tag="effect-declared"):
    seat: int
    source: str

    def sentence(self) -> str:
        return f"{who(self.seat)} resolves {self.source}"


class LunaMoved(Outcome, frozen=True, tag="luna-moved"):
    seat: int
    to: str
    place: str
    cause: Literal["movement", "plunge", "effect"]
    symbol: str | None = None
    source: str | None = None

    def sentence(self) -> str:
        way = f" through the {self.symbol} tunnel" if self.symbol else ""
        if self.cause == "movement":
            return f"{who(self.seat)} moves LUNA{way} to {self.place}"
        return f"{who(self.seat)} places LUNA{way} on {self.place} with {self.source}"


OUTCOMES = (
    *(PieceStarted, ExplorerMoved, ExplorerPlaced, NodeAwaited, EntryFired, EntryDeferred),
    *(ChoiceOffered, ExplorerStayed, DistressChanged, EnduranceChanged, EffectDeclared, LunaMoved),
)
