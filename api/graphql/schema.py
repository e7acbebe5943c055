"""The schema, put together from the modules of `operations/` and `games/`."""

from functools import cache

import strawberry
from strawberry.tools import merge_types

from campaign_ledger.api.graphql.types.records import Record
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.discovery import modules_of


def _root(name: str) -> type | None:
    modules = [
        module
        for package in ("operations", "games")
        for module in modules_of(f"{__package__}.{package}").values()
    ]
    parts = tuple(getattr(module, name) for module in modules if hasattr(module, name))
    return merge_types(name, parts) if parts else None


@cache
def schema() -> strawberry.Schema:
    query = _root("Query")
    assert query is not None
    return strawberry.Schema(
        query,
        _root("Mutation"),
        _root("Subscription"),
        types=[*Record.__subclasses__(), *State.__subclasses__()],
    )
