"""Measure both sides of each speed target in turns, and print their ratios. Exits 1 on a miss."""

import argparse
import os
import platform
import sys
from importlib import import_module
from pathlib import Path
from time import perf_counter

from benchmarks.ratios import Ratio
from benchmarks.stage import Stage, open_stage

# `memory` comes before the other rows that use the big databases: its `rebuild` fills their views.
ROWS = (
    *("moves", "replay", "appends", "rebuild", "live", "memory", "size", "neighbours"),
    *("rules", "imports", "figures"),
)


def _options(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"default: {' '.join(ROWS)}")
    parser.add_argument("--scale", type=float, default=1, help="of data and rounds, such as 0.1")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="reuse the big databases here")
    options = parser.parse_args(arguments)
    if unknown := [row for row in options.rows if row not in ROWS]:
        parser.error(f"there is no row `{unknown[0]}`; choose from {', '.join(ROWS)}")
    if not 0 < options.scale <= 10:
        parser.error("--scale is above 0 and at most 10")
    return options


def _conditions(stage: Stage) -> str:
    return (
        f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, scale {stage.scale:g}, "
        f"Python {platform.python_version()}, Postgres {stage.setting('server_version')}, "
        f"fsync {stage.setting('fsync')}, shared_buffers {stage.setting('shared_buffers')}"
    )


def main(arguments: list[str]) -> int:
    options, began, missed = _options(arguments), perf_counter(), 0
    with open_stage(options.scale, options.keep) as stage:
        print(_conditions(stage))
        for name in (row for row in ROWS if row in (options.rows or ROWS)):
            row = import_module(f"benchmarks.rows.{name}")
            print(f"\n{name}: {str(row.__doc__).splitlines()[0]}", flush=True)
            for result in row.run(stage):
                print(f"  {result}", flush=True)
                missed += isinstance(result, Ratio) and result.missed
    print(f"\n{missed} missed, in {(perf_counter() - began) / 60:.1f} minutes.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
