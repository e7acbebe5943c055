"""A plain graphql-transport-ws client."""

import json
from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

EVENTS = """subscription($id: ID!, $after: Int) {
    recordEvents(record: $id, after: $after) { %s } }"""


class Socket:
    def __init__(self, connection):
        self.connection = connection

    def send(self, kind, **more):
        self.connection.send(json.dumps({"type": kind, **more}))

    def receive(self):
        return json.loads(self.connection.recv(timeout=30))

    def start(self, query, name="1", /, **variables):
        self.send("subscribe", id=name, payload={"query": query, "variables": variables})

    def follow(self, record, after, fields="version", name="1"):
        self.start(EVENTS % fields, name, id=record, after=after)

    def events(self, count):
        messages = [self.receive() for _ in range(count)]
        assert all(m["type"] == "next" and "errors" not in m["payload"] for m in messages), messages
        return [message["payload"]["data"]["recordEvents"] for message in messages]

    def close_code(self):
        """The server must close the socket without another word."""
        with pytest.raises(ConnectionClosed) as closed:
            self.receive()
        return closed.value.rcvd.code


@contextmanager
def opened(client, **options):
    """With the client's cookies and origin, if it has any."""
    url = str(client.base_url.copy_with(scheme="ws", path="/graphql"))
    headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in client.cookies.items())}
    options = {"origin": client.headers.get("Origin"), "additional_headers": headers, **options}
    with connect(
        url, subprotocols=["graphql-transport-ws"], proxy=None, close_timeout=0.2, **options
    ) as connection:
        yield Socket(connection)


@contextmanager
def connected(client, **options):
    with opened(client, **options) as socket:
        socket.send("connection_init", payload={"token": client.token})
        assert socket.receive() == {"type": "connection_ack"}
        yield socket
