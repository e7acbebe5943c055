from graphql import build_schema

from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.domain.games import rulesets
from tests.generated import generated
from tests.shared_data import ROOT


def test_generated_files_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert not stale, "run `python -m tests.generated`"


def test_every_game_has_a_page():
    assert {page.stem for page in (ROOT / "docs/games").glob("*.md")} == set(rulesets())


def test_every_field_has_a_description():
    bare = [
        f"{name}.{field_name}"
        for name, declared in build_schema(schema().as_str()).type_map.items()
        for field_name, field in getattr(declared, "fields", {}).items()
        if not name.startswith("__") and not field.description
    ]
    assert not bare
