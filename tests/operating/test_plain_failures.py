import socket

import pytest

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.infra.database import connect
from tests.commands import run


def sentence(done):
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("command", [["serve", "--port", "0"], ["distribute"]])
def test_a_database_that_is_down_is_named_without_its_password(command, closed_port):
    url = f"postgresql://ann:hunter2@127.0.0.1:{closed_port}/ledger"
    assert sentence(run(*command, "--database-url", url)) == (
        f"The database at 127.0.0.1:{closed_port} cannot be reached (Connection refused); "
        "start it, or check the URL."
    )


@pytest.mark.parametrize(
    "url",
    [
        "mysql://ann:hunter2@127.0.0.1:PORT/ledger",
        "postgresql://ann:hunter2%zz@127.0.0.1:PORT/ledger",
        "postgresql://ann:a@hunter2@127.0.0.1:PORT/ledger",
        "postgresql://ann:hunter2/a@127.0.0.1:PORT/ledger",
    ],
)
def test_a_url_that_cannot_be_read_is_not_repeated(url, closed_port):
    with pytest.raises(LedgerError, match="URL cannot be read") as caught:
        connect(url.replace("PORT", str(closed_port)))
    assert "hunter2" not in str(caught.value)


def test_a_taken_port_is_found_before_anything_is_made(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        done = run("serve", "--port", port, "--data-dir", tmp_path / "data")
    assert sentence(done) == f"Port {port} is taken; choose another with --port."
    assert not (tmp_path / "data").exists()


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    done = run("rebuild", "--data-dir", tmp_path / "file" / "data")
    assert sentence(done).startswith(f"A file is in the way of the folder {tmp_path}/file")
