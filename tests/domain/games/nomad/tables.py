"""Short ways to reach a position in a game of Nomad."""

from tests.playing import attempt, play

FOUR = "Ann, Ben, Cy, Di"
CALM = 'Ann event "Calm"'
ON_VENTUS = f"{CALM}; Ann travel ventus"
ORE_RUN = f'{ON_VENTUS}; Ann contract "Ore run" prestige=2 credits=3'
SHOPPING = f"{CALM}; Ann stay"


def _record(parts, players, options, header):
    lines = [line.strip() for part in parts for line in part.split(";")]
    return "\n".join(["game: nomad", f"players: {players}", f"options: {options}", header, *lines])


def game(*parts, players=FOUR, options="", header=""):
    """Play legal lines, which may be separated by semicolons."""
    return play(_record(parts, players, options, header))


def broken(*parts, players=FOUR, options="", header=""):
    """The rules that the lines break."""
    return attempt(_record(parts, players, options, header)).broken


def column(played, key):
    return [player[key] for player in played.state["players"].values()]


def awaited(played):
    return [f"{step['actor']} {step['verb']}" for step in played.state["awaiting"]]


def offered(played, seat, verb):
    table, referee = played.report.table, played.referee
    (step,) = (s for s in referee.awaiting(table) if (s.actor, s.verb) == (seat, verb))
    return referee.choices(table, step)


def idle(*leaders):
    """Whole turns spent at the base."""
    return "; ".join(f'{name} event "Calm"; {name} stay; {name} end' for name in leaders)


def vote(policy, votes, leader="Ann"):
    cast = zip(FOUR.split(", "), votes.split(), strict=False)
    return "; ".join([f'{leader} policy "{policy}"', *(f"{n} vote {v}" for n, v in cast)])


def passed(policy):
    return vote(policy, "yes yes yes yes")


def installed(prototype, name="Ann"):
    return f'{name} effect Gift prototypes=1; {name} prototype install "{prototype}" action=Shield'
