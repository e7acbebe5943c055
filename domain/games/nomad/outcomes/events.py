"""Outcomes of events and policies."""

from msgspec.structs import replace

from campaign_ledger.domain.contract import count, listing, who
from campaign_ledger.domain.games.nomad.outcomes.base import NomadOutcome
from campaign_ledger.domain.games.nomad.sectors import named
from campaign_ledger.domain.games.nomad.state import Event, Game


def _drawn(game: Game) -> Game:
    return replace(game, event_deck=max(0, game.event_deck - 1))


class EventDeckRebuilt(NomadOutcome, frozen=True, tag="event-deck-rebuilt"):
    cards: int

    def sentence(self) -> str:
        return f"The event deck is empty, and is rebuilt from its {self.cards} discards"

    def apply(self, game: Game) -> Game:
        return replace(game, event_deck=self.cards)


class EventChosen(NomadOutcome, frozen=True, tag="event-chosen"):
    seat: int

    def sentence(self) -> str:
        return f"With The Intrepid, {who(self.seat)} looks at 3 event cards and puts 2 back under"


class EventSetAside(NomadOutcome, frozen=True, tag="event-set-aside"):
    name: str

    def sentence(self) -> str:
        return f"{self.name} needs other players, so the next card replaces it"

    def apply(self, game: Game) -> Game:
        return _drawn(game)


class EventRevealed(NomadOutcome, frozen=True, tag="event-revealed"):
    seat: int
    event: Event

    def sentence(self) -> str:
        event = self.event
        kind = "the event" if event.kind in (None, "other") else f"the {event.kind} event"
        said = f"{who(self.seat)} reveals {kind} {event.name}"
        if event.to:
            return (
                f"{said}: every ship {'may go' if event.optional else 'goes'} to {named(event.to)}"
            )
        if event.dice:
            return f"{said}: each player may roll {count(event.dice, 'die', 'dice')}"
        return said

    def apply(self, game: Game) -> Game:
        return _drawn(game).with_turn(
            phase="travel", event=self.event, rolled=(), trashed=(), followed=(), to_pick=()
        )


class EventMissed(NomadOutcome, frozen=True, tag="event-missed"):
    def sentence(self) -> str:
        return "The turn goes on without an event"

    def apply(self, game: Game) -> Game:
        return game.with_turn(phase="travel")


class EventRolled(NomadOutcome, frozen=True, tag="event-rolled"):
    seat: int
    dice: tuple[int, ...]
    fixed: bool = False
    """The dice were counted, not rolled, so they say nothing about luck."""

    def sentence(self) -> str:
        hazards = count(sum(self.dice), "hazard")
        verb = "takes" if self.fixed else "rolls"
        return f"{who(self.seat)} {verb} {hazards} in the event, at no cost in Prestige"

    def apply(self, game: Game) -> Game:
        return game.with_turn(rolled=(*game.turn.rolled, self.seat))


class EventFollowed(NomadOutcome, frozen=True, tag="event-followed"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} chooses to take part in the travel event"

    def apply(self, game: Game) -> Game:
        return game.with_turn(followed=(*game.turn.followed, self.seat))


class DraftOrdered(NomadOutcome, frozen=True, tag="draft-ordered"):
    order: tuple[int, ...]
    prestige: tuple[int, ...]
    """Of each player in that order."""

    def sentence(self) -> str:
        picks = (f"{who(s)} ({p})" for s, p in zip(self.order, self.prestige, strict=True))
        return f"The draft goes from lowest Prestige to highest: {', '.join(picks)}"

    def apply(self, game: Game) -> Game:
        return game.with_turn(to_pick=self.order, draft_begun=False)


class DraftPicked(NomadOutcome, frozen=True, tag="draft-picked"):
    seat: int
    name: str | None = None
    kept: bool = True

    def sentence(self) -> str:
        fate = "" if self.kept else " and throws it away"
        return f"{who(self.seat)} takes {self.name or 'a card'} in the draft{fate}"

    def apply(self, game: Game) -> Game:
        left = tuple(seat for seat in game.turn.to_pick if seat != self.seat)
        return game.with_turn(to_pick=left, draft_begun=True)


class PickMissed(NomadOutcome, frozen=True, tag="pick-missed"):
    seat: int

    def sentence(self) -> str:
        return f"{who(self.seat)} takes no card in the draft"

    def apply(self, game: Game) -> Game:
        return game.with_turn(to_pick=tuple(s for s in game.turn.to_pick if s != self.seat))


class PolicyProposed(NomadOutcome, frozen=True, tag="policy-proposed"):
    seat: int
    name: str

    def sentence(self) -> str:
        return f"{who(self.seat)} reveals the policy {self.name}, and everyone votes"

    def apply(self, game: Game) -> Game:
        return _drawn(game).with_turn(
            phase="vote", proposal=self.name, votes={}, event=None, to_pick=()
        )


class Voted(NomadOutcome, frozen=True, tag="voted"):
    seat: int
    policy: str
    yes: bool | None
    """None for a vote that was never cast."""

    def sentence(self) -> str:
        vote = {True: "votes yes", False: "votes no", None: "casts no vote"}[self.yes]
        return f"{who(self.seat)} {vote} on {self.policy}"

    def apply(self, game: Game) -> Game:
        return game.with_turn(votes={**game.turn.votes, self.seat: self.yes})


class VoteTied(NomadOutcome, frozen=True, tag="vote-tied"):
    leader: int
    each: int

    def sentence(self) -> str:
        return f"The vote is level at {self.each} each, so {who(self.leader)} chooses"

    def apply(self, game: Game) -> Game:
        return game.with_turn(phase="tie")


class VoteSettled(NomadOutcome, frozen=True, tag="vote-settled"):
    notable = True
    policy: str
    passed: bool
    yes: tuple[int, ...]
    no: tuple[int, ...]
    decided_by: int | None = None
    previous: str | None = None
    """The policy that was active during the vote."""

    def sentence(self) -> str:
        reasons = [f"{len(self.yes)} yes to {len(self.no)} no"]
        if self.decided_by is not None:
            reasons.append(f"{who(self.decided_by)}'s choice")
        if self.passed:
            after = f", and replaces {self.previous}" if self.previous else ""
            return f"{self.policy} passes by {listing(reasons)}{after}"
        after = f"; {self.previous} stays active" if self.previous else ""
        return f"{self.policy} is discarded by {listing(reasons)}{after}"

    def apply(self, game: Game) -> Game:
        unanimous = len(game.players) in (len(self.yes), len(self.no))
        return replace(
            game.with_turn(phase="travel", proposal=None),
            policy=self.policy if self.passed else game.policy,
            had_unanimous_vote=game.had_unanimous_vote or unanimous,
        )


OUTCOMES = (
    *(EventDeckRebuilt, EventChosen, EventSetAside, EventRevealed, EventMissed, EventRolled),
    *(EventFollowed, DraftOrdered, DraftPicked, PickMissed),
    *(PolicyProposed, Voted, VoteTied, VoteSettled),
)
