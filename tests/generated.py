"""The files that are made from the code. `python -m tests.generated` writes them again."""

from campaign_ledger.api.graphql.schema import schema
from campaign_ledger.domain import common
from campaign_ledger.domain.games import rulesets
from tests.shared_data import ROOT

MARK = "<!-- generated: reference -->"
BASES = {"given": "rulebook", "published": "published", "ruling": "our reading"}


def _table(title, headings, rows):
    if not rows:
        return []
    lines = [headings, ["---"] * len(headings), *rows]
    cells = (" | ".join(cell.replace("|", "\\|") for cell in line) for line in lines)
    return ["", f"## {title}", "", *(f"| {line} |" for line in cells)]


def _verb(verb):
    params = [*verb.params, *filter(None, [verb.other_keys])]
    meaning = "<br>".join([verb.help, *(f"`{param.name}`: {param.help}" for param in params)])
    return f"`{verb.usage}`", meaning, f"`{verb.example}`" if verb.example else ""


def _rule(rule):
    handling = "waivable" if rule.waivable else "not waivable"
    if rule.through:
        handling = f"applied as part of {rule.through}"
    return rule.id, rule.text, BASES[rule.basis], handling if rule.checked else "**not checked**"


def reference(verbs, rules, options=(), settings=()):
    headers = [(f"`{s.name}`", s.help, "required" if s.required else "optional") for s in settings]
    variants = [(f"`{option.name}`", option.text, option.rule) for option in options]
    return [
        *_table("Headers", ("Header", "Meaning", "Use"), headers),
        *_table("Options", ("Option", "Meaning", "Rule"), variants),
        *_table("Verbs", ("Line", "Meaning", "Example"), [_verb(verb) for verb in verbs]),
        *_table("Rules", ("Id", "Rule", "Basis", "Handling"), [_rule(r) for r in rules.values()]),
    ]


def generated():
    """What each generated file should hold, by path."""
    references = {"docs/notation.md": reference(common.VERBS, common.RULES)} | {
        f"docs/games/{name}.md": reference(game.verbs, game.rules, game.options, game.settings)
        for name, game in rulesets().items()
    }
    files = {ROOT / "schema.graphql": schema().as_str() + "\n"}
    for name, lines in references.items():
        if (path := ROOT / name).exists():
            written = path.read_text(encoding="utf-8").partition(MARK)[0]
            files[path] = "\n".join([written + MARK, *lines, ""])
    return files


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
