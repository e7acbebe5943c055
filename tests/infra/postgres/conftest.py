import shutil
import tempfile
from pathlib import Path

import pytest

from campaign_ledger.infra.postgres import EmbeddedPostgres


@pytest.fixture(scope="module")
def made_once(tmp_path_factory):
    with EmbeddedPostgres(tmp_path_factory.mktemp("made")) as postgres:
        return postgres.data_dir


@pytest.fixture
def data_dir(made_once, tmp_path):
    """A plain copy of a stopped data folder, which has lost its owner as a user's copy would."""
    copy = shutil.copytree(made_once, tmp_path / "a folder of Zoë's")
    (copy / "postgres.port").unlink()
    return copy


@pytest.fixture
def open_folder():
    """Any user can reach it, unlike pytest's own."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)
