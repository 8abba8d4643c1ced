"""A whole site as real processes on loopback, in either set-up. Both are context managers."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from tools.rig.servers import PATIENCE, Postgres, Redis, spawn

ROOT = Path(__file__).resolve().parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))

_ADD_PLAYERS = """
from django.db import transaction
from accounts.models import ApiToken, User
with transaction.atomic():
    first = User.objects.count() + 1
    for number in range(first, first + {count}):
        print(ApiToken.issue(User.objects.create_user(f"player{{number}}")))
"""


def clean_environment(data_dir, root=ROOT, **settings):
    """This process's environment, with nothing of a developer's own site."""
    ours = ("MADSITE_", "DJANGO_", "CELERY_", "DATABASE_URL", "REDIS_URL")
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
    # Sites share their collected static files, which saves seconds at each first start.
    folders = {"MADSITE_DATA_DIR": str(data_dir), "MADSITE_STATIC_DIR": str(root / ".static_cache")}
    return inherited | folders | settings


class Process:
    """One of the site's commands. One that listens comes back on its port."""

    def __init__(self, log, environment, *arguments, program=MANAGE, root=ROOT):
        self.arguments, self.environment, self.program, self.root = arguments, environment, program, root
        self.listens = arguments[0] in ("serve", "web")
        self.port = 0
        self.popen = None
        self._log = log

    @property
    def pid(self):
        return self.popen.pid

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def running(self):
        return bool(self.popen) and self.popen.poll() is None

    def start(self):
        """Starts it, and returns once it is ready."""
        return self.launch().wait_until_ready()

    def launch(self, **options):
        command = [*self.program, *self.arguments, *(["--port", str(self.port)] if self.listens else [])]
        with self._log.open("a") as log:
            self._earlier = len(self.output())
            self.popen = spawn(
                command, cwd=self.root, env=self.environment, stdout=log, stderr=log, **options
            )
        return self

    def wait_until_ready(self):
        end = time.monotonic() + PATIENCE
        while "Ctrl-C" not in (said := self.output()[self._earlier :]):
            if not self.running or time.monotonic() > end:
                raise RuntimeError(f"`{self.arguments[0]}` didn't start:\n{self.output()[self._earlier :]}")
            time.sleep(0.05)
        if self.listens:
            self.port = int(re.search(r"listens on 127\.0\.0\.1:(\d+)", said)[1])
        return self

    def stop(self, how=signal.SIGTERM):
        """Sends the signal, and returns the exit status."""
        if not self.popen:
            return None
        self.popen.send_signal(how)
        try:
            return self.popen.wait(30)
        finally:
            self.popen.kill()

    def kill(self):
        self.stop(signal.SIGKILL)

    def output(self):
        """All that it has printed, in earlier lives too."""
        return self._log.read_text()


class _Cluster:
    root = ROOT
    """The checkout whose code runs."""

    def __init__(self, folder, settings):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.environment = clean_environment(self.folder / "data", self.root, **settings)
        self._manage = (sys.executable, str(self.root / "manage.py"))
        self.processes = {}
        self._stack = ExitStack()

    def __enter__(self):
        with ExitStack() as stack:
            self._prepare(stack)
            for process in self.processes.values():
                stack.callback(process.launch().kill)
            for process in self.processes.values():
                process.wait_until_ready()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    @property
    def urls(self):
        return [process.url for process in self.processes.values() if process.listens]

    def manage(self, *arguments):
        """Runs a command, which must succeed. Returns what it printed."""
        command = [*self._manage, *arguments]
        done = subprocess.run(command, cwd=self.root, env=self.environment, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"`{arguments[0]}` failed:\n{done.stdout}{done.stderr}")
        return done.stdout

    def add_players(self, count):
        """Adds so many players, and returns their API tokens."""
        return self.manage("shell", "--verbosity=0", "--command", _ADD_PLAYERS.format(count=count)).split()

    def _add(self, name, *arguments):
        log = self.folder / f"{name}.log"
        self.processes[name] = Process(
            log, self.environment, *arguments, program=self._manage, root=self.root
        )

    def _prepare(self, stack):
        pass


class OneProcess(_Cluster):
    """`serve` on SQLite. Its process is named serve. `settings` go into its environment."""

    def __init__(self, folder, **settings):
        super().__init__(folder, settings)
        self._add("serve", "serve")


class ScaledOut(_Cluster):
    """Processes named web1, web2…, worker, worker2… and beat, on their own `postgres` and `redis`."""

    def __init__(self, folder, webs=2, *, workers=1, durable=True, **settings):
        super().__init__(folder, settings)
        self._durable = durable
        for number in range(1, webs + 1):
            self._add(f"web{number}", "web")
        for number in range(1, workers + 1):
            self._add("worker" if number == 1 else f"worker{number}", "worker")
        self._add("beat", "beat")

    def _prepare(self, stack):
        self.postgres = stack.enter_context(Postgres(durable=self._durable))
        self.redis = stack.enter_context(Redis())
        self.environment |= {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
        self.manage("migrate")
