"""Ratings, against Algorithm 4 of Weng and Lin (2011) worked through here."""

from math import exp, sqrt

from pytest import approx

from campaign_ledger.api.services import players
from tests.api.statistics.history import (
    by_player,
    enter,
    player_ids,
    result,
    rule,
    scored,
    statistics,
)

# The competitive plays with a winner, as places.
WON, TIED = {"Ann": 1, "Ben": 2, "Cy": 3}, {"Ann": 1, "Ben": 1, "Cy": 3}
RULED, LOW = {"Ben": 1, "Ann": 2}, {"Cy": 1, "Guest": 2, "Ben": 3}


def expected(*plays):
    skill = {}
    for places in plays:
        before = {name: skill.get(name, (25, 25 / 3)) for name in places}
        variance = {name: sigma**2 + (25 / 300) ** 2 for name, (_, sigma) in before.items()}
        c = sqrt(sum(v + (25 / 6) ** 2 for v in variance.values()))
        strength = {name: exp(mu / c) for name, (mu, _) in before.items()}
        for i in places:
            omega = delta = 0
            for q in (q for q in places if places[q] <= places[i]):
                share = strength[i] / sum(strength[s] for s in places if places[s] >= places[q])
                tied = list(places.values()).count(places[q])
                omega += ((q == i) - share) / tied
                delta += share * (1 - share) / tied
            v = variance[i]
            skill[i] = before[i][0] + v / c * omega, sqrt(v * (1 - sqrt(v) / c * v / c**2 * delta))
        skill.pop("Guest", None)
    return {name: approx(rating) for name, rating in skill.items()}


def ratings(client, **filter):
    found = statistics(client, "ratings { player { name } mu sigma }", **filter)["ratings"]
    return {rating["player"]["name"]: (rating["mu"], rating["sigma"]) for rating in found}


def test_ratings_come_from_competitive_plays_alone_in_the_order_of_their_days(club):
    assert ratings(club) == expected(WON, TIED, RULED, LOW)


def test_ratings_are_ranked_by_their_cautious_value(club):
    found = statistics(club, "ratings { rank value mu sigma }")["ratings"]
    values = [rating["mu"] - 3 * rating["sigma"] for rating in found]
    assert [rating["value"] for rating in found] == approx(sorted(values, reverse=True))
    assert [rating["rank"] for rating in found] == [1, 2, 3]


def test_a_rating_has_its_history(club):
    found = by_player(club, "rating { plays history(last: 2) { recordId mu sigma } }")
    assert (found["Ann"]["plays"], found["Dee"]) == (3, None)
    assert [(s["recordId"], (s["mu"], s["sigma"])) for s in found["Ann"]["history"]] == [
        (club.ids["tied"], expected(WON, TIED)["Ann"]),
        (club.ids["ruled"], expected(WON, TIED, RULED)["Ann"]),
    ]


def test_a_filter_rates_its_plays_afresh_but_a_player_filter_changes_no_rating(club):
    assert ratings(club, game="Azul", since="2026-01-01") == expected(TIED, RULED)
    assert ratings(club, player=player_ids(club)["Cy"]) == expected(WON, TIED, RULED, LOW)


def test_team_plays_have_ratings_of_their_own(club):
    variance = (25 / 3) ** 2 + (25 / 300) ** 2
    gain = variance / sqrt(4 * variance + 2 * (25 / 6) ** 2) / 2
    found = {name: mu for name, (mu, _) in ratings(club, mode="TEAM").items()}
    assert found == approx({"Cy": 25 + gain, "Dee": 25 + gain, "Ann": 25 - gain, "Ben": 25 - gain})
    ranks = statistics(club, "ratings { rank }", mode="TEAM")["ratings"]
    assert [rating["rank"] for rating in ranks] == [1, 1, 3, 3]


def test_a_ruling_a_back_dated_play_and_a_new_one_change_all_that_follows(client):
    ids = enter(client)
    assert ratings(client) == expected(WON, TIED, RULED, LOW)
    rule(client, ids["tied"], kind="REPLACE", entry=2, line="Ben score 59")
    assert ratings(client) == expected(WON, WON, RULED, LOW)
    client.store(scored("2024-06-01", "Go", Ann=0, Ben=1))
    assert ratings(client) == expected(RULED, WON, WON, RULED, LOW)
    client.store(result("2026-06-01", "Go", "Ann, Ben, Cy", "Cy win"))
    only_the_winner_known = {"Cy": 1, "Ann": 2, "Ben": 2}
    assert ratings(client) == expected(RULED, WON, WON, RULED, LOW, only_the_winner_known)


def test_a_merge_of_players_and_its_undoing_change_ratings(client, desk):
    client.store(scored("2026-01-01", "Go", Ann=1, Ben=0))
    client.store(scored("2026-01-02", "Go", Annie=1, Ben=0))
    apart = expected({"Ann": 1, "Ben": 2}, {"Annie": 1, "Ben": 2})
    assert ratings(client) == apart
    ids = player_ids(client)
    players.merge_players(desk, ids["Annie"], ids["Ann"])
    assert ratings(client) == expected({"Ann": 1, "Ben": 2}, {"Ann": 1, "Ben": 2})
    assert by_player(client, "wins", player=ids["Annie"]) == {"Ann": 2, "Ben": 0}
    players.unmerge_player(desk, ids["Annie"])
    assert ratings(client) == apart
