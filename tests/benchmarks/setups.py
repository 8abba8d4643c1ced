"""The servers under measure."""

import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.figures import Spoiled
from tests.rig.players import Player
from tests.support.site import Site

NAMES = {"sqlite": "serve on SQLite"}


class Setup:
    def __init__(self, kind, site):
        self.kind, self.name, self.site = kind, NAMES[kind], site
        self.pids = [site.process.pid]

    def players(self, http, count):
        return [Player(http, self.site.url, self.site.player().token) for _ in range(count)]

    def check(self):
        if "Traceback" in self.site.output():
            raise Spoiled(f"The server logged an error:\n{self.site.output()}")


@contextmanager
def running(kind):
    with tempfile.TemporaryDirectory(prefix="madsite-bench-") as folder:
        site = Site(Path(folder)).start()
        try:
            setup = Setup(kind, site)
            print(f"{setup.name}: pid {setup.pids[0]}", flush=True)
            yield setup
            setup.check()
        finally:
            site.stop()


@contextmanager
def profiled(command, pid, label):
    """Runs the profiler's command line, if there is one, and interrupts it at the end."""
    if not command:
        yield
        return
    profiler = subprocess.Popen(command.format(pid=pid, label=label).split())
    try:
        yield
    finally:
        profiler.send_signal(signal.SIGINT)
        profiler.wait()
