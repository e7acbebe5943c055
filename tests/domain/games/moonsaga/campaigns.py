"""Short ways to write the parts of a campaign."""

from pathlib import Path

NAMES = ("Ann", "Ben", "Cy", "Di")
EXAMPLES = Path(__file__).parents[4] / "examples"


def example(name="moonsaga"):
    return (EXAMPLES / f"{name}.record").read_text(encoding="utf-8")


MISADDED = example("moonsaga-dispute")
RESCORED = MISADDED.replace("\nAnn score 79", "\nAnn score 80")
CORRECTED = RESCORED.replace("\nCy token B", "\nAnn flip W5 A\nCy token B")


def header(players=3, options=""):
    return f"game: moonsaga\nplayers: {', '.join(NAMES[:players])}\noptions: {options}"


def scores(*points):
    """Final scores in seating order."""
    return "\n".join(f"{name} score {vp}" for name, vp in zip(NAMES, points, strict=False))


def game(name, *points, claims=()):
    return "\n".join([f"table begin {name}", *claims, scores(*points)])


def column(played, key):
    """One key of every player, in seating order."""
    return [player[key] for player in played.state["players"].values()]


def awaited(played):
    return [f"{step['actor']} {step['verb']}" for step in played.state["awaiting"]]
