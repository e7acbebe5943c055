from tests.api.rulings.asking import edit, rule, texts, what_if
from tests.commands import run
from tests.databases import assert_rebuilt_equals_live
from tests.shared_data import EXAMPLES

GAME = (EXAMPLES / "nomad.record").read_text()
SOLO = (EXAMPLES / "nomad-solo.record").read_text()
SHARE = "{ prestige credits dice bonus prototypes }"
CARD = "{ name cost prototype }"
BOARD = f"""status winners {{ name }} ... on NomadState {{
    leader {{ name }} turn phase goal rounds policy sector
    map {{ place colour contracts locked borders ships {{ name }} }}
    captains {{ player {{ name }} prestige credits at objectives fulfilled excessParts
        parts {CARD} crew {CARD} }}
    event {{ name kind dice to optional draft {{ name }} }}
    vote {{ policy yes {{ name }} no {{ name }} }}
    contract {{ name needs unlock headToHead success printed {SHARE} pool {SHARE} mercenary {SHARE}
        participants {{ player {{ name }} share {SHARE} dice rolled shields }} }}
    score {{ prestige credits parts crew total rank }} }}"""
REPLAY = f"replay {{ entry {{ line }} state {{ {BOARD} }} }}"


def names(players):
    return [player["name"] for player in players]


def after(frames, start):
    return next(frame["state"] for frame in frames if frame["entry"]["line"].startswith(start))


def test_a_whole_game_takes_a_ruling_and_reads_the_same_after_a_rebuild(client, desk):
    record = client.play(GAME)
    frames = client.record(record, REPLAY)["replay"]

    draft = after(frames, 'Cy event "Prison Break"')["event"]
    assert (draft["kind"], names(draft["draft"])) == ("DRAFT", ["Cy", "Ann", "Ben"])
    vote = after(frames, "Ann vote no")["vote"]
    assert (vote["policy"], names(vote["no"])) == ("Defense Force", ["Ann"])
    convoy = after(frames, "Cy hazards 2 shields=1")["contract"]
    assert (convoy["printed"]["dice"], convoy["pool"]["dice"], convoy["success"]) == (1, 2, None)
    assert [(p["rolled"], p["shields"]) for p in convoy["participants"]] == [([0], 0), ([2], 1)]
    sorelia = after(frames, "Cy fail")["map"][-1]
    assert (sorelia["locked"], names(sorelia["ships"])) == (True, ["Ann", "Cy"])
    last = frames[-1]["state"]
    assert names(last["winners"]) == ["Ann"]
    assert [captain["prestige"] for captain in last["captains"]] == [10, 7, 6]

    entry = [frame["entry"]["line"] for frame in frames].index("Ben hazards 0 1 shields=1") + 1
    ruling = rule(client, record, edit("REPLACE", entry, "Ben hazards 0 1"))
    assert "Ben's Prestige: 7 → 6" in " ".join(texts(ruling["changes"]))
    ruled = client.record(record, REPLAY)["replay"]
    assert [captain["prestige"] for captain in ruled[-1]["state"]["captains"]] == [10, 6, 6]

    assert_rebuilt_equals_live(desk)
    assert client.record(record, REPLAY)["replay"] == ruled
    assert (
        client.record(record, REPLAY.replace("replay", "replay(revision: 1)"))["replay"] == frames
    )


def test_a_missing_vote_is_one_conflict(client):
    record = client.store(GAME)
    lines = [entry["line"] for entry in client.record(record, "entries { line }")["entries"]]
    preview = what_if(client, record, edit("VOID", lines.index("Cy vote no") + 1))
    assert [conflict["rule"] for conflict in preview["conflicts"]] == ["MN-POLICY-1"]


def test_a_solo_game_gives_its_score_and_rank(client):
    state = client.record(client.store(SOLO), f"state {{ {BOARD} }}")["state"]
    parts = {"prestige": 17, "credits": 6, "parts": 15, "crew": 9}
    assert state["score"] == {**parts, "total": 200, "rank": "Advanced"}
    assert (state["status"], state["rounds"], state["goal"]) == ("FINISHED", 10, None)


def test_awaiting_offers_only_the_bordering_sectors(client):
    record = client.store("game: nomad\nplayers: Ann, Ben\nAnn event Gale to=komek")
    read = client.record(record, "state { awaiting { prefix choices { arguments { values } } } }")
    travel, stay = read["state"]["awaiting"]
    assert travel["choices"] == [{"arguments": [{"values": ["henko", "magnomi", "sorelia"]}]}]
    assert stay == {"prefix": "Ann stay", "choices": []}


def test_the_terminal_board_shows_the_deal_and_keeps_names_as_text(tmp_path):
    file = tmp_path / "deal.record"
    file.write_text(
        "game: nomad\nplayers: Ann, [red]Ben\nAnn event Calm\nAnn travel henko\n"
        'Ann contract "[bold]Run" prestige=2 credits=3\n[red]Ben ally credits=3'
    )
    shown = run("replay", file).stdout
    for text in (
        "Sorelia (locked)",
        "Contract: [bold]Run",
        "Ann: 2 Prestige",
        "[red]Ben: 3 Credits",
    ):
        assert text in shown
