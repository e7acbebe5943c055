"""Subscriptions."""

import asyncio
import socket as sockets
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from gql import Client as GqlClient
from gql import GraphQLRequest
from gql.transport.httpx import HTTPXTransport
from gql.transport.websockets import WebsocketsTransport
from websockets.exceptions import ConnectionClosed, InvalidStatus

from campaign_ledger.api.http import sockets as server_side
from campaign_ledger.api.live import watch
from campaign_ledger.api.live.feed import Feed
from campaign_ledger.api.live.hub import Hub
from campaign_ledger.api.services.recording import act
from campaign_ledger.domain.notation.characters import clean_lines
from tests.api.access.people import RESULT, do, me, revoke
from tests.api.access.sockets import EVENTS, connected, opened
from tests.client import ANSWER, accepted
from tests.commands import OWNER_TOKEN, serving
from tests.shared_data import ROOT


@pytest.fixture(autouse=True)
def quick_rounds(monkeypatch):
    monkeypatch.setattr(watch, "ROUND_SECONDS", 0.1)


def note(client, record, text="Tea"):
    return accepted(client.act(record, f'table note "{text}"'))


def versions(events):
    return [event["version"] for event in events]


def test_a_subscriber_gets_each_entry_with_the_state_that_it_left(club):
    record = club.owner.store(RESULT + "Ann score 3\nBen score 2\ntable finish")
    with connected(club.join("VIEWER")) as socket:
        socket.follow(record, 0, "kind enteredBy { name } entry { number line } record { status }")
        events = socket.events(4)
    assert [event["kind"] for event in events] == ["record-opened", "entry", "entry", "entry"]
    assert events[1]["entry"] == {"number": 1, "line": "Ann score 3"}
    assert events[1]["enteredBy"] == {"name": "Owner"}
    assert [event["record"]["status"] for event in events] == [*["PLAYING"] * 3, "FINISHED"]


def test_disputes_rulings_and_undos_arrive_in_their_order(club):
    record = club.owner.store(RESULT + "Ann score 3\nBen score 2")
    fields = """kind dispute { claim status } ruling { reason revision }
        record { entries { line } state(at: 1) { json } }"""
    edit = '{kind: REPLACE, entry: 1, line: "Ann score 1"}'
    with connected(club.share(record)) as socket:
        socket.follow(record, 3, fields)
        raised = f'dispute(record: "{record}", entry: 1, claim: "It was 1")'
        dispute = club.owner.query(f"mutation {{ {raised} {{ ... on Dispute {{ id }} }} }}")
        ruled = f'dispute: "{dispute["dispute"]["id"]}", reason: "So it was", edits: [{edit}]'
        club.owner.query(f'mutation {{ rule(record: "{record}", {ruled}) {{ __typename }} }}')
        note(club.owner, record)
        do(club.owner, "undo", record=record)
        events = socket.events(4)
    assert [event["kind"] for event in events] == ["dispute", "ruling", "entry", "undo"]
    assert [event["dispute"]["status"] for event in events[:2]] == ["OPEN", "RULED"]
    assert events[1]["ruling"] == {"reason": "So it was", "revision": 2}
    firsts = [event["record"]["entries"][0]["line"] for event in events]
    assert firsts == ["Ann score 3", *["Ann score 1"] * 3]
    assert [len(event["record"]["entries"]) for event in events] == [2, 2, 3, 2]


def test_without_after_a_subscription_starts_from_now(club):
    record = club.owner.store(RESULT + "Ann score 3")
    with connected(club.owner) as socket, ThreadPoolExecutor(1) as pool:
        socket.follow(record, None)
        first = pool.submit(socket.events, 1)
        while not first.done():
            note(club.owner, record)
        assert first.result()[0]["version"] > 2


def test_resuming_while_two_others_write_gives_no_gap_and_no_repeat(club):
    record, seen = club.owner.store(RESULT), [1]
    with ThreadPoolExecutor(2) as pool:
        writers = [
            pool.submit(lambda: [note(club.owner, record) for _ in range(40)]),
            # This one wakes nobody, like a command or another server.
            pool.submit(lambda: [act(club.desk, record, 'table note "Hi"') for _ in range(40)]),
        ]
        for count in (1, 7, 60, 12):
            with connected(club.owner) as socket:
                socket.follow(record, seen[-1])
                seen += versions(socket.events(count))
        assert all(writer.result() for writer in writers)
    assert seen == list(range(1, 82))


def test_a_write_through_the_same_process_waits_for_no_poll(club, monkeypatch):
    record = club.owner.store(RESULT)
    with connected(club.owner) as socket:
        socket.follow(record, 0)
        socket.events(1)
        monkeypatch.setattr(Hub, "_look_up", lambda *_: [])
        for version in range(2, 60):
            note(club.owner, record)
            assert versions(socket.events(1)) == [version]


def test_members_who_ask_the_same_share_the_work(club, monkeypatch):
    record, runs, after = club.owner.store(RESULT + "Ann score 1"), [], Feed.after
    with ExitStack() as held:
        followers = [held.enter_context(connected(club.join())) for _ in range(4)]
        for number, socket in enumerate(followers):
            socket.follow(record, number % 2)
            socket.events(2 - number % 2)
        monkeypatch.setattr(Feed, "after", lambda *given: runs.append(1) or after(*given))
        note(club.owner, record)
        assert [versions(socket.events(1)) for socket in followers] == [[3]] * 4
    assert len(runs) == 1


def test_revoking_a_token_ends_its_subscriptions_before_the_next_entry(club, monkeypatch):
    monkeypatch.setattr(watch, "ROUND_SECONDS", 2)
    record, token = club.owner.store(RESULT), do(club.owner, "createToken")
    with connected(club.client(token["secret"])) as revoked, connected(club.owner) as other:
        for socket in (revoked, other):
            socket.follow(record, 0)
            socket.events(1)
        revoke(club.owner, token["token"]["id"])
        note(club.owner, record)
        assert revoked.close_code() == 4403
        assert versions(other.events(1)) == [2]


def test_a_quiet_subscription_ends_with_its_share_link_its_session_or_its_member(club):
    record = club.owner.store(RESULT)
    share = do(club.owner, "shareRecord", record=record)
    phone, member = club.browser(do(club.owner, "invite")["secret"]), club.join()
    with ExitStack() as held:
        clients = club.client(share["secret"]), phone, member
        followers = [held.enter_context(connected(client)) for client in clients]
        for socket in followers:
            socket.follow(record, 0)
            socket.events(1)
        revoke(club.owner, share["token"]["id"])
        phone.delete("/session")
        do(club.owner, "removeMember", member=me(member)["id"])
        assert [socket.close_code() for socket in followers] == [4403] * 3


def test_a_reader_who_stops_reading_is_dropped_and_holds_nobody_up(club, monkeypatch):
    record = club.owner.store(RESULT + f'table note "{"x" * 1000}"\n' * 100)
    url, line = club.owner.base_url, sockets.socket()
    line.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 4096)
    line.connect((url.host, url.port))
    dropped, close = [], server_side.GraphQLSocket.close
    with (
        connected(club.owner, sock=line, max_queue=1) as slow,
        connected(club.owner) as quick,
    ):
        monkeypatch.setattr(server_side, "PATIENCE_SECONDS", 0.3)
        monkeypatch.setattr(
            server_side.GraphQLSocket, "close", lambda *c: dropped.append(c[1]) or close(*c)
        )
        slow.follow(record, 0, "record { a: text b: text c: text }")  # 15 MB in all.
        quick.follow(record, 101)
        for version in range(102, 3000):
            note(club.owner, record)
            assert versions(quick.events(1)) == [version]
            if dropped:
                break
        assert dropped[0] == 1013
        with pytest.raises(ConnectionClosed):
            slow.events(101)


def test_one_socket_runs_mutations_and_several_subscriptions(club):
    first, second = club.owner.store(RESULT), club.owner.store(RESULT)
    with connected(club.owner) as socket:
        socket.follow(first, 0, name="first")
        socket.events(1)
        socket.send("complete", id="first")
        socket.follow(second, 1, name='"second"')
        socket.start(f'mutation {{ act(record: "{first}", line: "Ann win") {{ __typename }} }}')
        assert [socket.receive()["type"] for _ in range(2)] == ["next", "complete"]
        note(club.owner, second)
        assert socket.receive()["id"] == '"second"'


@pytest.mark.parametrize(
    ("after", "fields", "says"),
    [(2, "version", "at version 1"), (-1, "version", "from 0"), (0, "nonsense", "Cannot query")],
)
def test_a_bad_subscription_is_an_error_that_leaves_the_socket_open(club, after, fields, says):
    with connected(club.owner) as socket:
        socket.follow(club.owner.store(RESULT), after, fields)
        assert says in socket.receive()["payload"][0]["message"]
        socket.send("ping")
        assert socket.receive() == {"type": "pong"}


@pytest.mark.parametrize(
    ("message", "code"),
    [
        ("nonsense", 4400),
        (b"\xff", 4400),
        ('{"type": "subscribe", "id": "1", "payload": {}}', 4400),
        ('{"type": "connection_init"}', 4429),
    ],
)
def test_a_breach_of_the_protocol_closes_the_socket_with_its_code(club, message, code):
    with connected(club.owner) as socket:
        socket.connection.send(message)
        assert socket.close_code() == code


def test_a_socket_that_never_says_who_it_is_is_closed(club, monkeypatch):
    monkeypatch.setattr(server_side, "PATIENCE_SECONDS", 0.1)
    with opened(club.owner) as socket:
        assert socket.close_code() == 4408


def test_another_sites_page_gets_no_socket(club):
    phone = club.browser(club.owner.token)
    with pytest.raises(InvalidStatus, match="403"), opened(phone, origin="https://evil.example"):
        pass


def test_a_stock_client_records_a_game_on_one_process_and_follows_it_on_another(
    new_database, tmp_path
):
    text = (ROOT / "examples/moonsaga.record").read_text(encoding="utf-8")
    lines = [line for _, line in clean_lines(text)]
    header = [line for line in lines if line.split()[0].endswith(":")]
    moves, bearer = lines[len(header) :], {"Authorization": f"Bearer {OWNER_TOKEN}"}

    def send(session, query, **variables):
        return session.execute(GraphQLRequest(query, variable_values=variables))

    def play(session, record):
        query = (
            "mutation($id: ID!, $line: String!) { act(record: $id, line: $line) { __typename } }"
        )
        for line in moves:
            assert send(session, query, id=record, line=line)["act"]["__typename"] == "Receipt"

    async def follow(server, record, **token):
        transport = WebsocketsTransport(
            str(server.base_url.copy_with(scheme="ws", path="/graphql")),
            connect_args={"proxy": None},
            **token,
        )
        fields = "entry { number } record { status }"
        request = GraphQLRequest(EVENTS % fields, variable_values={"id": record, "after": 1})
        seen = []
        async with GqlClient(transport=transport) as session:
            async for event in session.subscribe(request):
                seen.append(event["recordEvents"]["entry"]["number"])
                if event["recordEvents"]["record"]["status"] == "FINISHED":
                    break
        return seen

    async def together(session, record):
        return await asyncio.gather(
            follow(other, record, init_payload=bearer),
            follow(one, record, headers=bearer),
            asyncio.to_thread(play, session, record),
        )

    where = "--database-url", new_database(), "--data-dir", tmp_path
    with serving(*where) as one, serving(*where) as other:
        transport = HTTPXTransport(
            str(one.base_url.join("/graphql")), headers=bearer, trust_env=False
        )
        with GqlClient(transport=transport, fetch_schema_from_transport=True) as session:
            query = f"mutation($t: String!) {{ openRecord(text: $t) {{ {ANSWER} }} }}"
            record = send(session, query, t="\n".join(header))["openRecord"]["record"]["id"]
            far, near, _ = asyncio.run(together(session, record))
    assert far == near == list(range(1, len(moves) + 1))
