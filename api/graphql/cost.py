"""How much a query asks for, worked out before it is validated or run."""

from collections import Counter
from typing import Any, NamedTuple

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    GraphQLSchema,
    OperationDefinitionNode,
    SelectionSetNode,
    get_named_type,
    get_nullable_type,
    is_list_type,
)

DEPTH = 20
ALIASES = 200
FIELDS = 3_000
COST = 2_000_000
_ITEMS_A_LIST = 10
_NESTING = 100
_REPEATS = 30  # Validation compares every two fields of one name.
# Fields that do far more work than their answer shows.
_DEAR = {"verification": 600_000, "statistics": 20_000} | dict.fromkeys(
    ("audit", "whatIf", "preview", "compare"), 2_000
)


def too_much(message: str) -> GraphQLError:
    return GraphQLError(message, extensions={"code": "LIMIT"})


class _Size(NamedTuple):
    depth: int = 0
    aliases: int = 0
    fields: int = 0
    cost: int = 0

    def beside(self, other: "_Size") -> "_Size":
        sums = (mine + theirs for mine, theirs in zip(self[1:], other[1:], strict=True))
        return _Size(max(self.depth, other.depth), *sums)


class _Measure:
    """A fragment counts wherever it is spread. What is invalid is left for validation to name."""

    def __init__(self, schema: GraphQLSchema, document: DocumentNode) -> None:
        self.schema = schema
        self.fragments = {
            each.name.value: each
            for each in document.definitions
            if isinstance(each, FragmentDefinitionNode)
        }
        self.sizes: dict[str, _Size] = {}

    def selections(self, selected: SelectionSetNode | None, parent: Any, nesting: int) -> _Size:
        if nesting > _NESTING:
            raise too_much(f"The query is nested too deeply; the limit is {DEPTH} fields.")
        size, names = _Size(), Counter[str]()
        for node in selected.selections if selected else ():
            if isinstance(node, FieldNode):
                names[name := (node.alias or node.name).value] += 1
                if names[name] > _REPEATS:
                    raise too_much(f"The query repeats `{name[:60]}` many times; ask for it once.")
                size = size.beside(self.field(node, parent, nesting + 1))
            elif isinstance(node, FragmentSpreadNode):
                size = size.beside(self.spread(node.name.value, nesting + 1))
            else:
                size = size.beside(self.fragment(node, parent, nesting + 1))
        return size

    def field(self, node: FieldNode, parent: Any, nesting: int) -> _Size:
        name = node.name.value
        declared = getattr(parent, "fields", {}).get(name)
        kind = declared.type if declared else None
        below = self.selections(node.selection_set, get_named_type(kind), nesting)
        items = _ITEMS_A_LIST if is_list_type(get_nullable_type(kind)) else 1
        aliases = below.aliases + (node.alias is not None)
        cost = _DEAR.get(name, 1) + items * below.cost
        return _Size(below.depth + 1, aliases, below.fields + 1, cost)

    def spread(self, name: str, nesting: int) -> _Size:
        if name not in self.sizes:
            self.sizes[name] = _Size()  # Ends a cycle.
            if name in self.fragments:
                self.sizes[name] = self.fragment(self.fragments[name], None, nesting)
        return self.sizes[name]

    def fragment(self, node: Any, parent: Any, nesting: int) -> _Size:
        kind = node.type_condition and self.schema.get_type(node.type_condition.name.value)
        return self.selections(node.selection_set, kind or parent, nesting)


def check_size(schema: GraphQLSchema, document: DocumentNode) -> None:
    measure = _Measure(schema, document)
    for node in document.definitions:
        if isinstance(node, OperationDefinitionNode):
            size = measure.selections(node.selection_set, schema.get_root_type(node.operation), 0)
            for what, found, limit in zip(
                ("depth", "number of aliases", "number of fields", "cost"),
                size,
                (DEPTH, ALIASES, FIELDS, COST),
                strict=True,
            ):
                if found > limit:
                    raise too_much(
                        f"The query's {what} is {found:,}, and the limit is {limit:,}; "
                        "ask for less at once."
                    )
