import pytest

from tests.api.statistics.history import rows, scored, statistics
from tests.client import REFUSAL, accepted, refused

GAMES = "statistics { games { name plays } }"
ANSWER = f"{{ __typename ... on TitlesChanged {{ merges {{ title into }} {GAMES} }} {REFUSAL} }}"


@pytest.fixture(autouse=True)
def three_titles(client):
    for title in ("Catan", "Die Siedler", "Settlers"):
        client.store(scored("2026-01-01", title, Ann=10, Ben=8))


def merge(client, title, into):
    return client.query(
        f'mutation {{ it: mergeTitles(title: "{title}", into: "{into}") {ANSWER} }}'
    )["it"]


def unmerge(client, title):
    return client.query(f'mutation {{ it: unmergeTitle(title: "{title}") {ANSWER} }}')["it"]


def games(answer):
    return rows(accepted(answer)["statistics"]["games"])


def test_merged_titles_count_as_one_game_until_they_are_unmerged(client):
    assert games(merge(client, "die siedler", "settlers")) == [("Settlers", 2), ("Catan", 1)]
    assert games(merge(client, "Settlers", "Catan")) == [("Catan", 3)]
    client.store(scored("2025-01-01", "DIE SIEDLER", Ann=10, Ben=8))
    assert statistics(client, "plays gameCount", game="Settlers") == {"plays": 4, "gameCount": 1}
    answer = unmerge(client, "SETTLERS")
    assert games(answer) == [("Settlers", 3), ("Catan", 1)]
    assert answer["merges"] == [{"title": "Die Siedler", "into": "Settlers"}]


def test_merging_into_a_new_title_renames_the_game(client):
    assert ("Los Colonos", 1) in games(merge(client, "Settlers", "Los Colonos"))


def test_a_merge_that_makes_no_sense_is_refused(client):
    accepted(merge(client, "Settlers", "Catan"))
    for answer, message in (
        (merge(client, "Catan", "Settlers"), "already one game"),
        (merge(client, "Catan", "CATAN"), "already one game"),
        (merge(client, "Settlers", "Die Siedler"), "unmerge it first"),
        (merge(client, "Die Seidler", "Catan"), "did you mean `Die Siedler`"),
        (merge(client, "Catan", " "), "1 to 200 characters"),
        (unmerge(client, "Catan"), "not a merged title"),
    ):
        assert refused(answer) == ["TITLE"]
        assert message in answer["message"]
    assert client.query("{ titleMerges { title } }") == {"titleMerges": [{"title": "Settlers"}]}
