"""A Moonsaga campaign through GraphQL and Postgres, and in the terminal."""

from collections import Counter
from uuid import uuid4

from tests.client import accepted, refused
from tests.commands import run
from tests.databases import assert_rebuilt_equals_live
from tests.domain.games.moonsaga.campaigns import EXAMPLES, example, game, header
from tests.playing import play

CARD = "label owner { name } face source game trinkets"
CAMPAIGN = f"""
    games {{ name date victory silver {{ player {{ name }} amount paid }} }}
    goalCards {{ {CARD} }}
    history {{ entry kind rule text }}
    replay {{ state {{ json }} }}
    state {{ winners {{ name }} ... on MoonsagaState {{ goalCards {{ {CARD} }} }} }}
"""


def campaign(client, record, fields=CAMPAIGN):
    query = f"query($id: ID!) {{ campaign(id: $id) {{ {fields} }} }}"
    return client.query(query, id=record)["campaign"]


def board(client, record, fields, at="null"):
    return client.record(record, f"state(at: {at}) {{ ... on MoonsagaState {{ {fields} }} }}")[
        "state"
    ]


def test_a_campaign_sent_line_by_line_reads_the_same_after_a_rebuild(client, desk):
    record = client.play(example())
    read = campaign(client, record)
    assert [g["name"] for g in read["games"]] == ["wayfarers", "scholars", "inventors"]
    for key in ("amount", "paid"):
        silver = [[row[key] for row in g["silver"]] for g in read["games"]]
        assert silver == [[0, 0, 0], [0, 2, 3], [0, 2, 0]]
    assert [row["player"]["name"] for row in read["games"][2]["silver"]] == ["Ann", "Ben", "Cy"]
    faces = Counter((card["owner"]["name"], card["face"]) for card in read["goalCards"])
    assert [faces[name, "FACEUP"] for name in ("Ann", "Ben", "Cy")] == [5, 2, 3]
    assert [faces[name, "FACEDOWN"] for name in ("Ann", "Ben", "Cy")] == [2, 4, 2]
    assert all(
        (card["label"] is None) == (card["face"] == "FACEDOWN") for card in read["goalCards"]
    )
    assert read["state"] == {"winners": [{"name": "Ann"}], "goalCards": read["goalCards"]}
    refereed = play(example())
    assert [outcome["text"] for outcome in read["history"]] == refereed.said
    states = [refereed.report.describe(step.table) for step in refereed.report.steps]
    assert [frame["state"]["json"] for frame in read["replay"]] == states
    assert_rebuilt_equals_live(desk)
    assert campaign(client, record) == read


def test_the_typed_board_between_games_says_who_starts_with_what(client):
    record = client.store(example())
    fields = """nextGame nextFirst { name }
        holdings { cards abilities nextSilver trinkets { count } }
        trinkets { name bonusOwner { name } tokenOwner { name } }
        games { victory margin results { score place } }"""
    state = board(client, record, fields, at=9)
    assert (state["nextGame"], state["nextFirst"]) == ("scholars", {"name": "Ann"})
    assert [(h["cards"], h["nextSilver"]) for h in state["holdings"]] == [(5, 0), (1, 2), (0, 3)]
    assert state["holdings"][0]["abilities"] == ["W1", "W2", "W5"]
    assert [t["count"] for t in state["holdings"][0]["trinkets"]] == [3, 1, 0]
    assert state["trinkets"][:2] == [
        {"name": "A", "bonusOwner": {"name": "Ann"}, "tokenOwner": None},
        {"name": "B", "bonusOwner": None, "tokenOwner": {"name": "Cy"}},
    ]
    [wayfarers] = state["games"]
    assert (wayfarers["victory"], wayfarers["margin"]) == ("MAJOR", 15)
    assert wayfarers["results"][1] == {"score": 65, "place": 2}
    assert [h["place"] for h in board(client, record, "holdings { place }")["holdings"]] == [
        1,
        2,
        3,
    ]


def test_a_card_on_the_board_has_no_owner_and_leaves_with_its_game(client):
    record = client.store(f'{header(2)}\ntable begin wayfarers\ntable offer "W\\\\1 {{x}}" A B')
    cards = campaign(client, record, "goalCards { label owner { name } trinkets }")["goalCards"]
    assert cards == [{"label": "W\\1 {x}", "owner": None, "trinkets": ["A", "B"]}]
    for line in ("Ann score 9", "Ben score 8"):
        accepted(client.act(record, line))
    assert campaign(client, record, "goalCards { face }")["goalCards"] == [{"face": "FACEDOWN"}] * 3


def test_only_unowned_tokens_are_offered_and_another_is_refused(client):
    games = game("wayfarers", 9, 8, 7), "Cy token Sun", game("scholars", 9, 7, 8)
    record = client.store("\n".join([header(), "trinkets: Moon, Star, Sun", *games]))
    [step] = board(client, record, "awaiting { prefix choices { arguments { values } } }")[
        "awaiting"
    ]
    assert step == {
        "prefix": "Ben token",
        "choices": [{"arguments": [{"values": ["Moon", "Star"]}]}],
    }
    assert refused(client.act(record, "Ben token Sun")) == ["MS-VICTORY-7"]


def test_a_substitute_joins_the_group_and_holds_the_cards(client):
    record = client.store(f"{header(2, 'allow-substitutes')}\n{game('wayfarers', 9, 8)}")
    accepted(client.act(record, "table substitute Ben Eve"))
    read = campaign(client, record)
    assert [card["owner"]["name"] for card in read["goalCards"]] == ["Ann", "Ann", "Eve"]
    assert read["history"][-1]["text"] == "Eve takes over Ben's seat, with 1 Goal Card (MS-CAMP-4)"


def test_a_solo_campaign_lists_its_chapters(client, desk):
    record = client.play(example("moonsaga-solo"))
    read = campaign(client, record)
    first = {"name": "wayfarers", "date": "2026-01-04", "victory": None, "silver": []}
    assert (len(read["games"]), read["games"][0], read["goalCards"]) == (6, first, [])
    state = board(client, record, "ending chapters { expansion won branch }")
    assert state["chapters"][1] == {
        "expansion": True,
        "won": False,
        "branch": "Wait for the caravan",
    }
    assert state["ending"] == "Home by the full moon"
    assert_rebuilt_equals_live(desk)


def test_a_new_campaign_is_empty_and_other_ids_give_none(client):
    empty = campaign(client, client.store(header()))
    assert (empty["games"], empty["goalCards"], empty["history"]) == ([], [], [])
    for other in (client.store("game: result\nplayers: Ann"), str(uuid4()), "nonsense"):
        assert campaign(client, other) is None


def test_the_terminal_shows_the_board_with_names_as_plain_text(tmp_path):
    path = tmp_path / "first-game.record"
    path.write_text(example().partition("table begin scholars")[0].replace("Ben", "[red]Ben"))
    lines = [" ".join(line.split()) for line in run("replay", path).stdout.splitlines()]
    assert "Ann 5 W1 (A, B) 1 A A 3 B 1 C 0" in lines
    assert "Game Opener Ann [red]Ben Cy Victory" in lines
    assert "Wayfarers Ann 1st 80 VP 2nd 65 VP 3rd 60 VP major by 15" in lines
    assert "Next: Ann opens Scholars. Silver: Ann 0, [red]Ben 2, Cy 3" in lines


def test_the_terminal_shows_a_solo_diary():
    shown = " ".join(run("replay", EXAMPLES / "moonsaga-solo.record").stdout.split())
    assert "2 Wayfarers + expansion lost 68 to 74 Wait for the caravan" in shown
