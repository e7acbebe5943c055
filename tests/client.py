"""A GraphQL client for tests, over real HTTP."""

import ssl

import httpx

from campaign_ledger.domain.notation.characters import clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE

REFUSAL = "... on Refusal { message findings { entry line rule message waived waivable } }"
ANSWER = f"__typename ... on Receipt {{ record {{ id }} entry version hash }} {REFUSAL}"
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Loading them is slow, and unneeded.


class Client(httpx.Client):
    def __init__(self, address, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        super().__init__(
            base_url=address, headers=headers, timeout=60, trust_env=False, verify=_NO_CERTIFICATES
        )
        self.token = token

    def ask(self, query, /, **variables):
        """The whole answer, errors and all."""
        return self.post("/graphql", json={"query": query, "variables": variables}).json()

    def query(self, query, /, **variables):
        """The data of an answer that must have no errors."""
        answer = self.ask(query, **variables)
        assert "errors" not in answer, answer["errors"]
        return answer["data"]

    def open_record(self, text, key=None):
        """A Receipt or a Refusal."""
        query = "mutation($text: String!, $key: String) { openRecord(text: $text, key: $key) {%s} }"
        return self.query(query % ANSWER, text=text, key=key)["openRecord"]

    def act(self, record, line, expect=None, key=None):
        """A Receipt or a Refusal."""
        query = """mutation($record: ID!, $line: String!, $expect: Int, $key: String) {
            act(record: $record, line: $line, expect: $expect, key: $key) {%s} }"""
        return self.query(query % ANSWER, record=record, line=line, expect=expect, key=key)["act"]

    def store(self, text):
        """Open a record that must be accepted, and return its id."""
        return accepted(self.open_record(text))["record"]["id"]

    def play(self, text):
        """Send a record line by line, as a table would, and return its id."""
        lines = [line for _, line in clean_lines(text)]
        header = [line for line in lines if HEADER_LINE.fullmatch(line)]
        record = self.store("\n".join(header))
        for line in lines[len(header) :]:
            accepted(self.act(record, line))
        return record

    def record(self, record, fields):
        return self.query(f"query($id: ID!) {{ record(id: $id) {{ {fields} }} }}", id=record)[
            "record"
        ]


def accepted(answer):
    assert answer["__typename"] != "Refusal", answer
    return answer


def refused(answer):
    """The rules that a Refusal cites."""
    assert answer["__typename"] == "Refusal", answer
    return [finding["rule"] for finding in answer["findings"]]
