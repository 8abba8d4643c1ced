"""A real server on loopback, and players who use its API."""

import itertools
import json
import re
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import Pipe
from threading import Barrier

import httpx
from websockets.sync.client import connect

from tests.support.server_process import PASSWORD
from tools.rig.cluster import MANAGE, Process, clean_environment
from tools.rig.cluster import ROOT as ROOT

PATIENCE = 30


def eventually(check, seconds=PATIENCE):
    """Calls `check` until it gives a true value, and returns that."""
    end = time.monotonic() + seconds
    while not (value := check()):
        assert time.monotonic() < end, f"Still not so after {seconds} s."
        time.sleep(0.05)
    return value


def manage(data_dir, *arguments, **settings):
    command = [*MANAGE, *arguments]
    environment = clean_environment(data_dir, **settings)
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.messages = []

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def until(self, *kinds, check=lambda message: True, seconds=PATIENCE):
        """The next message of such a type that passes `check`. All that came are kept in `messages`."""
        end = time.monotonic() + seconds
        while True:
            message = json.loads(self.connection.recv(timeout=end - time.monotonic()))
            self.messages.append(message)
            if message["type"] in kinds and check(message):
                return message


class Player:
    """A player of a real site. Paths are relative to /api/v1/. Players take the web processes in turn."""

    password = PASSWORD

    def __init__(self, site, name, token, session):
        self.site, self.name, self.token, self.session = site, name, token, session
        self.turn = next(site.turns)
        self.cookies = [{"name": "sessionid", "value": session, "url": site.url}]
        self.headers = {"Authorization": f"Bearer {token}"}

    def request(self, method, path, headers=None, **options):
        url = f"{self.site.web(self.turn).url}/api/v1/{path}"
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
        """Sends a form of the site with the player's login."""
        headers = {"Cookie": f"sessionid={self.session}; csrftoken={'x' * 32}", "X-CSRFToken": "x" * 32}
        return self.site.http.post(f"{self.site.url}{path}", headers=headers, data=fields)

    def make_token(self, scope="play"):
        """A new token from the account page, and its number."""
        page = self.submit("/preferences/tokens/", name="test", scope=scope).text
        return re.search(r'id="new-token" value="(.+?)"', page)[1], re.findall(r"tokens/(\d+)/revoke", page)[
            -1
        ]

    def socket(self, path, **options):
        """Opens a socket. `path` is relative to /ws/v1/."""
        return self.site.socket(path, self.turn, **{"additional_headers": self.headers} | options)


class Site:
    """Runs `serve`. With DATABASE_URL and REDIS_URL in its settings: two of `web`, a worker and beat."""

    migrated = staticmethod(lambda: None)
    """Gives a database file to start from, which saves seconds."""
    _numbers = itertools.count(1)

    def __init__(self, folder, commands=(), **settings):
        self.data_dir = folder / "data"
        self.settings = settings
        self.http = httpx.Client(trust_env=False, timeout=PATIENCE)
        self.turns = itertools.count()
        commands = commands or (["web", "web", "worker", "beat"] if "REDIS_URL" in settings else ["serve"])
        environment = clean_environment(self.data_dir, **settings)
        self.processes = [
            Process(folder / f"{command.split()[0]}{number}.log", environment, *command.split())
            for number, command in enumerate(commands)
        ]
        self.process = self.processes[0]
        self._sockets = []

    @property
    def port(self):
        return self.process.port

    @property
    def url(self):
        return self.process.url

    def web(self, turn):
        webs = [process for process in self.processes if process.listens]
        return webs[turn % len(webs)]

    def prepare_data_dir(self):
        """Gives a new site on SQLite a migrated database. Returns the data folder."""
        if "DATABASE_URL" not in self.settings and not self.data_dir.exists() and self.migrated():
            self.data_dir.mkdir(mode=0o700)
            shutil.copy(self.migrated(), self.data_dir)
        return self.data_dir

    def start(self):
        """Starts the site. After a stop or a kill, it comes back on the same port with the same data."""
        self.prepare_data_dir()
        self._control, theirs = Pipe()
        with theirs:
            self.process.program = [
                sys.executable,
                "-m",
                "tests.support.server_process",
                str(theirs.fileno()),
            ]
            self.process.launch(pass_fds=[theirs.fileno()])
        for process in self.processes[1:]:
            process.launch()
        for process in self.processes:
            process.wait_until_ready()
        return self

    def stop(self, how=signal.SIGTERM):
        """Stops the site, and returns the exit status."""
        try:
            return max((process.stop(how) for process in self.processes), key=abs)
        finally:
            self._control.close()
            self.close_sockets()

    def kill(self):
        self.stop(signal.SIGKILL)

    def output(self):
        """All that the site has printed."""
        return "".join(process.output() for process in self.processes)

    def player(self, name=None, **fields):
        name = name or f"player{next(self._numbers)}"
        return Player(self, name, *self._ask("add_player", name, fields))

    def start_game(self, host, *others, bots=0, **options):
        """Starts a game with `host` in seat A, then the others, then the bots. Returns the host's view."""
        body = {"seats": 1 + len(others) + bots, "bots": bots, **options}
        view = host.post("games/", body).raise_for_status().json()
        for other in others:
            invite = view["invite"].rstrip("/").rpartition("/")[2]
            other.post(f"games/{view['id']}/join/", {"invite": invite}).raise_for_status()
        return host.view(view["id"])

    def arrange(self, game_id, position):
        self._ask("arrange", game_id, position)

    def found_with_cup(self, *players):
        return self._ask("found_with_cup", [player.name for player in players])

    def group_with_results(self, *players):
        return self._ask("group_with_results", [each.name for each in players])

    def running_season(self, *players):
        return self._ask("running_season", [each.name for each in players])

    def begin(self, game_id):
        """Lets the game count as if everybody had made a move."""
        self._ask("begin", game_id)

    def fill_legal_pages(self):
        self._ask("fill_legal_pages")

    def confirmed_login(self, *, two_factor):
        """A new player who has confirmed their password, and the same one halfway through signing in."""
        player = self.player()
        sessions = self._ask("confirmed_login", player.name, two_factor)
        return [Player(self, player.name, player.token, session) for session in sessions]

    def old_login(self, player):
        """The player in a browser that gave the password too long ago."""
        return Player(self, player.name, player.token, self._ask("old_login", player.name))

    def mailed_links(self, player):
        return self._ask("mailed_links", player.name)

    def socket(self, path, turn=0, **options):
        url = f"ws://127.0.0.1:{self.web(turn).port}/ws/v1/{path}"
        connection = connect(url, proxy=None, max_queue=None, **options)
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


def refused(data_dir, *arguments, program=MANAGE, **settings):
    """The cause that a command gives for not starting."""
    environment = clean_environment(data_dir, **settings)
    command = [*program, *arguments]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 1, done.stdout + done.stderr
    assert program != MANAGE or "Traceback" not in done.stderr, done.stderr
    return done.stderr
