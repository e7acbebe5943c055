"""A superuser alters the database behind the ledger's back."""

import hashlib
import json
import subprocess

import msgspec
import pytest

from campaign_ledger.api.services.proof import checkpoint, verify_groups
from campaign_ledger.domain.proof.kept import Receipt, read_kept
from campaign_ledger.infra.database import connect
from campaign_ledger.infra.postgres.account import Account
from campaign_ledger.infra.postgres.programs import find_programs
from tests.api.proof.history import two_records
from tests.commands import at, run, run_json

RAISE_A_SCORE = "UPDATE events SET payload = replace(payload, '40', '60') WHERE position = 4"


def tamper(desk, *statements):
    with connect(desk.ledger.database.url) as connection, connection.transaction():
        # A superuser's way past the trigger. The first line takes it to Citus's workers too.
        connection.execute("SET LOCAL citus.propagate_set_commands = local")
        connection.execute("SET LOCAL session_replication_role = replica")
        for statement in statements:
            connection.execute(f"{statement} AND group_id = '{desk.group}'")


def compute_all_hashes_anew(desk):
    """As docs/proof.md defines them, with none of the ledger's code."""
    rows = desk.ledger.database.rows(
        "SELECT position, stream, version, topic, payload, salt FROM events"
        " WHERE group_id = %s ORDER BY position",
        (desk.group,),
    )
    last, log_hash, statements = {}, bytes(32), []
    for number, (position, stream, version, topic, payload, salt) in enumerate(rows, 1):
        text = f"{stream}\n{version}\n{topic}\n{payload}".encode()
        last[stream] = hashlib.sha256(last.get(stream, bytes(32)) + salt + text).digest()
        log_hash = hashlib.sha256(log_hash + last[stream]).digest()
        statements.append(
            f"UPDATE events SET hash = '\\x{last[stream].hex()}', log_hash = '\\x{log_hash.hex()}',"
            f" position = {number} WHERE position = {position}"
        )
    head = f"UPDATE heads SET position = {len(rows)}, log_hash = '\\x{log_hash.hex()}' WHERE true"
    tamper(desk, *statements, head)


def problems(desk, *kept):
    found = verify_groups(desk.ledger.database, [desk.group], kept)
    return [problem.message for problem in found.problems]


def test_an_honest_log_passes_with_all_that_was_kept_along_the_way(desk):
    kept = [checkpoint(desk), *(Receipt(r.hash.hex()) for r in two_records(desk)), checkpoint(desk)]
    two_records(desk)
    assert problems(desk, *kept) == []


def test_an_altered_payload_is_named(desk):
    first, _ = two_records(desk)
    tamper(desk, RAISE_A_SCORE)
    assert problems(desk) == [
        f"Event 4 (version 2 of {first.stream}) does not match its hash: it was altered."
    ]


def test_a_removed_middle_event_is_named(desk):
    two_records(desk)
    tamper(desk, "DELETE FROM events WHERE position = 5")
    assert problems(desk)[0] == "Event 5 is missing from the log."


def test_a_cut_tail_is_named(desk):
    two_records(desk)
    tamper(desk, "DELETE FROM events WHERE position > 8")
    assert problems(desk) == ["Events 9 to 10 are missing from the log."]


def test_a_removed_record_is_named(desk):
    first, _ = two_records(desk)
    tamper(desk, f"DELETE FROM events WHERE stream = '{first.stream}'")
    assert problems(desk) == ["Events 3 to 6 are missing from the log."]


@pytest.mark.parametrize(
    "swap",
    [
        ["UPDATE names SET name = CASE name WHEN 'Ann' THEN 'Ben' ELSE 'Ann' END WHERE true"],
        [
            "UPDATE names SET version = -version WHERE true",
            "UPDATE names SET version = 3 + version WHERE true",
        ],
    ],
    ids=["names alone", "with their salts"],
)
def test_swapped_names_are_caught(desk, swap):
    two_records(desk)
    tamper(desk, *swap)
    assert [message.endswith("altered or swapped.") for message in problems(desk)] == [True, True]


def test_a_name_cannot_be_removed_without_an_erasure(desk):
    two_records(desk)
    tamper(desk, "DELETE FROM names WHERE name = 'Ann'")
    assert problems(desk)[0].endswith("is gone, but was never erased.")


@pytest.mark.parametrize(
    "forgery",
    [
        RAISE_A_SCORE,
        "DELETE FROM events WHERE position BETWEEN 3 AND 6",
        "DELETE FROM events WHERE position >= 6",
    ],
    ids=["altered", "record removed", "tail cut"],
)
def test_rewritten_chains_are_caught_by_a_receipt_and_by_a_checkpoint(desk, forgery):
    first, _ = two_records(desk)
    kept = checkpoint(desk)
    tamper(desk, forgery)
    compute_all_hashes_anew(desk)
    assert "does not match: the log's first 10 events" in problems(desk, kept)[-1]
    assert "No event has the receipt's hash" in problems(desk, Receipt(first.hash.hex()))[-1]


def test_with_nothing_kept_a_whole_rewrite_cannot_be_told_from_the_truth(desk):
    two_records(desk)
    tamper(desk, RAISE_A_SCORE)
    compute_all_hashes_anew(desk)
    assert problems(desk) == []


def test_a_cut_tail_with_a_mended_head_is_given_away_by_the_projections(desk):
    two_records(desk)
    desk.views()
    tamper(desk, "DELETE FROM events WHERE position = 10")
    compute_all_hashes_anew(desk)
    assert problems(desk) == ["The log ends at event 9, but the projections have seen 10."]


def test_a_player_cannot_frame_the_host_with_a_made_up_checkpoint(desk):
    two_records(desk)
    forged = msgspec.structs.replace(checkpoint(desk), hash="0" * 64)
    assert problems(desk, forged)[0].endswith("has a false signature.")


def test_an_honest_dump_and_restore_passes(desk, new_database):
    two_records(desk)
    kept, copy = checkpoint(desk), new_database(distributed=False)
    major = desk.ledger.database.run(lambda connection: connection.info.server_version // 10000)
    programs = find_programs(Account.for_folder(desk.ledger.data_dir), major)
    dump = subprocess.check_output([programs / "pg_dump", desk.ledger.database.url])
    subprocess.run([programs / "psql", "-q", "-vON_ERROR_STOP=1", copy], input=dump, check=True)
    arguments = "verify", "--database-url", copy, "--group", desk.group, "--checkpoint", "-"
    done = run(*arguments, "--json", stdin=msgspec.json.encode(kept).decode())
    assert json.loads(done.stdout) == {"ok": True, "events": 10, "withheld": 0, "problems": []}


def test_the_command_exits_1_and_takes_a_receipt_as_graphql_gave_it(desk, client, tmp_path):
    two_records(desk)
    saved = tmp_path / "receipt.json"
    saved.write_text(json.dumps({"data": client.open_record("game: result")}), "utf-16")
    assert run_json("verify", *at(desk), "--receipt", saved)["events"] == 11
    tamper(desk, "DELETE FROM events WHERE position = 11")
    compute_all_hashes_anew(desk)
    done = run("verify", *at(desk), "--receipt", saved)
    assert done.returncode == 1
    assert "No event has the receipt's hash" in done.stdout


def test_graphql_verifies_one_record_or_the_group(desk, client):
    first, second = two_records(desk)
    kept = client.query("{ checkpoint { text } }")["checkpoint"]["text"]
    assert read_kept(kept, "it")[0].position == 10
    tamper(desk, RAISE_A_SCORE)
    query = """query($record: ID, $kept: String) {
        verification(record: $record, kept: $kept) { ok problems { record version } } }"""
    fault = {"ok": False, "problems": [{"record": first.stream, "version": 2}]}
    assert client.query(query, kept=kept)["verification"] == fault
    assert client.query(query, record=first.stream)["verification"] == fault
    assert client.query(query, record=second.stream, kept=second.hash.hex())["verification"]["ok"]
