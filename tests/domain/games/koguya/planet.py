"""The made-up planet of the worked examples.

y=2   A square    B hidden    C square
y=1   D           E Canyon    F circle
y=0   G circle    H           void
      x=0         x=1         x=2
"""

from tests.playing import play

A, B, C, D, E, F, G, H, VOID = "0,2", "1,2", "2,2", "0,1", "1,1", "2,1", "0,0", "1,0", "2,0"
NORTH, SOUTH, RESIST, EAST, WEST = "roll 1 1", "roll 1 2", "roll 2 2", "roll 2 3", "roll 3 3"
CARD = "2=north, 3=south, 5=east, 6=west"


def header(players="Ann, Ben, Cy", pull=CARD, timeline=8, time=6, options=""):
    return (
        f"game: koguya\nplayers: {players}\npull: {pull}\ntimeline: {timeline}\ntime: {time}\n"
        f"options: {options}"
    )


def planet(ann=D, ben=C, cy=C, luna=A, entries=None, **headers):
    """The map, with the pieces on it. `entries` adds to the lines of nodes, by position."""
    nodes = {
        A: "A tunnels=square",
        C: "C tunnels=square",
        D: "D",
        E: '"Macro Coil Canyon"',
        F: "F tunnels=circle",
        G: "G tunnels=circle",
        H: "H",
    }
    starts = {"Ann": ann, "Ben": ben, "Cy": cy, "luna": luna}
    return play(
        header(**headers),
        *(f"table node {at} {node} {(entries or {}).get(at, '')}" for at, node in nodes.items()),
        f"table hidden {B}",
        *(f"table start {piece} {at}" for piece, at in starts.items()),
    )


def pulling(**setup):
    """The same, with a vine pull just begun."""
    return go(planet(**setup), "table time 1")


def go(played, *lines):
    """Play on, with no findings but waived ones."""
    return play(played.text, *lines)


def standing(played, name="Ann"):
    """An explorer's position and distress."""
    explorer = played.state["players"][name]
    return explorer["at"], explorer["distress"]


def awaited(played):
    return [f"{step['actor']} {step['verb']}" for step in played.state["awaiting"]]


def offered(played, verb, param="to"):
    """The values on offer for the first step with this verb; none if it is not on offer."""
    referee, table = played.referee, played.report.table
    step = next((step for step in referee.awaiting(table) if step.verb == verb), None)
    return set(referee.choices(table, step)[0][param]) if step else set()


def waived(played):
    return [finding.rule for finding in played.findings if finding.waived]


def refused(played):
    """The rule whose breach stopped the record, if there was one."""
    return next((finding.rule for finding in played.findings if not finding.waivable), None)
