"""The figures that any game has, against the history in `history`."""

import pytest
from pytest import approx

from tests.api.statistics.history import by_player, player_ids, rows, statistics
from tests.databases import assert_rebuilt_equals_live


def test_ignored_abandoned_unfinished_and_struck_records_are_left_out(club):
    found = statistics(club, "plays gameCount firstPlayed lastPlayed")
    assert rows([found]) == [(8, 4, "2025-12-31", "2026-02-11")]


def test_players_are_listed_by_wins_and_a_shared_win_counts_for_each(club):
    assert list(by_player(club, "wins").items()) == [("Ann", 3), ("Ben", 2), ("Cy", 2), ("Dee", 1)]
    assert by_player(club, "plays") == {"Ann": 7, "Ben": 6, "Cy": 5, "Dee": 2}


def test_a_win_rate_is_over_contests_with_its_interval_and_what_chance_would_give(club):
    rates = by_player(club, "winRate { hits of value low high chance }")
    # The intervals are Wilson's, at 95%.
    assert rows(rates.values()) == [
        approx((2, 4, 0.5, 0.1500, 0.8500, (1 / 3 + 2 / 3 + 1 / 2 + 1 / 2) / 4), abs=1e-4),
        approx((2, 5, 0.4, 0.1176, 0.7693, (1 / 3 + 2 / 3 + 1 / 2 + 1 / 2 + 1 / 3) / 5), abs=1e-4),
        approx((2, 4, 0.5, 0.1500, 0.8500, (1 / 3 + 2 / 3 + 1 / 2 + 1 / 3) / 4), abs=1e-4),
        approx((1, 1, 1.0, 0.2065, 1.0, 1 / 2), abs=1e-4),
    ]


def test_co_op_solo_and_team_plays_are_told_apart(club):
    found = statistics(club, "modes { mode plays } beaten { hits of chance }")
    assert rows(found["modes"]) == [("COMPETITIVE", 5), ("TEAM", 1), ("COOP", 1), ("SOLO", 1)]
    assert rows([found["beaten"]]) == [(1, 2, None)]
    modes = by_player(club, "modes { mode plays winRate { hits of chance } }")["Ann"]
    assert [(m["mode"], m["plays"], *m["winRate"].values()) for m in modes] == [
        ("COMPETITIVE", 4, 2, 3, approx(0.5)),
        ("TEAM", 1, 0, 1, 0.5),
        ("COOP", 1, 0, 1, None),
        ("SOLO", 1, 1, 1, None),
    ]


def test_places_are_shared_in_a_tie_and_the_mean_needs_every_place(club):
    places = by_player(club, "places { place plays }")
    assert rows(places["Ben"]) == [(1, 2), (2, 1), (3, 1)]
    assert rows(places["Cy"]) == [(1, 2), (3, 2)]
    means = {"Ann": 4 / 3, "Ben": 7 / 4, "Cy": 7 / 3, "Dee": None}
    assert by_player(club, "meanPlace") == approx(means)


def test_scores_and_records_are_as_ruled_and_respect_lowest_wins(club):
    record = "{ score player { name } date }"
    fields = f"count lowestWins mean winningMean best(first: 2) {record} worst {record}"
    games = statistics(club, f"games {{ name plays scores {{ {fields} }} }}")["games"]
    assert [(g["name"], g["plays"]) for g in games] == [
        *[("Azul", 3), ("Codenames", 2), ("Pandemic", 2), ("Golf", 1)]
    ]
    [azul], [golf] = games[0]["scores"], games[3]["scores"]
    assert rows([azul])[0][:4] == (8, False, 360 / 8, 225 / 4)
    assert rows(azul["best"]) == [(60, {"name": name}, "2026-01-05") for name in ("Ann", "Ben")]
    assert rows(azul["worst"]) == [(20, {"name": "Cy"}, "2026-01-05")]
    assert rows(golf["best"]) == [(7, {"name": "Cy"}, "2026-02-03"), (9, None, "2026-02-03")]
    assert games[1]["scores"] == []


def test_a_player_has_figures_in_each_game(club):
    fields = "games(first: 1) { game plays wins winRate { of } scores { mean best { score } } }"
    scores = [{"mean": approx(155 / 3), "best": [{"score": 60}]}]
    assert rows(by_player(club, fields)["Ben"]) == [("Azul", 3, 2, {"of": 3}, scores)]
    games = statistics(club, "games { players { plays wins } beaten { hits of } }")["games"]
    assert rows(games[0]["players"]) == [(3, 2), (3, 2), (2, 0)]
    assert games[2]["beaten"] == {"hits": 1, "of": 2}


def test_streaks_follow_the_days_and_a_co_op_loss_is_no_part_of_them(club):
    fields = "{ won length since until }"
    longest = by_player(club, f"longestStreak {fields}")
    assert rows([longest["Ann"]]) == [(True, 2, "2025-12-31", "2026-01-05")]
    assert rows([longest["Ben"]]) == [(True, 1, "2026-01-05", "2026-01-05")]
    current = by_player(club, f"currentStreak {fields}")
    assert rows([current["Cy"]]) == [(True, 2, "2026-01-06", "2026-02-03")]
    assert rows([current["Ann"]]) == [(False, 2, "2026-01-06", "2026-02-02")]
    assert by_player(club, "longestStreak(won: false) { length }")["Dee"] is None


def test_head_to_head_leaves_out_team_mates_and_guests(club):
    found = by_player(club, "headToHead { opponent { name } plays ahead behind level rate { of } }")
    assert rows(found["Ben"]) == [
        ({"name": "Cy"}, 4, 2, 2, 0, {"of": 4}),
        ({"name": "Ann"}, 3, 1, 1, 1, {"of": 2}),
        ({"name": "Dee"}, 1, 0, 1, 0, {"of": 1}),
    ]


def test_the_effect_of_seat_and_of_starting(club):
    found = statistics(
        club, "starting { hits of chance } seats { playerCount position winRate { hits of } }"
    )
    assert found["starting"] == {"hits": 2, "of": 3, "chance": approx(0.5)}
    assert [(s["playerCount"], s["position"], *s["winRate"].values()) for s in found["seats"]] == [
        *[(2, 1, 0, 1), (2, 2, 1, 1), (3, 1, 2, 2), (3, 2, 0, 2), (3, 3, 1, 2)]
    ]
    assert by_player(club, "starting { hits of }")["Ann"] == {"hits": 1, "of": 2}


def test_the_h_index(club):
    assert statistics(club, "hIndex") == {"hIndex": 2}
    assert by_player(club, "hIndex") == {"Ann": 2, "Ben": 1, "Cy": 1, "Dee": 1}


@pytest.mark.parametrize(
    ("by", "expected"),
    [
        ("YEAR", {"2025-01-01": 1, "2026-01-01": 7}),
        ("MONTH", {"2025-12-01": 1, "2026-01-01": 3, "2026-02-01": 4}),
        (
            "WEEK",
            {"2025-12-29": 1, "2026-01-05": 2, "2026-01-19": 1, "2026-02-02": 2, "2026-02-09": 2},
        ),
    ],
)
def test_plays_over_time(club, by, expected):
    timeline = statistics(club, f"timeline(by: {by}) {{ start plays }}")["timeline"]
    assert rows(timeline) == list(expected.items())


@pytest.mark.parametrize(
    ("filter", "expected"),
    [
        ({"game": " azul "}, "ruled tied won"),
        ({"game": "Chess"}, ""),
        ({"ruleset": "tigris"}, ""),
        ({"playerCount": 3}, "low co-op tied won"),
        ({"mode": "COOP"}, "co-op"),
        ({"since": "2026-01-06", "until": "2026-02-02"}, "ruled co-op teams"),
        ({"until": "2025-12-31"}, "won"),
        ({"game": "Azul", "playerCount": 3, "since": "2026-01-01"}, "tied"),
    ],
)
def test_filters_choose_the_plays(club, filter, expected):
    ids = [club.ids[name] for name in expected.split()]
    assert statistics(club, "plays recordIds", **filter) == {"plays": len(ids), "recordIds": ids}


def test_a_player_filter_keeps_that_players_tables(club):
    dee = player_ids(club)["Dee"]
    assert by_player(club, "plays", player=dee) == {"Dee": 2, "Cy": 1, "Ann": 2, "Ben": 1}
    assert statistics(club, f'player(id: "{dee}") {{ plays }}', game="Azul") == {"player": None}


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ('(filter: {player: "Anne"}) { plays }', "did you mean `Ann`"),
        ('(filter: {season: "Spring"}) { plays }', "no season `Spring`"),
        ('(filter: {campaign: "7"}) { plays }', "no record `7`"),
        ('(filter: {ruleset: "tigirs"}) { plays }', "did you mean `tigris`"),
        (r'(filter: {game: "a\u0000"}) { plays }', "invisible character"),
        ('(filter: {since: "2026-02-01", until: "2026-01-01"}) { plays }', "swap them"),
        ('{ measures(keys: ["tigris-point"]) { key } }', "did you mean `tigris-points`"),
        ('{ measures(keys: [""]) { key } }', "There is no measure"),
        ("{ players(first: -1) { plays } }", "cannot be negative"),
    ],
)
def test_a_bad_question_is_told_its_fix(club, query, message):
    [error] = club.ask(f"{{ statistics {query} }}")["errors"]
    assert message in error["message"]


def test_a_figure_leads_to_its_records(club):
    won = by_player(club, "won { recordIds }")["Ben"]["recordIds"]
    assert won == [club.ids["ruled"], club.ids["tied"]]
    query = "query($ids: [ID!]) { records(filter: {ids: $ids}) { items { date } } }"
    assert rows(club.query(query, ids=won)["records"]["items"]) == [
        ("2026-02-02",),
        ("2026-01-05",),
    ]
    rate = by_player(club, "winRate { recordIds(first: 2, skip: 1) }")["Ben"]
    assert rate["recordIds"] == [club.ids["ruled"], club.ids["teams"]]


def test_another_group_sees_none_of_it_and_empty_figures_are_null(club, client):
    fields = "plays players { plays } lastPlayed hIndex starting { of value low chance }"
    assert rows([statistics(client, fields)]) == [
        (0, [], None, 0, {"of": 0, "value": None, "low": None, "chance": None})
    ]


def test_rebuilt_equals_live(club):
    assert_rebuilt_equals_live(club.desk)
