"""The earlier release that today's code is measured against. It runs on today's Python and libraries."""

import subprocess

from tools.benchmarks.cache import cached
from tools.benchmarks.figures import FailedRun
from tools.rig.cluster import ROOT
from tools.rig.pages import Habits

COMMIT = "3e071e2"
HABITS = Habits(over_socket=False, list_path="me/", asks_advice=True)
STORED_GAMES = "tests.rig.stock"


def checkout():
    """Its files, which the first call takes from git."""

    def fetch(folder):
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True)
        if archive.returncode:
            raise FailedRun(
                f"git has no commit {COMMIT} here. Fetch the whole history, or pass --no-release."
            )
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=folder, check=True)

    return cached(f"release-{COMMIT}", fetch)
