"""Getting a browser, against stand-ins for the system's programs."""

import shutil

import pytest

from tests.web.tools import SETTING, Missing, chromium


def test_a_chromium_that_does_not_run_is_passed_over_for_the_one_from_apt(tmp_path, monkeypatch):
    for name in ("env", "id", "ln"):
        (tmp_path / name).symlink_to(shutil.which(name))
    scripts = {
        "chromium-browser": "exit 1",
        "packaged": "echo Chromium 1",
        "sudo": 'shift; exec "$@"',
        "apt-get": f'case "$*" in *install*chromium*) ln -s packaged "{tmp_path}/chromium";; esac',
    }
    for name, script in scripts.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.delenv(SETTING, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert chromium() == str(tmp_path / "chromium")


def test_a_setting_that_names_no_program_is_a_failure(tmp_path, monkeypatch):
    monkeypatch.setenv(SETTING, str(tmp_path / "missing"))
    with pytest.raises(Missing, match=SETTING):
        chromium()
