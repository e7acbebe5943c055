"""Applying stored outcomes to an expedition. Nothing here knows a rule."""

from typing import Any

from msgspec.structs import replace

from campaign_ledger.domain.contract import Outcome
from campaign_ledger.domain.games.koguya.outcomes import pieces, planet, vines
from campaign_ledger.domain.games.koguya.state import CHAIN_CAUSES, Expedition, Pending, Pull, Roll


def evolve(state: Expedition, outcome: Outcome) -> Expedition:
    if isinstance(outcome, planet.OUTCOMES):
        return _evolve_planet(state, outcome)
    if isinstance(outcome, vines.OUTCOMES):
        return _evolve_vines(state, outcome)
    return _evolve_pieces(state, outcome)


def _evolve_planet(state: Expedition, outcome: Outcome) -> Expedition:
    match outcome:
        case planet.NodeRevealed(at, node):
            hidden = tuple(place for place in state.hidden if place != at)
            return replace(state, nodes={**state.nodes, at: node}, hidden=hidden)
        case planet.PositionsHidden(places):
            return replace(state, hidden=tuple(dict.fromkeys((*state.hidden, *places))))
        case planet.PositionsVoided(places):
            return replace(state, hidden=tuple(p for p in state.hidden if p not in places))
        case planet.EdgeDeclared(edge):
            others = (other for other in state.edges if set(other.between) != set(edge.between))
            return replace(state, edges=(*others, edge))
        case planet.PileCounted(pile, cards):
            return replace(state, piles={**state.piles, pile: cards})
        case planet.DiscoveryGained(seat, found, left):
            if left is not None:
                state = replace(state, piles={**state.piles, found.pile or found.kind: left})
            state = _explorer(state, seat, discoveries=(*state.explorers[seat].discoveries, found))
            return _acted(state) if outcome.by is None else state
        case planet.TurnPassed(to=seat):
            return replace(
                _acted(state), active=seat, turn=state.turn + 1, luna_moved=False, plunges=0
            )
        case planet.TaskEnded(won):
            state = _pull(state, under_way=False, waiting=())
            return replace(state, won=won, pending=(), pulls_due=0, time_left=0)
    return state


def _evolve_vines(state: Expedition, outcome: Outcome) -> Expedition:
    match outcome:
        case vines.TimeMoved(to=to, pulls=pulls, left=left):
            return replace(state, time=to, pulls_due=state.pulls_due + pulls, time_left=left)
        case vines.PullBegan(number, order, action_open):
            pull = Pull(number, under_way=True, waiting=order, action_open=action_open)
            return replace(state, pull=pull, pulls_due=state.pulls_due - 1)
        case vines.VinesRolled(seat, at, dice, result, by=by):
            earlier = state.pull.rolls if state.pull.under_way else ()
            state = _pull(state, rolls=(*earlier, Roll(seat, dice, result, (at,), by)))
            return _explorer(_has_rolled(state, seat), seat, pulled=True, fired=())
        case vines.RollSkipped(seat):
            return _has_rolled(state, seat)
        case vines.PullEnded():
            return _pull(state, under_way=False)
    return state


def _evolve_pieces(state: Expedition, outcome: Outcome) -> Expedition:
    match outcome:
        case pieces.PieceStarted(None, at):
            return replace(state, luna=at)
        case pieces.PieceStarted(int(seat), at) | pieces.ExplorerMoved(seat, to=at):
            return _explorer(_acted(_settled(state, seat)), seat, at=at, fired=(), pulled=False)
        case pieces.ExplorerPlaced():
            return _placed(state, outcome)
        case pieces.NodeAwaited(seat, to, cause, source, companion):
            return _first(state, Pending("node", seat, cause, to, source, companion))
        case pieces.ChoiceOffered(seat, cause, optional=optional, source=source):
            return _first(state, Pending("choice", seat, cause, source=source, optional=optional))
        case pieces.EntryDeferred(seat):
            return _first(state, Pending("companion", seat))
        case pieces.EntryFired(seat) | pieces.ExplorerStayed(seat):
            return _settled(state, seat)
        case pieces.DistressChanged(seat, change, total, why):
            if why not in ("edge", "effect"):
                state = _traced(state, seat, distress=change)
            return _explorer(state, seat, distress=total)
        case pieces.EnduranceChanged(seat, change):
            return _explorer(state, seat, endurance=state.explorers[seat].endurance + change)
        case pieces.LunaMoved(to=to, cause="movement"):
            return replace(_acted(state), luna=to, luna_moved=True)
        case pieces.LunaMoved(to=to, cause="plunge"):
            return replace(_acted(state), luna=to, plunges=state.plunges + 1)
        case pieces.LunaMoved(to=to):
            return replace(state, luna=to)
    return state


def _placed(state: Expedition, placed: pieces.ExplorerPlaced) -> Expedition:
    seat, explorer = placed.seat, state.explorers[placed.seat]
    chained = placed.cause in CHAIN_CAUSES
    fired = (explorer.fired if chained else ()) + (placed.origin,) * (placed.cause == "entry")
    pulled = explorer.pulled and (chained or placed.cause in ("pull", "resist"))
    state = _explorer(_settled(state, seat), seat, at=placed.to, fired=fired, pulled=pulled)
    return _traced(state, seat, path=(placed.to,))


def _traced(
    state: Expedition, seat: int, path: tuple[str, ...] = (), distress: int = 0
) -> Expedition:
    """Add to what came of the explorer's roll, if their chain began with one."""
    rolls = list(state.pull.rolls)
    theirs = [index for index, roll in enumerate(rolls) if roll.seat == seat]
    if not theirs or not state.explorers[seat].pulled:
        return state
    roll = rolls[theirs[-1]]
    rolls[theirs[-1]] = replace(roll, path=roll.path + path, distress=roll.distress + distress)
    return _pull(state, rolls=tuple(rolls))


def _explorer(state: Expedition, seat: int, **changes: Any) -> Expedition:
    explorers = list(state.explorers)
    explorers[seat] = replace(explorers[seat], **changes)
    return replace(state, explorers=tuple(explorers))


def _pull(state: Expedition, **changes: Any) -> Expedition:
    return replace(state, pull=replace(state.pull, **changes))


def _acted(state: Expedition) -> Expedition:
    return _pull(state, action_open=False) if state.pull.action_open else state


def _has_rolled(state: Expedition, seat: int) -> Expedition:
    return _pull(_acted(state), waiting=tuple(s for s in state.pull.waiting if s != seat))


def _settled(state: Expedition, seat: int) -> Expedition:
    return replace(state, pending=tuple(step for step in state.pending if step.seat != seat))


def _first(state: Expedition, step: Pending) -> Expedition:
    return replace(state, pending=(step, *_settled(state, step.seat).pending))
