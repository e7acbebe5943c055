import os
import pwd
import signal
import socket
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from campaign_ledger.domain.errors import LedgerError, Unavailable
from campaign_ledger.infra.database import connect
from campaign_ledger.infra.postgres import EmbeddedPostgres, processes, programs
from campaign_ledger.infra.postgres.account import is_root
from campaign_ledger.infra.postgres.download import DOWNLOADS_VARIABLE
from campaign_ledger.infra.proof.signing import signing_key

ORDINARY = pwd.getpwnam("daemon").pw_uid if is_root() else os.geteuid()


def user_of(data_dir, *uid):
    script = Path(__file__).with_name("user.py")
    command = [sys.executable, "-P", script, data_dir, *map(str, uid)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(url, query):
    with closing(connect(url)) as connection:
        cursor = connection.execute(query)
        return cursor.fetchone()[0] if cursor.description else None


def postmaster(data_dir):
    return int((data_dir / "postgres/postmaster.pid").read_text().split()[0])


def assert_stopped(url):
    with pytest.raises(Unavailable, match="refused"):
        connect(url)


def test_it_listens_on_loopback_behind_a_generated_password_and_never_as_root(
    data_dir, postgres_url
):
    with EmbeddedPostgres(data_dir) as postgres:
        url, password = postgres.url, urlsplit(postgres.url).password
        assert len(password) >= 32
        assert password != urlsplit(postgres_url).password
        assert ask(url, "SHOW listen_addresses") == "127.0.0.1"
        assert (ask(url, "SHOW fsync"), ask(url, "SHOW data_checksums")) == ("on", "on")
        with pytest.raises(Unavailable, match="password authentication failed"):
            connect(url.replace(password, "wrong"))
        assert password not in processes.title_of(postmaster(data_dir))
        assert (data_dir / "postgres/postmaster.pid").stat().st_uid != 0
    assert (data_dir / "postgres.password").stat().st_mode & 0o077 == 0
    assert password not in (data_dir / "postgres.log").read_text()


def test_a_lost_password_file_is_replaced(data_dir):
    (data_dir / "postgres.password").unlink()
    with EmbeddedPostgres(data_dir) as postgres:
        assert ask(postgres.url, "SELECT 1") == 1


def test_commands_that_start_together_share_one_server_and_the_last_stops_it(open_folder):
    os.chown(open_folder, ORDINARY, -1)
    data_dir = open_folder / "new" / "data"
    with user_of(data_dir, ORDINARY) as first, user_of(data_dir, ORDINARY) as second:
        url = first.stdout.readline().strip()
        assert second.stdout.readline().strip() == url
        assert (data_dir / "postgres/postmaster.pid").stat().st_uid == ORDINARY
        assert data_dir.stat().st_mode & 0o077 == 0
        first.communicate()
        ask(url, "CREATE TABLE kept AS SELECT 7")
    assert_stopped(url)
    # Run as root, this is `sudo` on a user's folder, which must stay that user's.
    with EmbeddedPostgres(data_dir) as postgres:
        assert ask(postgres.url, "TABLE kept") == 7
    signing_key(data_dir)
    assert {path.stat().st_uid for path in data_dir.rglob("*")} == {ORDINARY}


def test_the_server_of_a_killed_command_is_taken_over_and_then_stopped(data_dir):
    with user_of(data_dir) as killed:
        url = killed.stdout.readline().strip()
        killed.kill()
    orphan = postmaster(data_dir)
    with EmbeddedPostgres(data_dir) as postgres:
        assert (postgres.url, postmaster(data_dir)) == (url, orphan)
    assert_stopped(url)


def test_it_starts_after_a_crash_although_another_process_has_its_old_pid(data_dir):
    with user_of(data_dir) as crashed:
        ask(crashed.stdout.readline().strip(), "CREATE TABLE kept AS SELECT 7")
        pid = postmaster(data_dir)
        crashed.kill()
        os.kill(pid, signal.SIGKILL)
    pid_file = data_dir / "postgres/postmaster.pid"
    pid_file.write_text(pid_file.read_text().replace(str(pid), str(os.getpid()), 1))
    with EmbeddedPostgres(data_dir) as postgres:
        assert ask(postgres.url, "TABLE kept") == 7
    assert "automatic recovery in progress" in (data_dir / "postgres.log").read_text()


def test_it_moves_to_another_port_if_its_own_was_taken_meanwhile(data_dir):
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        (data_dir / "postgres.port").write_text(str(taken))
        with EmbeddedPostgres(data_dir) as postgres:
            assert ask(postgres.url, "SELECT inet_server_port()") != taken


def test_a_folder_that_cannot_be_written_is_one_sentence(open_folder):
    open_folder.chmod(0o555)
    with user_of(open_folder / "data", ORDINARY) as user:
        said, _ = user.communicate()
    assert said == (
        f"The data folder {open_folder}/data cannot be written (Permission denied); "
        "mend that, or choose another with --data-dir.\n"
    )


def test_a_folder_that_is_no_whole_database_is_left_as_it_is(data_dir):
    (data_dir / "postgres/PG_VERSION").unlink()
    with pytest.raises(LedgerError, match="not a whole Postgres"), EmbeddedPostgres(data_dir):
        pass
    assert (data_dir / "postgres/base").exists()


def test_without_a_system_postgres_one_is_downloaded_and_its_version_is_kept(
    open_folder, tmp_path, monkeypatch, capfd
):
    monkeypatch.delenv(programs.PROGRAMS_VARIABLE, raising=False)
    monkeypatch.setenv(DOWNLOADS_VARIABLE, str(open_folder))
    with monkeypatch.context() as hidden:
        hidden.setattr(programs, "_USUAL_PLACES", ())
        hidden.setattr(programs.shutil, "which", lambda _: None)
        with EmbeddedPostgres(tmp_path) as postgres:
            assert postgres.programs == open_folder / "postgres-18/bin"
    assert "Downloading Postgres 18" in capfd.readouterr().err
    with EmbeddedPostgres(tmp_path) as postgres:
        assert ask(postgres.url, "SHOW server_version").startswith("18.")
    assert "Downloading" not in capfd.readouterr().err

    (tmp_path / "postgres/PG_VERSION").write_text("16\n")
    monkeypatch.setenv(programs.PROGRAMS_VARIABLE, str(open_folder / "postgres-18/bin"))
    with pytest.raises(LedgerError, match="needs Postgres 16"), EmbeddedPostgres(tmp_path):
        pass


def test_a_failed_download_is_one_sentence_and_leaves_nothing(open_folder, tmp_path, monkeypatch):
    monkeypatch.setenv(programs.PROGRAMS_VARIABLE, "download")
    monkeypatch.setenv(DOWNLOADS_VARIABLE, str(open_folder))
    monkeypatch.setenv("CAMPAIGN_LEDGER_CONDA_CHANNEL", (tmp_path / "no-channel").as_uri())
    with pytest.raises(LedgerError, match="could not be downloaded"), EmbeddedPostgres(tmp_path):
        pass
    assert not (open_folder / "postgres-18").exists()
    assert not (tmp_path / "postgres").exists()
