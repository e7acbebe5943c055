"""Break the service while clients write, and count. It exits with 1 if anything was amiss."""

import argparse
import shutil
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.faults.run import Outcome, run


def report(outcome: Outcome) -> None:
    print("| Fault | Acknowledged | Unavailable | No server | Slowest answer | Back after |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, tally in outcome.tallies.items():
        counts = (f"{tally.answers[a]:,}" for a in ("acknowledged", "unavailable", "no server"))
        times = f"{tally.slowest:.1f} s", f"{tally.recovery:.1f} s"
        print("|", " | ".join((name, *counts, *times)), "|")
    for name in outcome.left_out:
        print(f"\nNOT RUN: {name}. It needs the right to mount a tmpfs, which root has on Linux.")
    audit = outcome.audit
    print(
        f"\nAcknowledged writes: {audit.acknowledged:,}. Lost: {audit.lost}. "
        f"Stored twice: {audit.doubled}. Wrong answers and hangs: {len(outcome.wrong)}.\n"
        f"Problems found by verify: {audit.problems}. Projection rows that differ from a "
        f"rebuild: {audit.differing_rows} of {audit.view_rows:,}."
    )
    for wrong, times_seen in Counter(outcome.wrong).most_common(10):
        print(f"- {times_seen} x {wrong}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--rounds", type=int, choices=range(1, 11), default=3)
    rounds, folder = parser.parse_args().rounds, Path(tempfile.mkdtemp(prefix="faults-"))
    outcome = run(folder, rounds, calm_seconds=1)
    report(outcome)
    if outcome.wrong or not outcome.audit.ok:
        sys.exit(f"The servers' log is in {folder}.")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
