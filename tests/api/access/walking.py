"""Queries made from the schema itself, so that a field that is added later is tried too."""

import json

from graphql import (
    get_named_type,
    get_nullable_type,
    is_abstract_type,
    is_enum_type,
    is_input_object_type,
    is_leaf_type,
    is_list_type,
    is_required_argument,
    is_required_input_field,
)

from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.domain.discovery import modules_of

SCHEMA = schema()._schema
ROOTS = {
    "query": SCHEMA.query_type,
    "mutation": SCHEMA.mutation_type,
    "subscription": SCHEMA.subscription_type,
}
_SCALARS = {"Int": 1, "Float": 1, "Boolean": False, "Date": "2026-01-01"}


def _literal(kind, record):
    kind = get_nullable_type(kind)
    if is_list_type(kind):
        return f"[{_literal(kind.of_type, record)}]"
    if is_input_object_type(kind):
        needed = {name: f for name, f in kind.fields.items() if is_required_input_field(f)}
        pairs = (f"{name}: {_literal(f.type, record)}" for name, f in needed.items())
        return f"{{{', '.join(pairs)}}}"
    if is_enum_type(kind):
        return next(iter(kind.values))
    return json.dumps(record if kind.name == "ID" else _SCALARS.get(kind.name, "Some text"))


def called(name, field, record):
    """The field with the arguments that it requires. Every id is the record's."""
    pairs = [
        f"{argument}: {_literal(declared.type, record)}"
        for argument, declared in field.args.items()
        if is_required_argument(declared) or argument == "record"
    ]
    return f"{name}({', '.join(pairs)})" if pairs else name


def selections(kind, record, seen):
    """Selection sets that ask, between them, for every field that can be reached from a type.

    They are many and small, so that one field's error hides no other field.
    """
    if kind.name in seen:
        yield "{ __typename }"
        return
    seen.add(kind.name)
    inherited = {name for parent in getattr(kind, "interfaces", ()) for name in parent.fields}
    fields = {n: f for n, f in getattr(kind, "fields", {}).items() if n not in inherited}
    leaves = [called(n, f, record) for n, f in fields.items() if _is_leaf(f)]
    yield f"{{ __typename {' '.join(leaves)} }}"
    for name, field in fields.items():
        if not _is_leaf(field):
            below = get_named_type(field.type)
            found = _leaves(below, record) if below.name in seen else None
            for selection in [found] if found else selections(below, record, seen):
                yield f"{{ {called(name, field, record)} {selection} }}"
    for possible in SCHEMA.get_possible_types(kind) if is_abstract_type(kind) else ():
        for selection in selections(possible, record, seen):
            yield f"{{ ... on {possible.name} {selection} }}"


def _is_leaf(field):
    return is_leaf_type(get_named_type(field.type))


def _leaves(kind, record):
    leaves = (called(n, f, record) for n, f in getattr(kind, "fields", {}).items() if _is_leaf(f))
    return f"{{ __typename {' '.join(leaves)} }}"


def shallow(operation, name, record):
    """One root field, and the values right below it."""
    field = ROOTS[operation].fields[name]
    below = "" if _is_leaf(field) else _leaves(get_named_type(field.type), record)
    return f"{operation} {{ {called(name, field, record)} {below} }}"


def every_query(record, names=None):
    """All that these fields of Query, or all of its fields, can be asked."""
    seen = set()
    fields = ROOTS["query"].fields
    # `record` goes first, so that what lies below it is reached through this very record.
    for name in sorted(names or fields, key=lambda name: name != "record"):
        field = fields[name]
        if _is_leaf(field) or get_named_type(field.type).name in seen:
            yield shallow("query", name, record)
        else:
            for selection in selections(get_named_type(field.type), record, seen):
                yield f"{{ {called(name, field, record)} {selection} }}"


def downloads(record):
    """The path of every export."""
    routes = (
        r for m in modules_of("campaign_ledger.api.http.routes").values() for r in m.router.routes
    )
    paths = (route.path for route in routes if "GET" in (getattr(route, "methods", None) or ()))
    return [path.format(record=record, name="players") for path in paths if "/export" in path]
