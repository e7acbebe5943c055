import io

import pytest

from campaign_ledger.api.services.bundles import export_bundle, import_bundle
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.api.services.statistics import Figures, Filter
from campaign_ledger.infra.access.groups import first_group
from campaign_ledger.infra.access.tokens import first_owner
from tests.api.statistics.history import enter, rule, scored, statistics
from tests.client import REFUSAL, accepted, refused

TABLE = "table { rank player { name } points plays firsts }"
ANSWER = f"{{ __typename ... on Season {{ id name {TABLE} }} {REFUSAL} }}"


def create(client, records=None, key=None, **terms):
    query = """mutation($terms: SeasonInput!, $records: [ID!], $key: String) {
        it: createSeason(terms: $terms, records: $records, key: $key) %s }"""
    terms = {"name": "Winter"} | terms
    return client.query(query % ANSWER, terms=terms, records=records, key=key)["it"]


def change_records(client, season, add=None, remove=None):
    query = """mutation($season: ID!, $add: [ID!], $remove: [ID!]) {
        it: changeSeasonRecords(season: $season, add: $add, remove: $remove) %s }"""
    return client.query(query % ANSWER, season=season, add=add, remove=remove)["it"]


def table(season):
    return [(line["rank"], line["player"]["name"], line["points"]) for line in season["table"]]


def season_now(client, season, fields=TABLE):
    return client.query(f'{{ season(id: "{season["id"]}") {{ {fields} }} }}')["season"]


def test_a_league_table_gives_points_by_place_and_follows_rulings(client):
    ids = enter(client)
    season = accepted(create(client, since="2026-01-01"))
    # Ben 3 + 3 + 1, Cy 1 + 3 + 3, Ann 3 + 2, Dee 3. Ben and Cy have two firsts each.
    assert table(season) == [(1, "Ben", 7), (1, "Cy", 7), (3, "Ann", 5), (4, "Dee", 3)]
    assert statistics(client, "plays", season=season["id"]) == {"plays": 7}
    rule(client, ids["tied"], kind="REPLACE", entry=1, line="Ann score 10")
    now = season_now(client, season)
    assert table(now) == [(1, "Cy", 8), (2, "Ben", 7), (3, "Dee", 3), (4, "Ann", 3)]


def test_a_scheme_can_reward_attending_and_count_only_the_best_results(client):
    ids = enter(client)
    season = accepted(create(client, game="azul", points=[5, 2.5], attendance=1, best=2))
    # Ann 6, 6, 3.5; Ben 3.5, 6, 6; Cy 1, 1.
    assert table(season) == [(1, "Ann", 12), (1, "Ben", 12), (3, "Cy", 2)]
    ben = season_now(client, season, "table { results { recordId points counted } }")["table"][1]
    assert [tuple(result.values()) for result in ben["results"]] == [
        *[(ids["won"], 3.5, False), (ids["tied"], 6, True), (ids["ruled"], 6, True)]
    ]


def test_records_can_be_added_and_removed_whatever_the_terms_and_terms_can_change(client):
    ids = enter(client)
    season = accepted(create(client, records=[ids["low"], ids["struck"]]))
    assert table(season) == [(1, "Cy", 3), (2, "Ben", 1)]
    change = 'mutation { changeSeason(season: "%s", terms: {name: "Azul", game: "Azul"}) %s }'
    assert accepted(client.query(change % (season["id"], ANSWER))["changeSeason"])["name"] == "Azul"
    accepted(change_records(client, season["id"], remove=[ids["tied"], ids["won"]]))
    accepted(change_records(client, season["id"], add=[ids["won"]]))
    found = season_now(client, season, "statistics { recordIds }")["statistics"]
    assert found["recordIds"] == [ids["low"], ids["ruled"], ids["won"]]


def test_creating_and_deleting_are_safe_to_send_again_and_leave_the_records(client):
    record = client.store(scored("2026-01-01", "Go", Ann=1, Ben=0))
    season = accepted(create(client, [record], key="once"))
    assert create(client, [record], key="once") == season
    delete = f'mutation {{ deleteSeason(season: "{season["id"]}", key: "twice") {ANSWER} }}'
    assert client.query(delete) == client.query(delete) == {"deleteSeason": season}
    found = client.query("{ seasons { id } statistics { plays } }")
    assert found == {"seasons": [], "statistics": {"plays": 1}}
    assert season_now(client, season) is None


@pytest.mark.parametrize(
    ("given", "ground"),
    [
        ({"name": " SPRING "}, "SEASON"),
        ({"name": " "}, "TITLE"),
        ({"name": "a\0"}, "TITLE"),
        ({"name": "a" * 201}, "TITLE"),
        ({"points": [1e9]}, "SEASON"),
        ({"points": [1] * 101}, "SEASON"),
        ({"attendance": 0.001}, "SEASON"),
        ({"best": 0}, "SEASON"),
        ({"since": "2026-02-01", "until": "2026-01-31"}, "SEASON"),
        ({"records": ["nothing"]}, "UNKNOWN"),
        ({"records": ["x"] * 1001}, "LIMIT"),
    ],
)
def test_bad_terms_are_refused_and_nothing_is_stored(client, given, ground):
    accepted(create(client, name="Spring"))
    assert refused(create(client, **given)) == [ground]
    assert client.query("{ seasons { name } }") == {"seasons": [{"name": "Spring"}]}


def test_a_season_takes_no_record_of_another_group_and_no_contradiction(client, club):
    season = accepted(create(client))["id"]
    own = client.store(scored("2026-01-01", "Go", Ann=1, Ben=0))
    assert refused(change_records(client, season, add=[club.ids["won"]])) == ["UNKNOWN"]
    assert refused(change_records(club, season, add=[club.ids["won"]])) == ["UNKNOWN"]
    assert refused(change_records(client, season, add=[own], remove=[own])) == ["SEASON"]
    assert refused(change_records(client, season)) == ["SEASON"]


def test_seasons_and_merged_titles_travel_in_a_bundle(client, desk, new_database, tmp_path):
    for title in ("Go", "Weiqi", "Hex"):
        client.store(scored("2026-01-01", title, Ann=1, Ben=0))
    client.query('mutation { mergeTitles(title: "Weiqi", into: "Go") { __typename } }')
    accepted(create(client, game="Go"))
    export_bundle(desk, bundle := io.BytesIO())
    with open_ledger(tmp_path, new_database()) as elsewhere:
        import_bundle(elsewhere, io.BytesIO(bundle.getvalue()))
        there = Desk(elsewhere, first_owner(elsewhere.database, first_group(elsewhere.database).id))
        league = Figures(there, Filter(season="Winter").selection(there)).league()
    assert [line.points for line in league] == [6, 4]
