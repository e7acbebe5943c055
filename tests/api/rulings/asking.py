"""Disputing and ruling through GraphQL."""

from pathlib import Path

from tests.client import ANSWER, REFUSAL

EXAMPLES = Path(__file__).parents[3] / "examples"
MISADDED = (EXAMPLES / "moonsaga-dispute.record").read_text()
EDIT = "kind entry line rule"
RULING = "id reason revision decision changes { text kind } drift { text } ownGame"
DISPUTE = "id claim status entry { id number line } comments { text by { name } at }"
PREVIEW = f"""version complete conflicts {{ entry rule message waivable }} text
    changes {{ text kind }} drift {{ text }} state {{ json }} mended {{ {EDIT} }}
    details {{ assumed newerRules mends {{ kind label blank edits {{ {EDIT} }} }} }}"""
_TYPES = {"record": "ID!", "entry": "Int", "expect": "Int", "restore": "Int", "edits": "[Edit!]!"}
_TYPES |= {"dispute": "ID!", "ruling": "ID"}


def edit(kind, entry=None, line=None, rule=None):
    return {"kind": kind, "entry": entry, "line": line, "rule": rule}


RESCORE = edit("REPLACE", 4, "Ann score 80")
FLIP = edit("INSERT_AFTER", 6, "Ann flip W5 A")


def _mutate(client, name, fields, /, **arguments):
    declared = ", ".join(f"${key}: {_TYPES.get(key, 'String!')}" for key in arguments)
    passed = ", ".join(f"{key}: ${key}" for key in arguments)
    query = f"mutation({declared}) {{ {name}({passed}) {{ {fields} }} }}"
    return client.query(query, **arguments)[name]


def on_dispute(client, name, record, **arguments):
    fields = f"__typename ... on Dispute {{ {DISPUTE} }} {REFUSAL}"
    return _mutate(client, name, fields, record=record, **arguments)


def dispute(client, record, claim="That is not what happened", **arguments):
    return on_dispute(client, "dispute", record, claim=claim, **arguments)


def rule(client, record, *edits, reason="The table agrees", **arguments):
    fields = f"__typename ... on Ruling {{ {RULING} }} {REFUSAL}"
    arguments |= {"edits": edits} if edits else {}
    return _mutate(client, "rule", fields, record=record, reason=reason, **arguments)


def undo(client, record, **arguments):
    return _mutate(client, "undo", ANSWER, record=record, **arguments)


def what_if(client, record, *edits, restore=None):
    query = f"""query($id: ID!, $edits: [Edit!]!, $restore: Int) {{
        record(id: $id) {{ whatIf(edits: $edits, restore: $restore) {{ {PREVIEW} }} }} }}"""
    return client.query(query, id=record, edits=edits, restore=restore)["record"]["whatIf"]


def texts(changes, *kinds):
    return [change["text"] for change in changes if not kinds or change["kind"] in kinds]
