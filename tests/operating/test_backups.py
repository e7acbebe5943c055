import json
import random
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from campaign_ledger.api.services import recording
from campaign_ledger.api.services.backups import back_up, restore
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.ledger import open_ledger
from campaign_ledger.api.services.proof import checkpoint, verify_groups
from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra import migrations
from campaign_ledger.infra.access.groups import create_group, first_group
from campaign_ledger.infra.access.tokens import bearer_of, first_owner, issue_token
from campaign_ledger.infra.backup import saving
from campaign_ledger.infra.backup.archive import Backup
from campaign_ledger.infra.database import connect
from campaign_ledger.infra.postgres.account import Account
from campaign_ledger.infra.postgres.programs import PROGRAMS_VARIABLE, find_programs
from campaign_ledger.infra.proof.signing import signing_key
from tests.client import accepted
from tests.commands import run, run_json
from tests.databases import view_rows

CAMPAIGN = (Path(__file__).parents[2] / "examples/moonsaga.record").read_text()
AWKWARD = 'game: result\ntitle: "\\\\N \\\\. 🎲 ü"\nplayers: Zoë, Ben\n'


def all_rows(url):
    with connect(url) as connection:
        query = "SELECT t::text FROM {} t ORDER BY 1"
        connection.execute("SET timezone = 'UTC'")
        return {t: connection.execute(query.format(t)).fetchall() for t in migrations.tables()}


def has_tables(url):
    with connect(url) as connection:
        return bool(migrations.applied(connection))


@pytest.fixture(scope="module")
def saved(ledger, tmp_path_factory):
    desk = Desk(ledger, first_owner(ledger.database, create_group(ledger.database, "Saved").id))
    recording.open_record(desk, CAMPAIGN)
    signing_key(ledger.data_dir)
    back_up(
        path := tmp_path_factory.mktemp("saved") / "b.zip", ledger.data_dir, ledger.database.url
    )
    return path


def rewritten(saved, target, member, change):
    """A zip that is sound as a zip, with one member changed."""
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == member else old.read(name))
    return target


def test_a_backup_covers_every_table_that_the_migrations_make(ledger):
    query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
    made = {name for (name,) in ledger.database.rows(query)}
    assert made == {*migrations.tables(), "migrations"}


def test_a_ledger_moves_from_postgres_15_to_an_external_one_and_on_to_18(
    tmp_path, new_database, monkeypatch
):
    old, new, external = tmp_path / "old", tmp_path / "new", new_database()
    monkeypatch.delenv(PROGRAMS_VARIABLE, raising=False)
    monkeypatch.setenv(PROGRAMS_VARIABLE, str(find_programs(Account.for_folder(tmp_path), 15)))
    with open_ledger(old) as ledger:
        assert ledger.database.row("SHOW server_version")[0].startswith("15.")
        owner = first_owner(ledger.database, first_group(ledger.database).id)
        desk, token = Desk(ledger, owner), issue_token(ledger.database, owner)
        written = recording.open_record(desk, CAMPAIGN, key="once")
        recording.open_record(desk, AWKWARD)
        kept, rows, views = checkpoint(desk), all_rows(ledger.database.url), view_rows(desk)
        counts = run_json("backup", tmp_path / "1.zip", "--data-dir", old)
    assert counts == {"groups": 1, "events": kept.position, "key": True}
    assert (tmp_path / "1.zip").stat().st_mode & 0o077 == 0

    assert restore(tmp_path / "1.zip", old, external)[1].ok
    assert all_rows(external) == rows
    back_up(tmp_path / "2.zip", old, external)

    done = run("restore", tmp_path / "2.zip", "--data-dir", new, **{PROGRAMS_VARIABLE: "download"})
    assert "All is sound." in done.stdout, done.stderr
    monkeypatch.delenv(PROGRAMS_VARIABLE)
    with open_ledger(new) as ledger:
        assert ledger.database.row("SHOW server_version")[0].startswith("18.")
        assert all_rows(ledger.database.url) == rows
        desk = Desk(ledger, bearer_of(ledger.database, token))
        assert view_rows(desk) == views
        assert verify_groups(ledger.database, [desk.group], [kept]).ok
        assert checkpoint(desk).key == kept.key
        assert recording.open_record(desk, CAMPAIGN, key="once") == written


def test_a_backup_is_one_moment_although_a_server_writes_between_its_tables(
    desk, client, new_database, tmp_path, monkeypatch
):
    client.store(AWKWARD)
    before, save_table = all_rows(source := desk.ledger.database.url), saving._save_table

    def save_then_write(connection, table, archive):
        saved = save_table(connection, table, archive)
        accepted(client.open_record(f"game: result\nplayers: Of{table}", key=table))
        return saved

    monkeypatch.setattr(saving, "_save_table", save_then_write)
    back_up(tmp_path / "b.zip", desk.ledger.data_dir, source)
    assert restore(tmp_path / "b.zip", tmp_path / "new", url := new_database())[1].ok
    assert all_rows(url) == before != all_rows(source)


def test_nothing_is_overwritten(saved, ledger, new_database, tmp_path):
    url, content, rows = ledger.database.url, saved.read_bytes(), all_rows(ledger.database.url)
    with pytest.raises(LedgerError, match="already exists"):
        back_up(saved, ledger.data_dir, url)
    with pytest.raises(LedgerError, match="There is a ledger here already"):
        restore(saved, tmp_path / "new", url)
    assert (saved.read_bytes(), all_rows(url)) == (content, rows)
    assert not (tmp_path / "new").exists()
    other_key = signing_key(tmp_path).private_bytes_raw()
    with pytest.raises(LedgerError, match="another signing key"):
        restore(saved, tmp_path, url)
    assert signing_key(tmp_path).private_bytes_raw() == other_key


def test_a_mistyped_place_is_not_backed_up_as_an_empty_ledger(new_database, tmp_path):
    for url in (None, new_database(distributed=False)):
        with pytest.raises(LedgerError, match="no ledger to back up"):
            back_up(tmp_path / "b.zip", tmp_path / "typo", url)
    assert list(tmp_path.iterdir()) == []


def test_a_cut_or_mangled_file_is_refused_before_anything_is_made(saved, tmp_path):
    whole, damaged, chance = saved.read_bytes(), tmp_path / "damaged.zip", random.Random(1)
    for content in (b"", CAMPAIGN.encode(), whole[: len(whole) // 2], whole[:-30]):
        damaged.write_bytes(content)
        with pytest.raises(LedgerError, match="damaged or is no backup"):
            restore(damaged, tmp_path / "new", None)
    assert not (tmp_path / "new").exists()

    def contents(path):
        with closing(Backup(path)) as backup, zipfile.ZipFile(saved) as original:
            return [b"".join(backup.chunks(name)) for name in original.namelist()]

    original, refusals = contents(saved), 0
    for _ in range(300):
        mangled = bytearray(whole)
        mangled[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        damaged.write_bytes(mangled)
        try:
            assert contents(damaged) == original  # The bit was in a date or the like.
        except LedgerError:
            refusals += 1
    assert refusals > 200


def test_damage_found_while_loading_leaves_no_table_and_no_key(saved, new_database, tmp_path):
    url = new_database(distributed=False)
    for member, change, cause in [
        ("tables/members.tsv", lambda rows: b"", "members has 0 of its"),
        ("tables/members.tsv", lambda rows: b"x" + rows, "members: invalid input"),
        ("signing.key", lambda key: key[:40], "signing key cannot be read"),
        ("manifest.json", lambda m: m.replace(b'"groups"', b'"pg_authid"'), "not the ledger's"),
        ("manifest.json", lambda m: m.replace(b"010_log", b"999_next"), "newer release"),
    ]:
        with pytest.raises(LedgerError, match=cause):
            restore(rewritten(saved, tmp_path / "b.zip", member, change), tmp_path / "new", url)
        assert not has_tables(url)
        assert not (tmp_path / "new").exists()


def test_an_altered_history_is_restored_but_called_unsound(saved, new_database, tmp_path):
    path = rewritten(
        saved, tmp_path / "b.zip", "tables/events.tsv", lambda e: e.replace(b"Winter", b"Summer")
    )
    assert not restore(path, tmp_path, new_database())[1].ok


def test_the_backup_of_an_older_release_is_migrated(saved, new_database, tmp_path):
    def without_the_last_table(text):
        manifest = json.loads(text)
        del manifest["migrations"][2:]
        del manifest["tables"][len(migrations.tables(manifest["migrations"])) :]
        return json.dumps(manifest)

    path = rewritten(saved, tmp_path / "b.zip", "manifest.json", without_the_last_table)
    assert restore(path, tmp_path, url := new_database(distributed=False))[1].ok
    assert all_rows(url)["withheld"] == []
