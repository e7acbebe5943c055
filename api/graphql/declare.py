"""Declaring fields, so that each has a description and each operation an access rule."""

import inspect
from collections.abc import Callable
from typing import Any

import strawberry
from strawberry.extensions import FieldExtension

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.errors import Forbidden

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
    def __init__(self, role: Role) -> None:
        self.role = role

    def resolve(self, next_: Resolver, source: Any, info: strawberry.Info, **kwargs: Any) -> Any:
        desk: Desk = info.context
        if desk.caller.role < self.role:
            raise Forbidden(
                f"`{info.field_name}` needs the role {self.role.name.lower()}, and yours is "
                f"{desk.caller.role.name.lower()}; ask the group's owner."
            )
        return next_(source, info, **kwargs)


def operation(role: Role) -> Callable[[Resolver], Any]:
    """A field of Query or Mutation, with the least role that may use it."""
    return lambda resolver: strawberry.field(
        resolver, description=_description(resolver), extensions=[Needs(role)]
    )
