"""The two set-ups under measure, as real processes."""

import json
import os
import re
import tempfile
import time
from contextlib import contextmanager

import django
from django.core.management import call_command

from tools.benchmarks.figures import FailedRun
from tools.rig.cluster import OneProcess, ScaledOut, clean_environment
from tools.rig.players import Player

NAMES = {"sqlite": "SQLite", "postgres": "PostgreSQL and Redis"}
COMPLAINT = re.compile(r"Traceback|\b(ERROR|CRITICAL)\b")


class Setup:
    """A site under measure. `fill` gets it once the database is migrated, and before the site starts."""

    def __init__(self, kind, folder, fill):
        self.kind, self.name, self.fill = kind, NAMES[kind], fill
        super().__init__(folder)

    def _prepare(self, stack):
        super()._prepare(stack)
        if self.fill:
            self.manage("migrate")
            self.filled = self.fill(self)

    @property
    def pids(self):
        """The site's process ids, a web process's first."""
        return [process.pid for process in self.processes.values()]

    def call(self, module, function, *arguments):
        """Runs a function with Django on this site's database. Returns the JSON that it prints, if any."""
        command = f"from {module} import {function}; {function}(*{arguments!r})"
        return json.loads(self.manage("shell", "--verbosity=0", "--command", command) or "null")

    def store_games(self, games, accounts):
        began = time.monotonic()
        self.call("tools.rig.stored_games", "store", games, accounts)
        print(f"{self.name}: stored {games:,} games in {time.monotonic() - began:.0f} s", flush=True)

    def players(self, http, tokens):
        """A player for each token. Neighbours use different web processes, if there are several."""
        urls = self.urls
        return [Player(http, urls[number % len(urls)], token) for number, token in enumerate(tokens)]

    def check(self):
        for name, process in self.processes.items():
            if not process.running or COMPLAINT.search(process.output()):
                raise FailedRun(
                    f"The process {name} has ended or logged an error:\n{process.output()[-5000:]}"
                )


class OnSqlite(Setup, OneProcess):
    pass


class OnPostgres(Setup, ScaledOut):
    @property
    def pids(self):
        return [*super().pids, self.postgres.pid, self.redis.pid]


@contextmanager
def running(kind, fill=None):
    with (
        tempfile.TemporaryDirectory(prefix="madsite-bench-") as folder,
        {"sqlite": OnSqlite, "postgres": OnPostgres}[kind](kind, folder, fill) as setup,
    ):
        pids = ", ".join(f"{name} has pid {process.pid}" for name, process in setup.processes.items())
        print(f"{setup.name}: {pids}", flush=True)
        try:
            yield setup
        finally:
            # Also after a fault that a client met, as the log has its cause.
            setup.check()


@contextmanager
def in_this_process(**settings):
    """Sets Django up on an empty SQLite file or as `settings` say, never on a developer's own database."""
    with tempfile.TemporaryDirectory(prefix="madsite-bench-") as folder:
        environment = clean_environment(folder, DJANGO_SETTINGS_MODULE="madsite.settings", **settings)
        os.environ.clear()
        os.environ.update(environment)
        django.setup()
        call_command("migrate", verbosity=0)
        yield
