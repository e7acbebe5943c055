"""What every ruleset's state has."""

from enum import Enum
from functools import cache
from typing import Any, ClassVar

import strawberry
from strawberry.scalars import JSON

from campaign_ledger.api.graphql.declare import about, field
from campaign_ledger.api.graphql.types.players import Player, player_at
from campaign_ledger.domain import contract
from campaign_ledger.domain.contract.kinds import write_name
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.referee import Table


@strawberry.enum(description="How far a record has come.")
class Status(Enum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"


@strawberry.type(description="The values on offer for one of a verb's parameters.")
class Argument:
    name: str = about("The parameter, as `rulesets` lists it.")
    values: list[str] = about("Each as it is typed in a line, quoted if need be.")


@strawberry.type(description="Values that go together: any combination of them is legal.")
class Choice:
    arguments: list[Argument] = about("A parameter that is not listed is free.")


@strawberry.type(description="A step that someone may take now.")
class Awaited:
    reading: strawberry.Private[Reading]
    table: strawberry.Private[Table[Any]]
    step: strawberry.Private[contract.Awaited]

    @field
    def actor(self) -> str:
        """The player's name, or `table`."""
        return "table" if self.step.actor is None else self.reading.names[self.step.actor]

    @field
    def player(self) -> Player | None:
        """The player; null for the table."""
        return None if self.step.actor is None else player_at(self.reading, self.step.actor)

    @field
    def verb(self) -> str:
        """The verb, as `rulesets` lists it."""
        return self.step.verb

    @field
    def prefix(self) -> str:
        """How the line begins: the actor, quoted if need be, and the verb."""
        seat, names = self.step.actor, self.reading.names
        return f"{'table' if seat is None else write_name(names[seat], names)} {self.step.verb}"

    @field
    def side(self) -> bool:
        """Whether it is on offer without moving the game on."""
        return self.step.side

    @field
    def choices(self) -> list[Choice]:
        """The legal arguments. With no choices at all, they are free."""
        return [
            Choice(arguments=[Argument(name=name, values=list(choice[name])) for name in choice])
            for choice in self.reading.choices(self.table, self.step)
        ]


@strawberry.interface(description="A record's position at one moment.")
class State:
    """A subclass names its `RULESET` and adds fields that read `self.table.game`."""

    RULESET: ClassVar[str | None] = None
    reading: strawberry.Private[Reading]
    table: strawberry.Private[Table[Any]]

    def player_at(self, seat: int) -> Player:
        return player_at(self.reading, seat)

    @field
    def json(self) -> JSON:
        """The state as `check --json` gives it."""
        return JSON(self.reading.referee.describe(self.table, self.reading.names))

    @field
    def status(self) -> Status:
        """Whether the game was still going on."""
        return Status(self.reading.referee.status(self.table))

    @field
    def stopped(self) -> bool:
        """Whether the table has given up recording moves, so that `result`'s verbs apply."""
        return self.table.sheet is not None

    @field
    def winners(self) -> list[Player]:
        """Empty until the game is finished."""
        return [self.player_at(seat) for seat in self.reading.referee.winners(self.table)]

    @field
    def awaiting(self, side: bool = False) -> list[Awaited]:
        """Who may do what now. `side` adds the steps that do not move the game on."""
        return [
            Awaited(reading=self.reading, table=self.table, step=step)
            for step in self.reading.referee.awaiting(self.table)
            if side or not step.side
        ]


@strawberry.type(description="The state of a ruleset that has no typed fields of its own.")
class PlainState(State):
    pass


@cache
def _typed_states() -> dict[str | None, type[State]]:
    return {state.RULESET: state for state in State.__subclasses__()}


def state_of(reading: Reading, visible: Table[Any]) -> State:
    """`visible` has been through `Reading.visible`."""
    typed = _typed_states().get(reading.revision.header.game, PlainState)
    return typed(reading=reading, table=visible)
