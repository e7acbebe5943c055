"""Every rule that the ledger checks is cited by an outcome or a finding in a written-out test."""

import subprocess
import sys

import pytest

from campaign_ledger.domain.games import rulesets
from tests.shared_data import ROOT

# A process of its own gives the same answer however the suite is selected or divided.
RUN_AND_LIST = """
import sys, pytest
from tests.playing import CITED
status = pytest.main(sys.argv[1:])
print("cited:", *CITED)
sys.exit(status)
"""


@pytest.mark.parametrize("game", sorted(rulesets()))
def test_every_checked_rule_is_cited(game):
    folder = f"tests/domain/games/{game}"
    chance = "--ignore-glob=*/test_random*", "--ignore-glob=*/test_reference*"
    command = [sys.executable, "-c", RUN_AND_LIST, "-q", f"--confcutdir={folder}", *chance, folder]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    cited, rules = set(done.stdout.rpartition("cited:")[2].split()), rulesets()[game].rules.values()
    assert [
        rule.id for rule in rules if rule.checked and (rule.through or rule.id) not in cited
    ] == []
