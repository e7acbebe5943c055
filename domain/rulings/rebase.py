"""Deciding an edited record's lines again, on top of the entries that are kept."""

from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from campaign_ledger.domain import limits
from campaign_ledger.domain.notation import NotationError, Scope
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.plan import Item, Plan, bad_edit
from campaign_ledger.domain.rulings.recovery import Way, ways_on
from campaign_ledger.domain.rulings.trial import Move, Position, Trial
from campaign_ledger.domain.wording import SYNTAX

CONFLICTS = 50
"""At this many, the rest of the record is taken as void."""


class Snag(NamedTuple):
    """A line that does not fit. The rebase went on by the first of the ways."""

    place: int
    """Of its item in the plan."""
    item: Item
    failed: Move
    at: Position
    ways: list[Way]


@dataclass
class Rebased:
    trial: Trial
    end: Position
    moves: list[Move] = field(default_factory=list)
    snags: list[Snag] = field(default_factory=list)
    typed: dict[int, Move] = field(default_factory=dict)
    """Each typed line as it was read, by its edit."""
    complete: bool = True


def rebase(plan: Plan) -> Rebased:
    """Raises Refused if a typed line cannot be read."""
    if len(plan.kept) + len(plan.items) > limits.RECORD_LINES:
        raise Refused.because(
            "LIMIT", f"A record may have {limits.RECORD_LINES:,} entries at most."
        )
    trial = Trial(plan)
    referee, setup = trial.referee, plan.header.setup
    table = reduce(referee.evolve, (entry.outcomes for entry in plan.kept), referee.start(setup))
    stopped = any(entry.action.verb == "stop" for entry in plan.kept)
    done = Rebased(trial, Position(table, Scope(setup, plan.names, referee, stopped)))
    given_up = False
    for index, item in enumerate(plan.items):
        if item.edit is not None:
            done.typed[item.edit] = _typed(trial, item, item.edit, done.end)
        if given_up:
            continue
        move = trial.attempt(item, done.end)
        moves: tuple[Move, ...] = (move,)
        if not move.fits:
            ways = ways_on(trial, index, move, done.end)
            if len(done.snags) + 1 == CONFLICTS and ways[-1].kind == "void-from":
                ways, done.complete = [ways[-1], *ways[:-1]], False
            done.snags.append(Snag(index, item, move, done.end, ways))
            moves, given_up = ways[0].moves, ways[0].kind == "void-from"
        done.moves += moves
        done.end = moves[-1].after if moves else done.end
    return done


def _typed(trial: Trial, item: Item, edit: int, at: Position) -> Move:
    try:
        trial.read(item, at.scope)
    except NotationError as error:
        raise bad_edit(trial.plan.edits[edit], error.cause, SYNTAX) from None
    return trial.attempt(item, at)
