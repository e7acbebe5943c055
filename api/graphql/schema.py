"""The schema, put together from the modules of `operations/` and `games/`."""

from functools import cache

import strawberry
from graphql import GraphQLError
from strawberry.extensions import ParserCache, ValidationCache
from strawberry.tools import merge_types
from strawberry.types import ExecutionContext

from campaign_ledger.api.graphql.types.records import Record
from campaign_ledger.api.graphql.types.states import State
from campaign_ledger.domain.discovery import modules_of


class _Schema(strawberry.Schema):
    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        """Log nothing here: `errors.formatted` logs what is not the client's own mistake."""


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
    return _Schema(
        query,
        _root("Mutation"),
        _root("Subscription"),
        types=[*Record.__subclasses__(), *State.__subclasses__()],
        extensions=[ParserCache, ValidationCache],
    )
