"""Whole legal games on made-up planets, driven by what the ruleset offers."""

from random import Random

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.notation.actions import Scope, parse_line
from campaign_ledger.domain.referee import referee_for

NAMES = ("Ann", "Ben", "Cy", "Di")
TASKS = ("Signal Fire", "Seed Vault", "The Long Way Home")
SYMBOLS = ("square", "circle", "triangle")
DIRECTIONS = ("north", "east", "south", "west")
WEIGHTS = {"time": 8, "move": 6, "end": 6, "luna": 3, "plunge": 3, "place": 30, "stay": 20}
WEIGHTS |= {"roll": 40, "discover": 0.3, "effect": 0.3, "swing": 0.2, "tunnel": 0.2}


class Sitting:
    """A record that grows one line at a time."""

    def __init__(self, header):
        script = (report := check(header)).script
        self.lines, self.table, self.names = [header], report.table, script.names
        self.referee = referee_for(script.header.game)
        self.scope = Scope(script.header.setup, script.names, self.referee)

    def judge(self, line):
        return self.referee.decide(self.table, parse_line(line, self.scope)[0])

    def add(self, line):
        verdict = self.judge(line)
        assert not verdict.objections, (line, verdict.objections)
        self.lines.append(line)
        self.table = verdict.table


def random_sitting(rng):
    """A game that is set up and ready for its first turn."""
    ways = rng.sample(["north", "east", "west"], 3)
    options = [option.name for option in referee_for("koguya").ruleset.options]
    sitting = Sitting(
        f"game: koguya\nplayers: {', '.join(NAMES[: rng.randint(2, 4)])}\n"
        f"options: {', '.join(option for option in options if rng.random() < 0.2)}\n"
        f"pull: 2={ways[0]}, 3=south, 5={ways[1]}, 6={ways[2]}\n"
        f"timeline: {rng.randint(4, 8)}\ntask: {rng.choice(TASKS)}"
    )
    grid = rng.sample([f"{x},{y}" for x in range(4) for y in range(3)], 11)
    for at in grid[:5]:
        sitting.add(f"table node {at} {_node(rng, sitting)}")
    sitting.add(f"table hidden {' '.join(grid[5:])}")
    for piece in (*sitting.names, "luna"):
        sitting.add(f"table start {piece} {rng.choice(grid[:5])}")
    return sitting


def _node(rng, sitting):
    nodes = sitting.table.game.nodes
    if rng.random() < 0.15 and all(node.name != "Macro Coil Canyon" for node in nodes.values()):
        return '"Macro Coil Canyon"'
    words = [f'"Glade {len(nodes) + 1}"']
    if rng.random() < 0.6:
        words.append(f"tunnels={','.join(rng.sample(SYMBOLS, rng.choice((1, 1, 2))))}")
    if rng.random() < 0.4:
        push = f"push={rng.choice(DIRECTIONS)}"
        words.append(rng.choice((push, push, "distress=+1", "leap=1 optional=yes")))
    return " ".join(words)


def random_line(rng, sitting):
    """One of the lines on offer now, other than the end of the game."""
    referee, table = sitting.referee, sitting.table
    steps = referee.awaiting(table)
    # A discovery is on the side during a pull, when it would need an effect to give it.
    steps = [s for s in steps if not s.side or s.verb in ("effect", "swing", "tunnel")]
    steps = [s for s in steps if s.verb not in ("win", "lose")]
    (step,) = rng.choices(steps, [WEIGHTS.get(step.verb, 40) for step in steps])
    choice = next(iter(referee.choices(table, step)), {})
    actor = "table" if step.actor is None else sitting.names[step.actor]
    return f"{actor} {step.verb} {_arguments(rng, sitting, step.verb, choice)}".strip()


def _arguments(rng, sitting, verb, choice):
    pick = {name: rng.choice(values) for name, values in choice.items() if values}
    match verb:
        case "node":
            return f"{pick['at']} {_node(rng, sitting)}"
        case "time":
            return str(rng.choice((1, 1, 1, 2, 2, 3, -1)))
        case "roll":
            changed = f" result={rng.randint(2, 6)} by=Insight" * (rng.random() < 0.1)
            return f"{pick['first']} {pick['second']}{changed}"
        case "discover":
            return f'"Sample {len(sitting.lines)}" anomaly={rng.choice(("organic", "inorganic"))}'
        case "effect":
            return rng.choice(("Rest distress=-1", "Spores distress=+1", f"Gust to={pick['to']}"))
        case "tunnel":
            return f"{pick['to']} by=Burrow"
    company = f" with={sitting.names[pick['with']]}" if "with" in pick else ""
    return pick.get("to", "") + company * (rng.random() < 0.7)


def random_record(seed):
    rng = Random(seed)
    sitting = random_sitting(rng)
    for _ in range(rng.randint(40, 90)):
        sitting.add(random_line(rng, sitting))
    sitting.add(rng.choice(("table win", "table lose")))
    return "\n".join(sitting.lines) + "\n"
