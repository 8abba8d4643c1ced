"""Throw-away PostgreSQL and Redis servers on loopback. Each is a context manager, and can be restarted."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psycopg
import redis

PATIENCE = 120

# Linux signals a child when the thread that started it ends, so one lasting thread starts them all.
_starter = ThreadPoolExecutor(1, thread_name_prefix="starter")


class MissingProgram(Exception):
    pass


def program(name):
    """The path of a program. Debian keeps PostgreSQL's off the PATH."""
    versions = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), key=lambda p: float(p.parts[-3]))
    path = shutil.which(name) or (versions and str(versions[-1]))
    if not path:
        raise MissingProgram(f"{name} isn't installed.")
    return path


def spawn(command, user=None, **options):
    """Starts a process. Where there is `setpriv`, as on Linux, the child is killed when this process ends."""
    if setpriv := shutil.which("setpriv"):
        become = [f"--reuid={user.pw_uid}", f"--regid={user.pw_gid}", "--clear-groups"] if user else []
        command = [setpriv, *become, "--pdeathsig=KILL", *command]
    elif user:
        options |= {"user": user.pw_uid, "group": user.pw_gid}
    return _starter.submit(subprocess.Popen, command, stdin=subprocess.DEVNULL, **options).result()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class _Server:
    user = None
    stop_signal = signal.SIGTERM

    def __init__(self, port=None):
        # Not under the caller's folder, which another user may be unable to enter.
        self.folder = Path(tempfile.mkdtemp(prefix=f"madsite-{type(self).__name__.lower()}-"))
        self.port = port or free_port()
        self.process = None
        self._log = self.folder / "log"

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.close()
            raise

    def __exit__(self, *error):
        self.close()

    @property
    def pid(self):
        return self.process.pid

    def start(self):
        """Starts it and waits until it answers. After a stop or a kill, it comes back on the same port."""
        self.process = self._spawn(self._command())
        end, tries = time.monotonic() + PATIENCE, 1
        while not self._answers():
            if time.monotonic() > end or tries > 20:
                raise RuntimeError(f"{type(self).__name__} didn't start:\n{self.output()}")
            time.sleep(0.05)
            # PostgreSQL won't start until the children of a killed one have noticed and gone.
            if self.process.poll() is not None:
                time.sleep(0.25)
                self.process, tries = self._spawn(self._command()), tries + 1
        return self

    def stop(self):
        self._end(self.stop_signal)

    def kill(self):
        self._end(signal.SIGKILL)

    def close(self):
        """Stops it and deletes its data."""
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def output(self):
        return self._log.read_text()

    def _spawn(self, command):
        with self._log.open("a") as log:
            return spawn(command, self.user, cwd=self.folder, stdout=log, stderr=log, process_group=0)

    def _end(self, how):
        if self.process:
            self.process.send_signal(how)
            self.process.send_signal(signal.SIGCONT)
            self.process.wait(PATIENCE)


class Postgres(_Server):
    """A PostgreSQL server. `url` names an empty database. Without `durable`, nothing waits for the disk."""

    stop_signal = signal.SIGINT

    def __init__(self, *, durable=True, port=None):
        self._programs = Path(program("initdb")).resolve().parent
        super().__init__(port)
        self.durable = durable
        self.url = self.url_of("postgres")
        if os.geteuid() == 0:
            self.user = pwd.getpwnam("nobody")
            os.chown(self.folder, self.user.pw_uid, self.user.pw_gid)

    def kill(self):
        """Crashes it, with each connection's own process, which would else end in good order."""
        self.process.send_signal(signal.SIGSTOP)
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children")
        for child in children.read_text().split() if children.exists() else ():
            os.kill(int(child), signal.SIGKILL)
        super().kill()

    def url_of(self, database):
        return f"postgresql://madsite@127.0.0.1:{self.port}/{database}"

    def create_database(self, name, template="template1"):
        """Creates another database on this server, and returns its URL."""
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}" TEMPLATE "{template}"')
        return self.url_of(name)

    def _command(self):
        if not (self.folder / "data").exists():
            options = [
                "--username=madsite",
                "--auth=trust",
                "--encoding=UTF8",
                "--locale=C.UTF-8",
                "--no-sync",
            ]
            if self._spawn([self._programs / "initdb", *options, "data"]).wait(PATIENCE):
                raise RuntimeError(f"initdb failed:\n{self.output()}")
        options = ["-h", "127.0.0.1", "-p", str(self.port), "-k", "", *([] if self.durable else ["-F"])]
        return [self._programs / "postgres", "-D", "data", *options]

    def _answers(self):
        try:
            psycopg.connect(self.url, connect_timeout=5).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(_Server):
    """A Redis server. It stores nothing on disk, so it comes back empty."""

    def __init__(self, *, port=None):
        self._program = program("redis-server")
        super().__init__(port)
        self.url = self.url_of(0)

    def url_of(self, database):
        return f"redis://127.0.0.1:{self.port}/{database}"

    def _command(self):
        return [
            self._program,
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
            "--databases",
            "256",
        ]

    def _answers(self):
        try:
            with redis.Redis.from_url(self.url, socket_timeout=5) as client:
                return client.ping()
        except redis.RedisError:
            return False
