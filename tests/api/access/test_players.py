"""Adding, renaming, merging and erasing players."""

import pytest

from tests.api.access.people import RESULT, call, code, do, me
from tests.client import refused
from tests.databases import assert_rebuilt_equals_live
from tests.shared_data import ROOT


def played(club, winner, loser):
    text = f"game: result\nname: Chess\nplayers: {winner}, {loser}\n{winner} win\ntable finish"
    return club.owner.store(text)


def wins(club):
    rows = club.owner.query("{ statistics { players { player { name } wins } } }")["statistics"]
    return {row["player"]["name"]: row["wins"] for row in rows["players"]}


def stored_events(club):
    query = "SELECT e::text FROM events e WHERE group_id = %s ORDER BY position"
    return club.desk.ledger.database.rows(query, (club.desk.group,))


def assert_only_appended(club, before):
    assert stored_events(club)[: len(before)] == before
    assert club.owner.query("{ verification { ok } }")["verification"]["ok"]
    assert_rebuilt_equals_live(club.desk)


@pytest.mark.parametrize("name", ["Annabel", "ANN", 'Ann "Ace", Jr. #1', "<b>Zoë</b>"])
def test_every_old_game_shows_the_new_name(club, name):
    record, ann = played(club, "Ann", "Ben"), club.player("Ann")
    club.owner.record(record, "compactReplay")
    before = stored_events(club)
    assert do(club.owner, "renamePlayer", player=ann, name=name)["name"] == name
    shown = club.owner.record(record, "text compactReplay")
    assert shown["compactReplay"][-1]["state"]["winners"] == [name]
    again = club.owner.record(club.owner.store(shown["text"]), "state { winners { id } }")
    assert again["state"]["winners"] == [{"id": ann}]
    assert_only_appended(club, before)


@pytest.mark.parametrize(
    "name", ["", " ", "ben", "table", "Guest 2", "Former player 1", "x" * 61, "a\0b"]
)
def test_a_name_that_is_taken_or_unusable_is_refused(club, name):
    played(club, "Ann", "Ben")
    assert refused(call(club.owner, "addPlayer", name=name)) == ["NAME"]
    assert refused(call(club.owner, "renamePlayer", player=club.player("Ann"), name=name)) == [
        "NAME"
    ]


def test_an_explorer_cannot_be_renamed_to_what_their_game_reserves(club):
    record = club.owner.store((ROOT / "examples/koguya.record").read_text(encoding="utf-8"))
    explorer = club.owner.record(record, "players { id }")["players"][0]["id"]
    assert refused(call(club.owner, "renamePlayer", player=explorer, name="Luna")) == ["NAME"]
    do(club.owner, "renamePlayer", player=club.player("Someone else"), name="Luna")


def test_players_rename_themselves_and_nobody_else(club):
    ann = club.join(name="Ann")
    do(ann, "renamePlayer", player=club.player("Ann"), name="Annie")
    assert me(ann)["name"] == "Annie"
    query = 'mutation($id: ID!) { renamePlayer(player: $id, name: "Loser") { __typename } }'
    assert code(ann.ask(query, id=club.player("Ben"))) == "FORBIDDEN"


def test_a_merge_counts_two_names_as_one_person_until_it_is_undone(club):
    record = played(club, "Bob", "Ann")
    played(club, "Robert", "Ann")
    bob, before = club.player("Bob"), stored_events(club)
    do(club.owner, "mergePlayers", player=bob, into=club.player("Robert"))
    assert wins(club) == {"Robert": 2, "Ann": 0}
    assert "Robert win" in club.owner.record(record, "text")["text"]
    merges = club.owner.query("{ merges { id name into { name } } }")["merges"]
    assert merges == [{"id": bob, "name": "Bob", "into": {"name": "Robert"}}]
    assert refused(call(club.owner, "mergePlayers", player=club.player("Robert"), into=bob))
    do(club.owner, "unmergePlayer", player=bob)
    assert wins(club) == {"Bob": 1, "Robert": 1, "Ann": 0}
    assert refused(call(club.owner, "unmergePlayer", player=bob)) == ["MERGE"]
    assert_only_appended(club, before)


def test_two_who_sat_in_one_game_are_not_merged_even_under_other_names(club):
    record = played(club, "Bob", "Ann")
    do(club.owner, "mergePlayers", player=club.player("Bob"), into=club.player("Robert"))
    answer = call(club.owner, "mergePlayers", player=club.player("Ann"), into=club.player("Robert"))
    assert refused(answer) == ["MERGE"] and record in answer["message"]


def test_two_members_are_not_merged(club):
    club.join(name="Ann"), club.join(name="Ben")
    answer = call(club.owner, "mergePlayers", player=club.player("Ann"), into=club.player("Ben"))
    assert refused(answer) == ["MERGE"]


def test_an_erased_person_has_none_of_their_names_left_in_any_table(club):
    member = club.join(name="Quillon")
    do(member, "createToken", label="Quillon's laptop")
    record = member.open_record(RESULT.replace("Ann", "Quillon") + "Quillon win", key="first")
    player = club.player("Quillon")
    do(member, "renamePlayer", player=player, name="Quilliam")
    do(club.owner, "mergePlayers", player=club.player("Quilly"), into=player)
    database, before = club.desk.views(), stored_events(club)

    def tables_that_name_them():
        tables = (
            "SELECT schemaname, tablename FROM pg_tables WHERE schemaname IN ('public', 'views')"
        )
        query = "SELECT FROM {}.{} t WHERE t::text ILIKE '%quill%'"
        return {table[1] for table in database.rows(tables) if database.rows(query.format(*table))}

    assert tables_that_name_them() == {"names", "tokens"}
    assert do(club.owner, "erasePlayerName", player=player)["name"] == "Former player 1"
    assert tables_that_name_them() == set()
    assert me(member)["name"] == "Former player 1"
    assert "Former player 1 win" in member.record(record["record"]["id"], "text")["text"]
    assert_only_appended(club, before)


def test_renaming_to_a_taken_name_points_to_merging(club):
    played(club, "Ann", "Annie")
    answer = call(club.owner, "renamePlayer", player=club.player("Annie"), name="Ann")
    assert refused(answer) == ["NAME"] and "merge the two" in answer["message"]
