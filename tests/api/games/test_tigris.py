import json

from tests.commands import at, run
from tests.shared_data import EXAMPLES

EXAMPLE = EXAMPLES / "tigris.record"
BOARD = """json ... on TigrisState {
    board terrain grid treasures bag actionsLeft unification wars active { name }
    leaders { player { name } colour at }
    kingdoms { spaces leaders { at } treasures monuments }
    monuments { name colours at }
    dynasties {
        player { name } hand tiles catastrophes treasures score place
        points { red blue green black } totals { red blue green black }
    }
    conflict {
        kind colour
        attacker { player { name } base committed strength }
        defender { player { name } base committed strength }
    }
}"""
WAR = """game: tigris
players: Ann, [bold]Ben
Ann leader trader G3
Ann tile market H3
[bold]Ben leader trader I6
[bold]Ben tile settlement I5
Ann tile market I3
Ann tile temple I4
Ann commit 1
"""


def test_a_whole_game_goes_through_graphql_and_its_boards_survive_a_rebuild(client, desk):
    record = client.play(EXAMPLE.read_text())
    ask = f"replay {{ state {{ {BOARD} }} }} state(at: 100) {{ {BOARD} }}"
    live = client.record(record, ask)
    offline = run("replay", EXAMPLE, "--json").stdout.splitlines()
    boards = [frame["state"] for frame in live["replay"]]
    assert [board["json"] for board in boards] == [json.loads(line)["state"] for line in offline]
    assert live["state"] == boards[99]
    last = {d["player"]["name"]: (d["place"], d["score"]) for d in boards[-1]["dynasties"]}
    assert last == {"Ben": (1, 20), "Cy": (2, 16), "Ann": (3, 12)}
    done = run("rebuild", *at(desk))
    assert done.returncode == 0, done.stderr
    assert client.record(record, ask) == live


def test_the_typed_state_shows_the_kingdoms_and_the_war_under_way(client):
    record = client.store(WAR)
    answer = client.record(record, f"before: state(at: 5) {{ {BOARD} }} state {{ {BOARD} }}")
    assert [(k["spaces"], k["treasures"]) for k in answer["before"]["kingdoms"]] == [
        (["F3", "G3", "H3", "I3"], ["F3"]),
        (["I5", "I6", "I7"], ["I7"]),
    ]
    state = answer["state"]
    assert (state["unification"], state["actionsLeft"], state["bag"]) == ("I4", 0, 129)
    assert state["grid"][2] == "...~~r@gg...~~.."
    assert state["conflict"] == {
        "kind": "WAR",
        "colour": "GREEN",
        "attacker": {"player": {"name": "Ann"}, "base": 2, "committed": 1, "strength": 3},
        "defender": {"player": {"name": "[bold]Ben"}, "base": 0, "committed": None, "strength": 0},
    }
    ann = state["dynasties"][0]
    assert (ann["hand"], ann["tiles"], ann["points"]["green"]) == (None, 3, 2)


def test_the_legal_spaces_for_each_piece_come_with_the_awaited_steps(client):
    record = client.store("game: tigris\nplayers: Ann, Ben")
    state = client.record(
        record, "state { awaiting { verb choices { arguments { name values } } } }"
    )
    steps = {step["verb"]: step["choices"] for step in state["state"]["awaiting"]}
    tiles = [[argument["values"] for argument in choice["arguments"]] for choice in steps["tile"]]
    sizes = {colour: len(spaces) for (colour,), spaces in tiles}
    assert sizes == {"red": 125, "blue": 41, "green": 125, "black": 125}


def test_the_terminal_draws_the_board_in_letters_and_in_colour(tmp_path):
    path = tmp_path / "war.record"
    path.write_text(WAR)
    plain = run("replay", path).stdout
    rows = [" ".join(line.split()) for line in plain.splitlines()]
    assert "3 . . . ~ ~ r* G1 g g . . . ~ ~ . ." in rows
    assert "4 ~ ~ ~ ~ . . . . r! . . . . ~ ~ ~" in rows
    assert "In the war of traders, Ann attacks with 3 and [bold]Ben defends with 0" in " ".join(
        plain.split()
    )
    coloured = run("replay", path, FORCE_COLOR="1", TERM="xterm-256color").stdout
    assert "\x1b[" not in plain
    assert "48;5;160m r*" in coloured
