"""That the command still runs and judges rightly. No time is asserted."""

import json
import subprocess
import sys

import pytest

from tools.benchmarks.figures import Figure, percentile, with_omitted
from tools.rig.cluster import ROOT


@pytest.mark.parametrize(
    ("value", "against", "target", "met"),
    [
        (5, 2, ("at most", 2.5), True),
        (5.1, 2, ("at most", 2.5), False),
        (29, 100, ("at least", 0.3), False),
        (100, None, ("under", 100), False),
        (1, 1, None, None),
    ],
)
def test_a_target_is_for_the_ratio_if_there_is_one(value, against, target, met):
    assert Figure("", value, "", against, target).met is met


def test_a_slow_move_counts_for_those_that_it_held_up():
    assert with_omitted([0.5, 7], 2) == [0.5, 7, 5, 3]
    assert percentile(range(1, 201), 99) == 198


def test_a_few_moves_are_measured(tmp_path):
    report = tmp_path / "report.json"
    options = ["latency", "--quick", "--no-peer", "--setups=sqlite", "--variants=mad", f"--json={report}"]
    done = subprocess.run([sys.executable, "-m", "tools.benchmarks", *options], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    (figure,) = json.loads(report.read_text())["figures"]
    assert [each["moves"] for each in figure["details"]["rounds"]] == [60]
