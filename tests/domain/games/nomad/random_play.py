"""Whole legal games of Nomad, played at random from the steps and choices on offer."""

import random

from campaign_ledger.domain.contract import Action
from campaign_ledger.domain.notation import parse_record, print_record
from campaign_ledger.domain.referee import referee_for

NAMES = ("Ann", "Ben", "Cy", "Di", "Eve")
_WEIGHTS = {"travel": 6, "succeed": 6, "ally": 2, "end": 2, "event": 3, "roll": 3, "pick": 6}
_SIDE_WEIGHT = 0.03
_DECLARED_EVENTS = (
    {"name": "Calm"},
    {"name": "Meteors", "kind": "hazard", "dice": 2},
    {"name": "Salvage", "kind": "draft"},
    {"name": "Pilgrimage", "to": "henko", "optional": "yes"},
)


def random_header(rng):
    players = rng.randint(1, 5)
    options = [o.name for o in referee_for("nomad").ruleset.options if rng.random() < 0.2]
    rounds = f"rounds: {rng.choice((10, 15))}\n" if players == 1 else ""
    names, chosen = ", ".join(NAMES[:players]), ", ".join(options)
    return parse_record(f"game: nomad\nplayers: {names}\noptions: {chosen}\n{rounds}")


def _free_arguments(rng, step, state):
    """What the table would read off its cards and dice. `state` is the state as JSON."""
    name = NAMES[step.actor or 0]
    card = f"Card {rng.randint(1, 99)}"
    credits = state["players"][name]["credits"]
    match step.verb:
        case "event":
            return dict(rng.choice(_DECLARED_EVENTS))
        case "policy" | "objective" | "redraw":
            return {"name": card}
        case "contract":
            values = {"prestige": (1, 4), "credits": (2, 6), "dice": (0, 3)}
            extras = {key: 1 for key in ("bonus", "prototypes") if rng.random() < 0.15}
            return {"name": card, **{k: rng.randint(*v) for k, v in values.items()}, **extras}
        case "hazards":
            return {"shields": rng.randint(0, 3)}
        case "buy":
            cost = rng.randint(0, max(0, credits - 1))
            return {
                "kind": rng.choice(("part", "crew")) if credits else "crew",
                "name": card,
                "cost": cost,
            }
        case "gain":
            return {"kind": "crew", "name": card, "cost": rng.randint(1, 5), "by": "Gift"}
        case "trash" | "scrap":
            return {"by": card}
        case "effect":
            return {
                "card": card,
                "credits": rng.randint(-credits, 3),
                "prestige": rng.randint(-1, 1),
            }
        case "tally":
            return {"parts": rng.randint(0, 20), "crew": rng.randint(0, 20)}
    return {}


def random_action(rng, referee, table):
    steps = referee.awaiting(table)
    weights = [_SIDE_WEIGHT if step.side else _WEIGHTS.get(step.verb, 1) for step in steps]
    (step,) = rng.choices(steps, weights)
    state = referee.ruleset.describe(table.game, NAMES)
    choice = rng.choice(referee.choices(table, step) or [{}])
    args = {} if step.verb == "event" and choice else _free_arguments(rng, step, state)
    args |= {key: rng.choice(values) for key, values in choice.items()}
    if step.verb in ("roll", "hazards"):
        dice = 1
        if step.verb == "hazards":
            dice = state["contract"]["shares"][NAMES[step.actor]]["dice"]
        args["dice"] = rng.choices(choice["dice"], k=dice)
    if args.get("fate") == "install":
        args["action"] = "Reactor"
    return Action(step.actor, step.verb, args)


def random_record(seed):
    rng, referee = random.Random(seed), referee_for("nomad")
    script = random_header(rng)
    table, actions = referee.start(script.header.setup), []
    while referee.status(table) == "playing":
        actions.append(random_action(rng, referee, table))
        verdict = referee.decide(table, actions[-1])
        assert not verdict.findings, (actions[-1], verdict.findings)
        table = verdict.table
    return print_record(script.header, script.names, actions)
