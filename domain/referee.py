"""A ruleset, together with what is common to all games: notes, skips, waivers and stopping."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, reduce
from operator import or_
from typing import Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from campaign_ledger.domain import common
from campaign_ledger.domain.contract import (
    Action,
    Awaited,
    Choice,
    Fact,
    Finding,
    Judge,
    Outcome,
    Play,
    Rule,
    Ruleset,
    Setup,
    Verb,
    everyone,
    who,
)
from campaign_ledger.domain.contract.judge import Halt
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.games.result import RULESET as RESULT
from campaign_ledger.domain.games.result.sheet import Row, Sheet

S = TypeVar("S")
Status = Literal["playing", "finished", "abandoned"]


class Table(Struct, Generic[S], frozen=True, omit_defaults=True):
    """The whole state of a record at one moment."""

    game: S
    seats: int
    sheet: Sheet | None = None
    """The result, from `table stop` on."""
    abandoned: bool = False


class Verdict(Struct, frozen=True):
    outcomes: tuple[Outcome, ...]
    findings: tuple[Finding, ...]
    table: Table[Any] | None
    """The state as played, or None after a breach that cannot be waived."""

    @property
    def objections(self) -> tuple[Finding, ...]:
        return tuple(finding for finding in self.findings if not finding.waived)


class Referee:
    def __init__(self, ruleset: Ruleset[Any]) -> None:
        self.ruleset = ruleset
        self.rules: Mapping[str, Rule] = {**ruleset.rules, **RESULT.rules, **common.RULES}
        self._verbs = {
            stopped: {verb.name: verb for verb in (*source.verbs, *common.VERBS)}
            for stopped, source in ((False, ruleset), (True, RESULT))
        }
        kinds: Any = reduce(or_, (*ruleset.outcomes, *RESULT.outcomes, *common.OUTCOMES))
        self.decode_outcomes = msgspec.json.Decoder(tuple[kinds, ...]).decode
        table_type: Any = Table
        self.decode_table = msgspec.json.Decoder(table_type[ruleset.state_type]).decode

    def verbs(self, stopped: bool = False) -> Mapping[str, Verb]:
        return self._verbs[stopped]

    def start(self, setup: Setup) -> Table[Any]:
        return Table(self.ruleset.start(setup), setup.seats)

    def decide(self, table: Table[Any], action: Action) -> Verdict:
        if action.verb in ("note", "stop", "abandon") or table.abandoned:
            return self._decide_common(table, action)
        ruleset, state = self._in_charge(table)
        judge = Judge(state, ruleset.evolve, self.rules)
        skipped = action.verb == "skip"
        with suppress(Halt):
            if not skipped:
                ruleset.decide(judge, action)
            else:
                ruleset.skip(judge, action.actor)
                if not judge.findings:
                    judge.refuse("CL-SKIP-1", f"No step of {who(action.actor)} can be skipped now")
        findings = tuple(
            replace(found, waived=found.waivable and (skipped or found.rule in action.waive))
            for found in judge.findings
        )
        if findings and not findings[-1].waivable:
            return Verdict((), findings, None)
        return Verdict(tuple(judge.outcomes), findings, self._with(table, judge.state))

    def evolve(self, table: Table[Any], outcomes: Iterable[Outcome]) -> Table[Any]:
        """Apply an entry's stored outcomes. No rule is consulted."""
        ruleset, state = self._in_charge(table)
        for outcome in outcomes:
            if isinstance(outcome, common.OUTCOMES):
                return self._evolve_common(table, outcome)
            state = ruleset.evolve(state, outcome)
        return self._with(table, state)

    def status(self, table: Table[Any]) -> Status:
        if table.abandoned:
            return "abandoned"
        ruleset, state = self._in_charge(table)
        return "playing" if ruleset.winners(state) is None else "finished"

    def winners(self, table: Table[Any]) -> tuple[int, ...]:
        ruleset, state = self._in_charge(table)
        return ruleset.winners(state) or ()

    def awaiting(self, table: Table[Any]) -> Sequence[Awaited]:
        ruleset, state = self._in_charge(table)
        return () if table.abandoned else ruleset.awaiting(state)

    def choices(self, table: Table[Any], step: Awaited) -> Sequence[Choice]:
        ruleset, state = self._in_charge(table)
        return ruleset.choices(state, step)

    def plays(self, table: Table[Any]) -> Sequence[Play]:
        """A stopped game's play is its sheet. A campaign's sheet only names its winners."""
        if table.sheet is None or self.ruleset.is_campaign:
            return self.ruleset.plays(table.game)
        return RESULT.plays(table.sheet)

    def facts(self, table: Table[Any]) -> Iterator[Fact]:
        yield from self.ruleset.facts(table.game)
        if table.sheet is not None:
            yield from RESULT.facts(table.sheet)
        yield Fact("Status", self.status(table))
        yield Fact("Winner", everyone(self.winners(table)))

    def describe(self, table: Table[Any], names: Sequence[str]) -> dict[str, Any]:
        steps = dict.fromkeys((s.actor, s.verb) for s in self.awaiting(table) if not s.side)
        described = {
            "status": self.status(table),
            "winners": [names[seat] for seat in self.winners(table)],
            "awaiting": [
                {"actor": "table" if actor is None else names[actor], "verb": verb}
                for actor, verb in steps
            ],
            **self.ruleset.describe(table.game, names),
        }
        if table.sheet is not None:
            described["result"] = RESULT.describe(table.sheet, names)["players"]
        return described

    def _in_charge(self, table: Table[Any]) -> tuple[Ruleset[Any], Any]:
        return (self.ruleset, table.game) if table.sheet is None else (RESULT, table.sheet)

    @staticmethod
    def _with(table: Table[Any], state: Any) -> Table[Any]:
        return replace(table, game=state) if table.sheet is None else replace(table, sheet=state)

    def _decide_common(self, table: Table[Any], action: Action) -> Verdict:
        outcome: Outcome
        if action.verb == "note":
            outcome = common.Noted(action.args["text"])
        elif table.abandoned:
            return _refused("CL-END-1", "The table abandoned this game")
        elif self.status(table) == "finished":
            return _refused("CL-END-2", "The game is already finished")
        elif action.verb == "stop" and table.sheet is not None:
            return _refused("CL-END-2", "The table has already stopped recording moves")
        else:
            outcome = common.Stopped() if action.verb == "stop" else common.Abandoned()
        return Verdict((outcome,), (), self._evolve_common(table, outcome))

    def _evolve_common(self, table: Table[Any], outcome: Outcome) -> Table[Any]:
        if isinstance(outcome, common.Abandoned):
            return replace(table, abandoned=True)
        if isinstance(outcome, common.Stopped) and not isinstance(table.game, Sheet):
            rows = dict.fromkeys(self.ruleset.seated(table.game) or range(table.seats), Row())
            options = ("co-op",) if self.ruleset.cooperative else ()
            return replace(table, sheet=Sheet(rows, self.ruleset.title, options))
        return table


def _refused(rule: str, facts: str) -> Verdict:
    return Verdict((), (Finding(rule, facts, waivable=False),), None)


_referee_of = cache(Referee)


def referee_for(game: str) -> Referee:
    if game not in rulesets():
        raise LedgerError(f"This release does not know the game `{game}`; upgrade campaign-ledger.")
    return _referee_of(rulesets()[game])
