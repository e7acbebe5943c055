from tests.commands import at, run_json


def test_stats_prints_plays_and_wins(client, desk):
    client.store("game: result\nplayers: Ann, Ben, Guest\nAnn win\ntable finish")
    assert run_json("stats", *at(desk)) == {
        "plays": 1,
        "players": [{"name": "Ann", "plays": 1, "wins": 1}, {"name": "Ben", "plays": 1, "wins": 0}],
    }
    assert client.query("{ statistics { plays } }") == {"statistics": {"plays": 1}}
