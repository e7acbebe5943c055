"""Going on after a line that no longer fits, so that one fault is reported once.

Each way on is tried against the lines that follow, and the one that they fit best is taken.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, product
from typing import Any, Literal, NamedTuple

from campaign_ledger.domain.contract import Action, Awaited, Choice, Param, Player
from campaign_ledger.domain.notation import NotationError, Scope, parse_line
from campaign_ledger.domain.rulings.plan import Item
from campaign_ledger.domain.rulings.trial import Move, Position, Trial

HORIZON = 150
"""How many lines ahead a way is tried, or until it has met `SETBACKS` more conflicts."""
SETBACKS = 3
MISSING = 8
"""The most steps in a row that are assumed."""
GUESSES = 8
BUDGET = 10_000
"""Decisions, beyond one a line, after which the horizon shrinks to `SETBACKS` lines."""


class Way(NamedTuple):
    kind: Literal["insert", "waive", "void", "replace", "void-from"]
    moves: tuple[Move, ...] = ()
    """What is played in place of the line. After an insertion, the line itself is the last."""
    guessed: bool = False
    """It assumes something that only the table can know, such as a score."""

    @property
    def assumed(self) -> list[Move]:
        return [move for move in self.moves if move.item is None]


def ways_on(trial: Trial, index: int, failed: Move, at: Position) -> list[Way]:
    """All that would mend the plan's item of this index, the best first."""
    item, rest = trial.plan.items[index], trial.plan.items[index + 1 :]
    if rest and trial.referee.status(at.table) != "playing":
        return [Way("void-from"), Way("void")]
    spent = trial.decisions > BUDGET + index
    ahead = rest[: SETBACKS if spent else HORIZON]
    plain = list(_plain_ways(trial, item, failed, at))
    scored = [(_setbacks(trial, way, at, ahead), way) for way in plain]
    scored.sort(key=lambda pair: pair[0])
    ways = [way for _, way in scored]
    neutral = next((way for way in plain if way.kind == "insert"), None)
    guesses = list(islice(_guesses(trial, item, at, neutral), GUESSES))
    if guesses and (least := scored[0][0][0]):
        tried = ((_setbacks(trial, way, at, ahead), way) for way in guesses)
        (setbacks, _), best = min(tried, key=lambda pair: pair[0])
        # Beside a neutral step, a guess has to explain everything: it might fit by mere luck.
        if setbacks < (1 if neutral else least):
            return [best, *ways, *[Way("void-from")] * bool(rest)]
    # A guess that did not win is still worth offering if its player had nothing else to do.
    forced = [way for way in guesses if len(verbs_of(trial, way.moves[0].action.actor, at)) == 1]
    return [*ways, *forced[: not neutral], *[Way("void-from")] * bool(rest)]


def verbs_of(trial: Trial, actor: int | None, at: Position) -> list[str]:
    """Those by which the actor could move the game on."""
    steps = trial.referee.awaiting(at.table)
    return [step.verb for step in steps if step.actor == actor and not step.side]


def _plain_ways(trial: Trial, item: Item, failed: Move, at: Position) -> Iterator[Way]:
    """Those that invent nothing, in the order that settles a tie."""
    missing = _after_neutral_steps(trial, item, failed, at)
    short = len(missing) <= 3
    if missing and short:
        yield Way("insert", missing)
    if waived := failed.waived():
        yield Way("waive", (waived,))
    if missing and not short:
        yield Way("insert", missing)
    yield Way("void")
    for step in trial.referee.awaiting(at.table):
        if step.assume and not step.side and step.actor == failed.action.actor:
            instead = trial.decide(step.assume, at)
            yield from [Way("replace", (instead,))] * instead.fits
            return


def _after_neutral_steps(trial: Trial, item: Item, failed: Move, at: Position) -> tuple[Move, ...]:
    """The fewest neutral steps after which the item fits, and the item. Empty if there are none."""
    if not failed.action.verb:
        return ()
    own = failed.action.actor, failed.action.verb
    moves: list[Move] = []
    while len(moves) < MISSING:
        steps = sorted(trial.referee.awaiting(at.table), key=lambda s: (s.actor, s.verb) == own)
        tried = (trial.decide(step.assume, at) for step in steps if step.assume and not step.side)
        if (move := next((move for move in tried if move.fits), None)) is None:
            break
        moves.append(move)
        at = move.after
        if (again := trial.attempt(item, at)).fits:
            return (*moves, again)
    return ()


def _setbacks(trial: Trial, way: Way, at: Position, ahead: Sequence[Item]) -> tuple[int, int]:
    """Lower is better: the conflicts that follow, then how soon the last of them comes."""
    at = way.moves[-1].after if way.moves else at
    setbacks = last = 0
    for distance, item in enumerate(ahead):
        move = trial.attempt(item, at)
        if move.fits:
            at = move.after
            continue
        setbacks, last = setbacks + 1, distance
        if setbacks == SETBACKS:
            break
        if moves := next(_plain_ways(trial, item, move, at)).moves:
            at = moves[-1].after
    return setbacks, -last


def _guesses(trial: Trial, item: Item, at: Position, neutral: Way | None) -> Iterator[Way]:
    """Awaited steps that let the item fit: lines that the edits took out, then made-up ones."""
    steps = [step for step in trial.referee.awaiting(at.table) if not step.side]
    lost = [each for each in trial.plan.lost if each.number <= item.number][-MISSING:]
    # A step on the side is never missed, unless the item cannot be played at all without it.
    side = neutral is None and trial.attempt(item, at).verdict.table is None
    runs = [_awaited_again(trial, lost[start:], at, side) for start in reversed(range(len(lost)))]
    if neutral:
        first = neutral.moves[0].action
        steps = [step for step in steps if step.assume == first]
    made_up = (
        [trial.decide(action, at)]
        for step in steps[:GUESSES]
        for action in islice(_actions_for(trial, step, at), GUESSES)
    )
    for run in (*filter(None, runs), *made_up):
        if run[-1].fits:
            again = trial.attempt(item, run[-1].after)
            rest = (
                (again,) if again.fits else _after_neutral_steps(trial, item, again, run[-1].after)
            )
            if rest and (not neutral or run[0].action != neutral.moves[0].action):
                yield Way("insert", (*run, *rest), guessed=True)


def _awaited_again(trial: Trial, lost: Sequence[Item], at: Position, side: bool) -> list[Move]:
    """As many of the lines as the game is waiting for, one after the other."""
    moves: list[Move] = []
    for item in lost:
        move = trial.attempt(item, at)
        steps = trial.referee.awaiting(at.table)
        awaited = {(step.actor, step.verb) for step in steps if side or not step.side}
        if not move.fits or (move.action.actor, move.action.verb) not in awaited:
            break
        moves.append(move._replace(item=None))
        at = move.after
    return moves


def _actions_for(trial: Trial, step: Awaited, at: Position) -> Iterator[Action]:
    """Legal choices, with the verb's own example for whatever they leave free."""
    stopped = at.scope.stopped
    verb = trial.referee.verbs(stopped)[step.verb]
    try:
        scope = Scope(at.scope.setup, ("Ann", "Ben", "Cy"), trial.referee, stopped)
        example = parse_line(verb.example, scope)[0].args
    except NotationError:
        example = {}
    needed = [param for param in verb.params if not param.optional]
    for choice in trial.referee.choices(at.table, step) or [{}]:
        for combination in product(*(_values(param, choice, example) for param in needed)):
            args = {param.name: value for param, value in zip(needed, combination, strict=True)}
            yield Action(step.actor, step.verb, args, stopped=stopped)


def _values(param: Param, choice: Choice, example: Mapping[str, Any]) -> list[Any]:
    if param.name in choice:
        return [[value] if param.many else value for value in choice[param.name]]
    usable = param.name in example and not isinstance(param.kind, Player)
    return [example[param.name]] if usable else []
