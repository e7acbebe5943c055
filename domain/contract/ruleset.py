"""The contract between a game and the rest of the ledger."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from campaign_ledger.domain.contract.judge import Judge
from campaign_ledger.domain.contract.outcomes import Outcome
from campaign_ledger.domain.contract.results import Fact, Play
from campaign_ledger.domain.contract.rules import Option, Rule
from campaign_ledger.domain.contract.setup import Setting, Setup
from campaign_ledger.domain.contract.verbs import Action, Awaited, Choice, Verb

S = TypeVar("S")


class Ruleset(ABC, Generic[S]):
    """Declarations and pure functions over an immutable state `S`, a frozen msgspec Struct."""

    name: ClassVar[str]
    """The word in the `game` header."""
    title: ClassVar[str]
    version: ClassVar[int] = 1
    """Raised whenever `decide` would judge some action differently, or the state changes shape."""
    state_type: ClassVar[Any]
    """`S` itself. States must survive a round trip through JSON."""
    outcomes: ClassVar[Sequence[type[Outcome]]]
    rules: ClassVar[Mapping[str, Rule]]
    verbs: ClassVar[Sequence[Verb]]
    options: ClassVar[Sequence[Option]] = ()
    settings: ClassVar[Sequence[Setting]] = ()
    players: ClassVar[tuple[int, int]]
    """The fewest and the most, for forms. `check_setup` enforces it, citing its rule."""
    reserved_names: ClassVar[tuple[str, ...]] = ()
    is_campaign: ClassVar[bool] = False
    cooperative: ClassVar[bool] = False
    score_label: ClassVar[str] = "Score"

    @abstractmethod
    def check_setup(self, setup: Setup) -> None:
        """Raise SetupRefused if the header breaks a rule. Replays never call this."""

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The opening state. Replays call this, so what it gives for a set-up never changes."""

    @abstractmethod
    def decide(self, judge: Judge[S], action: Action) -> None:
        """Judge one of this ruleset's verbs, at any moment, even after the end."""

    @abstractmethod
    def evolve(self, state: S, outcome: Outcome) -> S:
        """Apply a fact. This knows no rule and never refuses."""

    @abstractmethod
    def awaiting(self, state: S) -> Sequence[Awaited]:
        """Who may do what now; nothing once the game is over. Keep it cheap."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...] | None:
        """None while the game goes on; empty if it ended and nobody won."""

    @abstractmethod
    def plays(self, state: S) -> Sequence[Play]:
        """The sittings that are finished."""

    @abstractmethod
    def scores(self, state: S) -> Sequence[int | float | None]:
        """By seat, the figure that a replay's chart follows, named by `score_label`."""

    @abstractmethod
    def describe(self, state: S, names: Sequence[str]) -> dict[str, Any]:
        """The state as JSON, with `players`. The ledger adds status, winners and awaiting."""

    def facts(self, state: S) -> Iterable[Fact]:
        """What a correction's preview compares. The ledger adds the status and the winners."""
        return ()

    def choices(self, state: S, step: Awaited) -> Sequence[Choice]:
        """The legal arguments of an awaited step. None at all means that they are free."""
        return ()

    def skip(self, judge: Judge[S], actor: int | None) -> None:
        """Go on without the step awaited from the actor: note its rule's breach, emit the rest.

        Refuse, citing the step's rule, where the game cannot go on without it. Doing nothing
        says that nothing is awaited from this actor.
        """
        return

    def seated(self, state: S) -> Sequence[int] | None:
        """The seats in play now, where substitutes can make them differ from the header's."""
        return None

    def deal(self, setup: Setup, shuffle: Callable[[list[Any]], None]) -> dict[str, Any] | None:
        """The secret settings of a game that the service deals, or None if it cannot."""
        return None

    def view(self, state: S, viewer: int | None) -> S:
        """What a seat, or an onlooker (None), may know of a dealt game's state."""
        return state

    def view_action(self, action: Action, viewer: int | None) -> Action:
        return action

    def view_outcome(self, outcome: Outcome, viewer: int | None) -> Outcome:
        return outcome
