"""A real server on loopback, and players who use its API."""

import itertools
import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Pipe
from pathlib import Path
from threading import Barrier

import httpx
from websockets.sync.client import connect

from tests.support.served import PASSWORD

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 30


def eventually(check, seconds=PATIENCE):
    """The first true value that `check` gives."""
    end = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < end, f"Still not so after {seconds} s."
        time.sleep(0.05)
    return value


def clean_environment(data_dir, **settings):
    inherited = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("MADSITE_", "DJANGO_", "DATABASE_URL", "REDIS_URL"))
    }
    return inherited | {"MADSITE_DATA_DIR": str(data_dir), **settings}


def manage(data_dir, *arguments, **settings):
    command = [sys.executable, ROOT / "manage.py", *arguments]
    environment = clean_environment(data_dir, **settings)
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.messages = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def until(self, *kinds, check=lambda message: True):
        """The next message of such a type that passes `check`. All that came are kept in `messages`."""
        end = time.monotonic() + PATIENCE
        while True:
            message = json.loads(self.connection.recv(timeout=end - time.monotonic()))
            self.messages.append(message)
            if message["type"] in kinds and check(message):
                return message


class Player:
    """Paths are relative to /api/v1/."""

    password = PASSWORD

    def __init__(self, site, name, token, session):
        self.site, self.name, self.token, self.session = site, name, token, session
        self.cookies = [{"name": "sessionid", "value": session, "url": site.url}]
        self.headers = {"Authorization": f"Bearer {token}"}

    def request(self, method, path, headers=None, **options):
        url = f"{self.site.url}/api/v1/{path}"
        while True:
            response = self.site.http.request(method, url, headers=self.headers | (headers or {}), **options)
            if response.status_code != 429:
                return response
            time.sleep(int(response.headers["Retry-After"]))

    def get(self, path):
        return self.request("GET", path)

    def post(self, path, body=None, headers=None):
        return self.request("POST", path, headers, json=body)

    def view(self, game_id):
        return self.get(f"games/{game_id}/").raise_for_status().json()

    def events(self, game_id):
        return self.get(f"games/{game_id}/events/").raise_for_status().json()["events"]

    def move(self, view, move, key=None):
        headers = {"Idempotency-Key": key} if key else None
        return self.post(f"games/{view['id']}/moves/", move | {"at": view["at"]}, headers)

    def submit(self, path, **fields):
        """A form of the site, sent with the player's login."""
        headers = {"Cookie": f"sessionid={self.session}; csrftoken={'x' * 32}", "X-CSRFToken": "x" * 32}
        return self.site.http.post(f"{self.site.url}{path}", headers=headers, data=fields)

    def make_token(self, scope="play"):
        """A new token from the account page, and its number."""
        page = self.submit("/preferences/tokens/", name="test", scope=scope).text
        return re.search(r'id="new-token" value="(.+?)"', page)[1], re.findall(r"tokens/(\d+)/revoke", page)[
            -1
        ]

    def socket(self, path, **options):
        """`path` is relative to /ws/v1/."""
        return self.site.socket(path, **{"additional_headers": self.headers} | options)


class Site:
    _numbers = itertools.count(1)

    def __init__(self, folder, **settings):
        self.data_dir = folder / "data"
        self.settings = settings
        self.port = 0
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE)
        self._log = folder / "server.log"
        self._sockets = []

    def start(self):
        """After a stop or a kill, it comes back on the same port with the same data."""
        self._control, theirs = Pipe()
        arguments = ["serve", "--port", str(self.port), str(theirs.fileno())]
        with self._log.open("w") as log, theirs:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.support.served", *arguments],
                cwd=ROOT,
                env=clean_environment(self.data_dir, **self.settings),
                stdout=log,
                stderr=log,
                pass_fds=[theirs.fileno()],
            )
        eventually(lambda: "Ctrl-C" in self.output() or self.process.poll() is not None, seconds=120)
        assert self.process.poll() is None, self.output()
        self.port = int(re.search(r"listens on 127\.0\.0\.1:(\d+)", self.output())[1])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def stop(self, how=signal.SIGINT):
        """Returns the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.process.kill()
            self._control.close()
            self.close_sockets()

    def kill(self):
        self.stop(signal.SIGKILL)

    def output(self):
        """All that the server has printed since its start, mail included."""
        return self._log.read_text()

    mail = output

    def player(self, name=None, **fields):
        name = name or f"player{next(self._numbers)}"
        return Player(self, name, *self._ask("add_player", name, fields))

    def table(self, host, *guests, bots=0, **options):
        """A running game with `host` in seat A, then the guests, then the bots. Returns the host's view."""
        body = {"seats": 1 + len(guests) + bots, "bots": bots, **options}
        view = host.post("games/", body).raise_for_status().json()
        for guest in guests:
            invite = view["invite"].rstrip("/").rpartition("/")[2]
            guest.post(f"games/{view['id']}/join/", {"invite": invite}).raise_for_status()
        return host.view(view["id"])

    def arrange(self, game_id, position):
        self._ask("arrange", game_id, position)

    def fill_legal_pages(self):
        self._ask("fill_legal_pages")

    def confirmed_login(self, *, two_factor):
        """A new player who has confirmed their password, and the same one halfway through signing in."""
        player = self.player()
        sessions = self._ask("confirmed_login", player.name, two_factor)
        return [Player(self, player.name, player.token, session) for session in sessions]

    def mailed_links(self, player):
        return self._ask("mailed_links", player.name)

    def socket(self, path, **options):
        connection = connect(
            f"ws://127.0.0.1:{self.port}/ws/v1/{path}", proxy=None, max_queue=None, **options
        )
        self._sockets.append(connection.__enter__())
        return Socket(self._sockets[-1])

    def close_sockets(self):
        while self._sockets:
            self._sockets.pop().close()

    def _ask(self, name, *arguments):
        self._control.send((name, arguments))
        error, answer = self._control.recv()
        assert not error, error
        return answer


def at_once(calls):
    """The results of `calls`, each started in its own thread at the same instant."""
    barrier = Barrier(len(calls))

    def run(call):
        barrier.wait(PATIENCE)
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
