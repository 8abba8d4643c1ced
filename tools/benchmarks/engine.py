"""The engine's speed beside RLCard's: `python -m tools.benchmarks.engine [SECONDS]`.

Both play whole games of four seats at random, deals included, and take turns in short rounds. Each is timed
by its own CPU time. Ours are the games of `manage.py simulate`, and a step is a seat's move: closing a window
costs time and counts for nothing. RLCard's are games of its bare `UnoGame`, with no environment round it.
"""

import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path

from games.bots.simulation.matches import play_game
from games.engine import PRESETS
from tools.benchmarks.cache import cached

RLCARD = "1.2.0"
TARGETS = {"mad": 0.15, "shithead": 0.5}
"""As shares of RLCard's steps per second."""
ROUNDS = 10


def installed_rlcard():
    """The folder that holds RLCard, outside the project. The first call fetches it from PyPI."""

    def fetch(folder):
        uv = shutil.which("uv") or shutil.which(".uv/bin/uv")
        python = sys.executable
        install = [uv, "pip", "install", "--python", python] if uv else [python, "-m", "pip", "install"]
        subprocess.run([*install, "--quiet", "--target", folder, f"rlcard=={RLCARD}"], check=True)

    return cached(f"rlcard-{RLCARD}-{sys.implementation.cache_tag}", fetch)


def start_rlcard():
    return subprocess.Popen(
        [sys.executable, "-S", "-P", Path(__file__).with_name("engine_rlcard.py")],
        # The threads of NumPy's BLAS have no work here, and their idling would count as RLCard's time.
        env=os.environ | {"PYTHONPATH": str(installed_rlcard()), "OPENBLAS_NUM_THREADS": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def their_round(rlcard, seconds):
    print(seconds, file=rlcard.stdin, flush=True)
    answer = rlcard.stdout.readline()
    if not answer:
        raise RuntimeError(f"RLCard's process ended with status {rlcard.wait()}. Its error is above.")
    steps, taken = answer.split()
    return int(steps), float(taken)


def our_round(name, numbers, seconds):
    steps, began = 0, time.process_time()
    while (taken := time.process_time() - began) < seconds:
        steps += play_game(PRESETS[name], ["random"] * 4, 1, next(numbers)).steps
    return steps, taken


def measure(seconds: float) -> dict[str, float]:
    """Steps per CPU second of `mad`, `shithead` and `rlcard`. Each of the three plays for `seconds`."""
    steps, taken = Counter(), Counter()
    numbers = {name: count() for name in TARGETS}
    with start_rlcard() as rlcard:
        for _ in range(ROUNDS):
            played = {name: our_round(name, numbers[name], seconds / ROUNDS) for name in TARGETS}
            played["rlcard"] = their_round(rlcard, seconds / ROUNDS)
            for name, (made, spent) in played.items():
                steps[name] += made
                taken[name] += spent
    return {name: steps[name] / taken[name] for name in steps}


def main(seconds=5.0):
    speeds = measure(seconds)
    print(f"RLCard {RLCARD}: {speeds['rlcard']:,.0f} steps/s")
    for name, target in TARGETS.items():
        share = speeds[name] / speeds["rlcard"]
        print(f"{name}: {speeds[name]:,.0f} steps/s, {share:.3f} of RLCard's (target {target})")


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
