"""One run: every fault, a number of times, and then the audit."""

import time
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from benchmarks.faults import faults
from benchmarks.faults.audit import Audit, audit
from benchmarks.faults.clients import Tally
from benchmarks.faults.stage import Stuck, staged
from campaign_ledger.api.services.ledger import open_ledger


class Outcome(NamedTuple):
    tallies: dict[str, Tally]
    left_out: list[str]
    wrong: list[str]
    audit: Audit


def run(folder: Path, rounds: int, calm_seconds: float) -> Outcome:
    """`calm_seconds` of plain writing follow each fault. The servers' log stays in the folder."""
    tallies: dict[str, Tally] = defaultdict(Tally)
    with staged(folder) as stage:
        crowd = stage.crowd
        impossible = [] if stage.disk_is_small else [faults.fill_the_disk]
        left_out = [name for name, fault in faults.REPEATED.items() if fault in impossible]
        for name, fault in [*faults.FIRST.items(), *[*faults.REPEATED.items()] * rounds]:
            if name in left_out:
                continue
            crowd.tally = tally = tallies[name]
            try:
                fault(stage)
                lifted = time.monotonic()
                stage.wait_for_service()
            except Stuck as stuck:
                crowd.wrong.append(f"{name}: {stuck}")
                break
            tally.recovery = max(tally.recovery, time.monotonic() - lifted)
            time.sleep(calm_seconds)
        crowd.finish()
        with open_ledger(stage.data_dir) as ledger:
            return Outcome(tallies, left_out, crowd.wrong, audit(ledger, crowd.receipts))
