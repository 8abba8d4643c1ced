"""How long the strong computer player takes to decide: `python -m tools.benchmarks.decisions [GAMES]`.

It plays one strong player against random ones, which make the longest chains and the biggest hands. The
time is the thread's CPU time, from the view to the move, so other work on the machine doesn't count.
"""

import statistics
import sys
import time

from games.bots.simulation.matches import Match
from games.engine import PRESETS


class Timed(Match):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.times = []

    def decide(self, seat, view):
        began = time.thread_time()
        move = super().decide(seat, view)
        self.times.append(1000 * (time.thread_time() - began))
        return move


def measure(name, seats, games):
    times = []
    for number in range(games):
        match = Timed.deal(PRESETS[name], ["bot", *["random"] * (seats - 1)], 1, number)
        match.play()
        times += match.times
    print(
        f"{name}, {seats} seats: {len(times)} decisions, mean {statistics.mean(times):.2f} ms,"
        f" 99th percentile {statistics.quantiles(times, n=100)[-1]:.1f} ms, worst {max(times):.1f} ms"
    )


def main(games=50):
    for name in PRESETS:
        measure(name, 4, games)
    measure("mad", PRESETS["mad"].max_seats, games)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
