from rich.console import Console

from campaign_ledger.api.terminal.games.koguya import board
from tests.client import refused
from tests.commands import run
from tests.databases import assert_rebuilt_equals_live
from tests.domain.games.koguya.planet import header
from tests.playing import play
from tests.shared_data import ROOT

EXAMPLE = ROOT / "examples/koguya.record"
TEXT = EXAMPLE.read_text("utf-8")
BOARD = """json status ... on KoguyaState {
    task turn active { name } time timeline trigger luna { x y } directions { total direction }
    explorers { player { name } at { text } distress endurance discoveries { name kind pile card } }
    nodes { at { text } name tunnels entry { to { text } leap optional distress text } }
    hidden { text } edges { between { text } name distress blocks } piles { kind cards }
    pull { number over waiting { name }
           rolls { player { name } dice rolled result by path { text } distress } }
    placing { player { name } revealing to { text } optional } }"""
REPLAY = f"replay {{ entry {{ number line }} state {{ {BOARD} }} }}"


def texts(positions):
    return [position["text"] for position in positions]


def after(frames, line):
    return next(frame["state"] for frame in frames if frame["entry"]["line"].startswith(line))


def test_a_whole_game_reads_the_same_after_a_rebuild(client, desk):
    record = client.play(TEXT)
    frames = client.record(record, REPLAY)["replay"]
    last = frames[-1]["state"]
    assert last["json"] == play(TEXT).state
    assert (last["status"], last["task"], last["luna"]) == (
        "FINISHED",
        "Signal Fire",
        {"x": 0, "y": 2},
    )
    ends = [(explorer["at"]["text"], explorer["distress"]) for explorer in last["explorers"]]
    assert ends == [("0,0", 1), ("2,2", 1), ("2,2", 1)]
    assert last["piles"] == [{"kind": "ORGANIC", "cards": 3}, {"kind": "INORGANIC", "cards": 3}]
    assert_rebuilt_equals_live(desk)
    assert client.record(record, REPLAY)["replay"] == frames


def test_a_corrected_roll_ripples_through_the_game_and_survives_a_rebuild(client, desk):
    record = client.store(TEXT)
    entries = client.record(record, "entries { number line }")["entries"]
    number = {entry["line"]: entry["number"] for entry in entries}
    # Cy was pulled east, through the Windy Bough to the Hollow, and so never resisted.
    edits = [
        {"kind": "REPLACE", "entry": number["Cy roll 1 3"], "line": "Cy roll 2 3"},
        {"kind": "VOID", "entry": number["Cy place 2,2"]},
    ]
    rule = """mutation($record: ID!, $edits: [Edit!]!) {
        rule(record: $record, reason: "The die was misread", edits: $edits) {
            ... on Ruling { changes { text } } ... on Refusal { findings { rule } } } }"""
    half = client.query(rule, record=record, edits=edits[:1])["rule"]
    assert half == {"findings": [{"rule": "UK-PULL-8"}]}
    ruling = client.query(rule, record=record, edits=edits)["rule"]
    assert any("Cy's distress: 1 → 0" in change["text"] for change in ruling["changes"])
    frames = client.record(record, REPLAY)["replay"]
    assert texts(frames[-1]["state"]["pull"]["rolls"][-1]["path"]) == ["0,2", "1,2", "2,2"]
    assert client.record(record, "state(revision: 1) { json }")["state"]["json"] == play(TEXT).state
    assert_rebuilt_equals_live(desk)
    assert client.record(record, REPLAY)["replay"] == frames


def test_the_typed_state_follows_a_pull_step_by_step(client):
    frames = client.record(client.store(TEXT), REPLAY)["replay"]
    resisting = after(frames, "Cy roll 2 2")
    assert (resisting["time"], resisting["pull"]["waiting"]) == (5, [{"name": "Ann"}])
    assert texts(resisting["placing"]["to"]) == ["1,0", "1,2", "2,1"]
    assert after(frames, "Cy place 1,0")["placing"]["revealing"]
    _, cy, ann = after(frames, "Ann roll 1 2")["pull"]["rolls"]
    assert (texts(cy["path"]), cy["distress"]) == (["0,1", "1,0", "0,0"], 1)
    assert (ann["rolled"], ann["result"], ann["by"]) == (3, 2, "Second Thoughts")


def test_a_phone_is_offered_positions_as_they_are_typed(client):
    record = client.store(TEXT.partition("Cy place 1,0")[0])
    state = client.record(record, "state { awaiting { prefix choices { arguments { values } } } }")
    choices = [{"arguments": [{"values": ["1,0", "1,2", "2,1"]}]}]
    assert state["state"]["awaiting"] == [{"prefix": "Cy place", "choices": choices}]
    assert refused(client.act(record, "Ann roll 1 1")) == ["UK-PULL-1"]


def test_the_terminal_draws_north_at_the_top_with_the_last_pull():
    done = run("replay", EXAMPLE)
    drawn = done.stdout[done.stdout.index("x=0") :]
    assert done.returncode == 0
    assert drawn.index("Hollow ■") < drawn.index("Landing") < drawn.index("Roots ●")
    assert "Ben, 5: 0,2 → 1,2 → 2,2" in drawn
    assert "Time: 1 2 3 4 [5] 6" in drawn


def test_the_terminal_draws_an_empty_or_vast_map_and_keeps_names_as_text():
    console = Console(width=80, record=True)
    for lines in ((), ("table node -99,0 [bold]Far", "table hidden 99,99")):
        report = play(header(timeline=999), *lines).report
        console.print(board(report.table.game, report.script.names))
    drawn = console.export_text()
    assert "[bold]Far" in drawn
    assert drawn.count("Time: 6 of 999") == 2
