"""The verbs, rules and outcomes that every ruleset has."""

from campaign_ledger.domain.contract import Outcome, Param, Rule, Text, Verb, rulebook

NOTE = Text(1000)

RULES = rulebook(
    Rule("CL-SKIP-1", "Only a step that is awaited can be skipped.", "ruling", waivable=False),
    Rule("CL-END-1", "An abandoned record takes nothing but notes.", "ruling", waivable=False),
    Rule(
        "CL-END-2", "Only a game under way can be stopped or abandoned.", "ruling", waivable=False
    ),
)

VERBS = (
    Verb(
        "skip",
        "Says that an awaited step never happened. It stands as a waived finding.",
        actor="anyone",
        example="Ann skip",
    ),
    Verb(
        "note",
        "Adds a remark. It is permanent.",
        (Param("text", NOTE, "The remark."),),
        actor="anyone",
        example='table note "Pizza break"',
    ),
    Verb(
        "stop",
        "Gives up recording moves. The outcome can still be given with the verbs of `result`.",
        actor="table",
        example="table stop",
    ),
    Verb("abandon", "Ends the record with no result.", actor="table", example="table abandon"),
)


class Noted(Outcome, frozen=True, tag="table-noted"):
    text: str

    def sentence(self) -> str:
        return f"Note: {self.text}"


class Stopped(Outcome, frozen=True, tag="table-stopped"):
    notable = True

    def sentence(self) -> str:
        return "The table stops recording moves"


class Abandoned(Outcome, frozen=True, tag="table-abandoned"):
    notable = True

    def sentence(self) -> str:
        return "The table abandons the game"


OUTCOMES = (Noted, Stopped, Abandoned)
