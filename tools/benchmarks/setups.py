"""The set-ups under measure, as real processes: today's two, and the earlier release on SQLite."""

import json
import os
import re
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle

import django
from django.core.management import call_command

from tools.benchmarks import release
from tools.benchmarks.figures import FailedRun
from tools.rig.cluster import ROOT, OneProcess, ScaledOut, clean_environment
from tools.rig.pages import TODAY, Page
from tools.rig.players import Player

KINDS = ("sqlite", "postgres")
RELEASE = "release"
COMPLAINT = re.compile(r"Traceback|\b(ERROR|CRITICAL)\b")


class Setup:
    """A site under measure. `fill` gets it once the database is migrated, and before the site starts."""

    habits, stored_games = TODAY, "tools.rig.stored_games"

    def __init__(self, kind, folder, fill):
        self.kind, self.fill = kind, fill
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
        self.call(self.stored_games, "store", games, accounts)
        print(f"{self.name}: stored {games:,} games in {time.monotonic() - began:.0f} s", flush=True)

    def players(self, http, tokens):
        """A player for each token. Neighbours use different web processes, if there are several."""
        urls = self.urls
        return [Player(http, urls[number % len(urls)], token) for number, token in enumerate(tokens)]

    def pages(self, http, sessions, habits=None):
        """A page for each session, by default with the habits of this site's own page."""
        urls, habits = cycle(self.urls), habits or self.habits
        return [Page(http, next(urls), session, habits) for session in sessions]

    def new_pages(self, http, count, habits=None):
        return self.pages(http, self.call("tools.rig.logins", "print_new_players", count), habits)

    def check(self):
        for name, process in self.processes.items():
            if not process.running or COMPLAINT.search(process.output()):
                raise FailedRun(
                    f"The process {name} has ended or logged an error:\n{process.output()[-5000:]}"
                )


class OnSqlite(Setup, OneProcess):
    name = "SQLite"


class Release(Setup, OneProcess):
    name, habits, stored_games = f"release {release.COMMIT}", release.HABITS, release.STORED_GAMES

    def __init__(self, *arguments):
        self.root = release.checkout()
        super().__init__(*arguments)
        # For `tools`. The folder of its own manage.py comes first, and has all other packages.
        self.environment["PYTHONPATH"] = str(ROOT)


class OnPostgres(Setup, ScaledOut):
    name = "PostgreSQL and Redis"

    @property
    def pids(self):
        return [*super().pids, self.postgres.pid, self.redis.pid]


@contextmanager
def running(kind, fill=None):
    with (
        tempfile.TemporaryDirectory(prefix="madsite-bench-") as folder,
        {"sqlite": OnSqlite, "postgres": OnPostgres, RELEASE: Release}[kind](kind, folder, fill) as setup,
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
