"""The outside reference games, put into our notation, and our states put into their terms."""

import gzip
import json
from functools import cache

from campaign_ledger.domain.games.tigris.pieces import COLOUR_OF_LETTER
from tests.domain.games.tigris.positions import NAMES, REFEREE
from tests.shared_data import shared

VERBS = {
    "place_leader": "leader",
    "move_leader": "leader",
    "withdraw_leader": "withdraw",
    "place_tile": "tile",
    "choose_war": "war",
    "build_monument": "monument",
    "decline_monument": "monument none",
    "take_treasure": "treasure",
}
DECISIONS = {"pass": "action", "war": "choose_war"}


@cache
def load(name):
    path = shared(f"data/tigris/{name}")
    data = gzip.decompress(path.read_bytes()) if name.endswith(".gz") else path.read_bytes()
    return data.splitlines()


def games(name="games.jsonl.gz"):
    return map(json.loads, load(name))


def line(step, hands_known=True):
    action = step["action"]
    words = [NAMES[step["actor"]], VERBS.get(action["type"], action["type"])]
    words += [action[key] for key in ("color", "monument", "at") if key in action]
    if action["type"] == "swap" and hands_known:
        words += [COLOUR_OF_LETTER[letter] for letter in action["tiles"]]
    elif "tiles" in action:
        words.append(str(len(action["tiles"])))
    return " ".join(words)


def record(game, hands_known=True):
    header = ["game: tigris", f"players: {', '.join(NAMES[: game['players']])}"]
    header.append(f"board: {game['board']}")
    if hands_known:
        header.append(f"bag: {''.join(game['hands'])}{game['bag']}")
    return "\n".join(header + [line(step, hands_known) for step in game["steps"]])


def assert_same_state(table, theirs, hands_known=True):
    names = NAMES[: table.seats]
    state = REFEREE.describe(table, names)
    players = list(state["players"].values())
    ours = {key: state[key] for key in ("grid", "treasures", "monuments", "unification", "bag")}
    ours["leaders"] = [player["leaders"] for player in players]
    ours["scores"] = [player["points"] for player in players]
    ours["catastrophes"] = [player["catastrophes"] for player in players]
    ours["hands"] = [player["hand"] for player in players]
    ours["next"] = _next(state, names)
    expected = {**theirs, "next": theirs["next"] and dict(theirs["next"])}
    if expected["next"]:
        expected["next"].pop("tile", None)
    if not hands_known:
        expected["hands"] = [None] * table.seats
    assert ours == expected
    assert [player["tiles"] for player in players] == [len(hand) for hand in theirs["hands"]]


def _next(state, names):
    if state["status"] == "finished":
        return None
    step = state["awaiting"][-1]
    following = {
        "player": names.index(step["actor"]),
        "decision": DECISIONS.get(step["verb"], step["verb"]),
        "active": names.index(state["active"]),
        "actions_left": state["actions"],
    }
    if conflict := state["conflict"]:
        following["conflict"] = {
            "kind": conflict["kind"],
            "color": conflict["colour"],
            "attacker": names.index(conflict["attacker"]["player"]),
            "defender": names.index(conflict["defender"]["player"]),
            "attacker_committed": conflict["attacker"]["committed"],
        }
    return following


def assert_same_outcomes(outcomes, step, hands_known=True):
    # Tile by tile, because they list a swap and the refill after it as one draw.
    draws = [o for o in outcomes if o.kind == "tiles-drawn"]
    assert [(o.seat, tile) for o in draws for tile in o.tiles or "?" * o.count] == [
        (draw["player"], tile if hands_known else "?")
        for draw in step["draws"]
        for tile in draw["tiles"]
    ]
    settled = [
        {
            "kind": o.kind.removesuffix("-settled"),
            "color": o.colour,
            "winner": o.winner,
            "loser": o.loser,
            "winner_strength": o.winner_base + o.winner_committed,
            "loser_strength": o.loser_base + o.loser_committed,
            "removed": list(getattr(o, "removed", ())),
        }
        for o in outcomes
        if o.kind.endswith("-settled")
    ]
    assert settled == ([step["outcome"]] if "outcome" in step else [])


def assert_same_result(table, last_outcomes, result):
    (ended,) = (outcome for outcome in last_outcomes if outcome.kind == "game-ended")
    assert ended.cause == result["end"]
    (play,) = REFEREE.plays(table)
    for theirs in result["ranking"]:
        ours = play.placings[theirs["player"]]
        assert (ours.place, ours.score) == (theirs["rank"], theirs["score"])
        assert ours.won == (theirs["rank"] == 1)
        assert sorted(table.game.dynasties[ours.seat].final) == theirs["spheres"]
