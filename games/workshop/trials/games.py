"""The program that plays a trial's games: a `Job` on its input, and a line for each game on its output.

It has no Django and no database. At low priority it could else hold the write lock that a live move needs.
"""

import os
import signal
import sys

import msgspec

from games.bots.simulation.matches import play_game
from games.engine import Variant

NICENESS = 15


class Job(msgspec.Struct, frozen=True):
    variant: Variant
    seats: int
    games: int
    seed: int
    seconds: int


def main() -> None:
    os.nice(NICENESS)
    job = msgspec.json.decode(sys.stdin.buffer.read(), type=Job)
    # Either signal ends the process: when its time is up, and when the server that reads its lines is gone.
    signal.alarm(job.seconds)
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    for number in range(job.games):
        outcome = play_game(job.variant, ["bot"] * job.seats, job.seed, number)
        sys.stdout.buffer.write(msgspec.json.encode(outcome) + b"\n")
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
