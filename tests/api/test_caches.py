"""A server spares the database what it has cached, and still sees every other server's writes."""

import pytest

from campaign_ledger.api.services import players, recording, rulings
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import Ledger
from campaign_ledger.infra.access.groups import create_group, group_ids
from campaign_ledger.infra.access.tokens import bearer_of, issue_token
from campaign_ledger.infra.database import Database
from tests.client import accepted, refused

HEADER = "game: result\nname: Chess\nplayers: Ann, Ben"


@pytest.fixture
def elsewhere(ledger, owner):
    """A desk with the caches of another process."""
    return Desk(Ledger(ledger.database, ledger.data_dir), owner)


def test_a_move_asks_the_database_for_the_token_and_the_append_alone(ledger, owner):
    class Counted(Database):
        trips = 0

        def run(self, work):
            self.trips += 1
            return super().run(work)

    database, token = Counted(ledger.database.url), issue_token(ledger.database, owner)
    own = Ledger(database, ledger.data_dir)

    def move(line):
        caller = bearer_of(database, token)
        desk = Desk(own, caller, head=caller.head)
        recording.act(desk, record, line, key=line)
        return desk.reading(desk.existing(record)).text()

    record = recording.open_record(Desk(own, owner), HEADER).stream
    move("Ann score 1")
    database.trips = 0
    assert move("Ben score 2").endswith("Ann score 1\nBen score 2\n")
    assert database.trips == 2
    database.close()


def test_a_move_or_an_undo_elsewhere_is_seen_by_the_next_request(client, elsewhere):
    record = client.store(HEADER)
    accepted(client.act(record, "Ann score 1"))
    recording.act(elsewhere, record, "Ben score 2")
    assert client.record(record, "version") == {"version": 3}
    rulings.undo(elsewhere, record, None, None)
    assert refused(client.act(record, "Ben score 5", expect=3)) == ["STALE"]
    assert client.record(record, "entries { line }") == {"entries": [{"line": "Ann score 1"}]}


def test_a_write_here_hides_no_earlier_write_elsewhere(client, elsewhere, ledger, owner):
    one, other = client.store(HEADER), client.store(HEADER)
    for record in (one, other):
        accepted(client.act(record, "Ann score 1"))
    caller = bearer_of(ledger.database, client.token)
    begun = Desk(ledger, caller, head=caller.head)
    recording.act(elsewhere, other, "Ben score 2")
    players.rename_player(elsewhere, elsewhere.roster().find("Ben").id, "Benny")
    recording.act(begun, one, "Ann win")
    assert client.record(other, "entries(last: 1) { line }") == {
        "entries": [{"line": "Benny score 2"}]
    }


def test_paging_through_the_groups_gives_each_once(ledger):
    made = {create_group(ledger.database, f"Group {number}").id for number in range(5)}
    paged = list(group_ids(ledger.database, page=2))
    assert made <= set(paged)
    assert len(paged) == len(set(paged))
