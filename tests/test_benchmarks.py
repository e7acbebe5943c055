"""The benchmarks still run. Their figures mean nothing at this scale, and none is checked."""

import re

from benchmarks.__main__ import ROWS, main
from benchmarks.ratios import Ratio, in_turns


def test_every_row_runs_and_gives_a_ratio(capsys):
    status = main(["--scale", "0.01"])
    _, *rows, summary = capsys.readouterr().out.split("\n\n")
    assert [row.partition(":")[0] for row in rows] == list(ROWS)
    assert all(re.search(r"\d×  target", row) for row in rows)
    missed = "".join(rows).count("MISSED")
    assert summary.startswith(f"{missed} missed")
    assert status == bool(missed)


def test_the_sides_take_turns_to_go_first_after_a_round_that_is_not_counted():
    clock = iter(range(8))
    assert in_turns(3, clock.__next__, clock.__next__) == [(2, 3), (5, 4), (6, 7)]


def test_a_ratio_is_the_median_of_its_rounds_and_misses_on_the_wrong_side():
    rounds = [(3, 1), (100, 1), (4, 2)]
    assert Ratio("", rounds, "s").value == 3
    assert not Ratio("", rounds, "s", at_least=3).missed
    assert Ratio("", rounds, "s", at_least=4).missed
    assert Ratio("", rounds, "s", at_most=2).missed
