"""The server's end of the process that plays a trial, and what its games add up to. Nothing here waits."""

import os
import signal
import subprocess
import sys
import tempfile
from collections import Counter

import msgspec
from django.conf import settings

from games.engine import SEATS, Json
from games.models import Home, Variant
from games.workshop.models import Progress, Trial
from games.workshop.trials import games

MOST_SECONDS = 300
MOST_SECONDS_OF_PLAYERS = 60


def seconds_for(variant: Variant) -> int:
    """Return after how long a trial of this variant is stopped."""
    return MOST_SECONDS if variant.home == Home.SITE else MOST_SECONDS_OF_PLAYERS


class Report(msgspec.Struct):
    losses: list[int]
    """By seat, counted clockwise from the dealer, who is the first."""
    turns: list[int] = msgspec.field(default_factory=list)
    """For each game, like `waits`."""
    waits: list[int] = msgspec.field(default_factory=list)
    deals: list[int] = msgspec.field(default_factory=list)
    endings: dict[str, int] = msgspec.field(default_factory=dict)
    laid: dict[str, int] = msgspec.field(default_factory=dict)

    def add(self, game: Json) -> None:
        """Count a game, given as an `Outcome` of `games.bots.simulation.matches`."""
        self.turns.append(game["turns"])
        self.waits.append(game["waits"])
        self.deals.append(game.get("deals", 1))
        self.endings[game["ending"]] = self.endings.get(game["ending"], 0) + 1
        self.laid = dict(Counter(self.laid) + Counter(game["laid"]))
        if game["loser"]:
            self.losses[(SEATS.index(game["loser"]) - SEATS.index(game["dealer"])) % len(self.losses)] += 1


class Process:
    def __init__(self, trial: Trial) -> None:
        self.trial_id = trial.pk
        self.report = Report([0] * trial.seats)
        self._unread = b""
        with tempfile.TemporaryFile() as job:
            seconds = seconds_for(trial.variant)
            job.write(
                msgspec.json.encode(games.Job(trial.rules, trial.seats, trial.games, trial.pk, seconds))
            )
            job.seek(0)
            # A group of its own keeps Ctrl-C from it. A session of its own would undo `nice` on Linux.
            self._child = subprocess.Popen(
                [sys.executable, "-m", games.__name__],
                cwd=settings.SOURCE_DIR,
                stdin=job,
                stdout=subprocess.PIPE,
                process_group=0,
            )
        assert self._child.stdout
        self._lines = self._child.stdout
        os.set_blocking(self._lines.fileno(), False)

    def read_progress(self) -> Progress:
        """Add the games played since last time to the report, and return how the process stands."""
        status = self._child.poll()
        *lines, self._unread = (self._unread + (self._lines.read() or b"")).split(b"\n")
        for line in lines:
            self.report.add(msgspec.json.decode(line))
        if status is None:
            return Progress.RUNNING
        return Progress.DONE if status in (0, -signal.SIGALRM) else Progress.FAILED

    def stop(self) -> None:
        self._child.kill()
        self._child.wait()
        self._lines.close()
