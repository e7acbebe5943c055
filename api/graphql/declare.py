"""Declaring fields, so that each has a description and each operation an access rule."""

import inspect
from collections.abc import Callable
from typing import Any

import strawberry
from strawberry.extensions import FieldExtension

from campaign_ledger.api.monitoring.requests import note_operation
from campaign_ledger.api.services.desk import ONE_RECORD, Desk
from campaign_ledger.domain.access import Caller, Role
from campaign_ledger.domain.errors import Forbidden
from campaign_ledger.infra.access.groups import DEMO

Info = strawberry.Info[Desk, None]
Resolver = Callable[..., Any]


def _description(resolver: Resolver) -> str:
    return " ".join((inspect.getdoc(resolver) or "").split())


def about(description: str, **options: Any) -> Any:
    """A field that holds a value. Options are strawberry's, such as `default`."""
    return strawberry.field(description=description, **options)


def field(resolver: Resolver) -> Any:
    """A field that is worked out when asked for. Its docstring is its description."""
    return strawberry.field(resolver, description=_description(resolver))


class Needs(FieldExtension):
    """An operation's access rule."""

    def __init__(self, role: Role, shared: bool) -> None:
        self.role = role
        self.shared = shared

    def check(self, caller: Caller, name: str) -> None:
        if caller.record is not None and not self.shared:
            raise Forbidden(ONE_RECORD)
        if caller.role < self.role:
            raise Forbidden(
                f"`{name}` needs the role {self.role.word}, and yours is {caller.role.word}; "
                "ask the group's owner."
            )

    def resolve(self, next_: Resolver, source: Any, info: strawberry.Info, **kwargs: Any) -> Any:
        note_operation(info.field_name, info.context.group)
        # Visitors share one member, so even what a viewer may change is not theirs to change.
        if info.context.group == DEMO.id and info.path.typename == "Mutation":
            raise Forbidden("The demo can only be read; leave it to use your own group.")
        self.check(info.context.caller, info.field_name)
        return next_(source, info, **kwargs)


def operation(role: Role, *, shared: bool = False) -> Callable[[Resolver], Any]:
    """A root field, with the least role that may use it. `shared` admits a share link too."""
    return lambda resolver: strawberry.field(
        resolver, description=_description(resolver), extensions=[Needs(role, shared)]
    )
