"""One drill from start to end: the load, the fault, and the checks."""

import asyncio
import os
import signal
import time
from asyncio import to_thread
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

from tools.drills import checks
from tools.drills.ledger import Failed, require
from tools.drills.load import ADD_VARIANTS, Load
from tools.drills.store import Store
from tools.rig.cluster import ScaledOut
from tools.rig.players import http_client

PATIENCE = 45
LONGEST_DRILL = 600
ACCOUNTS = 40
MOVES_AROUND = 5
"""For each table, so many moves are acknowledged before a fault, and again after it."""
MOST_FAULTS_TOLD = 10


class Several(ScaledOut):
    """Its web processes put one address into links, and each process gives PostgreSQL its name."""

    def __init__(self, folder):
        super().__init__(folder, MADSITE_URL="http://127.0.0.1")

    def _prepare(self, stack):
        super()._prepare(stack)
        for name, process in self.processes.items():
            process.environment = self.environment | {"PGAPPNAME": name}


def furnish(cluster):
    """Returns the players' tokens."""
    cluster.manage("shell", "--command", ADD_VARIANTS)
    return cluster.add_players(ACCOUNTS)


async def still_unanswered(moves):
    """An answer that left just before the stop has time to arrive."""
    await asyncio.sleep(0.1)
    return [attempt for attempt in moves if not attempt.answers]


async def until(condition, cause, every=0.05):
    """The first true value of `condition`."""
    end = time.monotonic() + PATIENCE
    while not (value := condition()):
        require(time.monotonic() < end, f"{cause} after {PATIENCE} s.")
        await asyncio.sleep(every)
    return value


@contextmanager
def frozen(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGCONT)


@dataclass
class Hit:
    time: float
    games: int
    moves: list
    """Those in flight."""


class Scene:
    """What a drill works with."""

    def __init__(self, cluster, load, tables):
        self.cluster, self.load, self.tables = cluster, load, tables
        self.ledger, self.store = load.ledger, Store(cluster.environment)
        self.hit = None
        self._logged = {name: len(process.output()) for name, process in cluster.processes.items()}

    async def moves_in_flight(self, url=None):
        return await until(lambda: self.load.in_flight(url), "No move was in flight", every=0.002)

    def note_hit(self, moves):
        self.hit = Hit(time.monotonic(), len(self.load.running_games()), moves)

    async def strike(self, fault):
        """Calls `fault` while a move is in flight."""
        self.note_hit(await self.moves_in_flight())
        await to_thread(fault)

    @asynccontextmanager
    async def stopped_when(self, process, caught):
        """Holds a process with SIGSTOP, at an instant at which `caught` names some of the moves in flight."""
        end = time.monotonic() + PATIENCE
        while time.monotonic() < end:
            url = process.url if process.listens else None
            await self.moves_in_flight(url)
            await asyncio.sleep(self.load.dice.uniform(0, 0.01))
            with frozen(process.pid):
                if (moves := self.load.in_flight(url)) and (moves := await caught(moves)):
                    self.note_hit(moves)
                    yield
                    return
        raise Failed(f"`{process.arguments[0]}` was never caught at work.")

    def moves_between(self, start, end):
        """The acknowledged moves that were first sent in that time."""
        return [each for each in self.ledger.attempts if each.acknowledged and start <= each.sent <= end]

    async def play_on(self):
        """Returns the seconds until the first new move was acknowledged."""
        start, wanted = time.monotonic(), MOVES_AROUND * self.tables
        await until(lambda: len(self.moves_between(start, time.monotonic())) >= wanted, "Play stood still")
        return min(each.answered for each in self.moves_between(start, time.monotonic())) - start

    async def open_bait(self):
        """An open table. Once it is made due, only the sweep can delete it."""
        return (await self.load.account().insist("POST", "games/", {"private": True}))["id"]

    async def swept(self, bait):
        await until(lambda: not self.store.exists(bait), "The sweep hadn't come", every=0.2)

    async def sweep(self):
        """The seconds until the sweep has shown that it runs."""
        start, bait = time.monotonic(), await self.open_bait()
        self.store.make_due(bait)
        await self.swept(bait)
        return time.monotonic() - start

    def logged(self, *names):
        """What these processes, or all of the site's, have printed during this drill."""
        processes = self.cluster.processes
        return "".join(processes[name].output()[self._logged[name] :] for name in names or processes)

    def require_no_client_met_an_error(self, but=()):
        errors = {code: count for code, count in self.ledger.errors.items() if code not in but}
        require(not errors, f"The clients met errors: {errors}")

    def require_no_error(self, logged=""):
        errors = [line for line in (self.logged() + logged).splitlines() if " ERROR " in line]
        require(not errors, f"The site logged {len(errors)} errors, first: {errors[:1]}")


async def perform(drill, cluster, tokens, tables):
    """The line that says what was measured, and the ledger. Raises `Failed`."""
    try:
        async with asyncio.timeout(LONGEST_DRILL), http_client() as http, asyncio.TaskGroup() as tasks:
            scene = Scene(cluster, Load(http, cluster.urls, tokens, tasks), tables)
            return await _perform(drill, scene), scene.ledger
    except TimeoutError:
        raise Failed(f"It hadn't ended after {LONGEST_DRILL} s.") from None
    except ExceptionGroup as group:
        cause = group
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        raise cause from cause.__cause__


async def _perform(drill, scene):
    scene.load.open_tables(scene.tables)
    await until(lambda: len(scene.ledger.hashes) >= scene.tables, "Not all tables had started")
    await scene.play_on()
    measured = await drill(scene)
    hit = scene.hit
    require(hit and hit.games and hit.moves, "The fault met no running game with a move in flight.")
    await scene.play_on()
    ended = await scene.load.wind_down(PATIENCE)
    await _gather(scene)
    if found := checks.faults(scene.ledger):
        raise Failed("\n".join([f"{len(found)} faults:", *found[:MOST_FAULTS_TOLD]]))
    require(ended, "A table could not be opened or joined.")
    await scene.sweep()
    gone = [name for name, process in scene.cluster.processes.items() if not process.running]
    require(not gone, f"These processes have ended by themselves: {', '.join(gone)}.")
    return f"{measured}. {_summary(scene)}"


async def _gather(scene):
    """Completes the ledger with what the database and the API hold."""
    ledger, reader = scene.ledger, scene.load.account()
    for game_id in ledger.hashes:
        if game := scene.store.game(game_id):
            ledger.games[game_id] = game
            if game.result:
                url = f"{reader.url}/api/v1/games/{game_id}/record/"
                game.record = (await reader.http.get(url, headers=reader.headers)).content
    for receipt in ledger.receipts:
        if receipt.game in ledger.games:
            account = scene.load.account(receipt.token)
            receipt.true_view = await account.insist("GET", f"games/{receipt.game}/")
            receipt.true_events = await account.events(receipt.game)


def _summary(scene):
    ledger, hit = scene.ledger, scene.hit
    moves = [move for game in ledger.games.values() for move in game.moves]
    counts = {
        "games": len(ledger.games),
        "acknowledged moves": sum(attempt.acknowledged for attempt in ledger.attempts),
        "resent": sum(bool(attempt.unanswered) for attempt in ledger.attempts),
        "time-outs": sum(move.is_time_out for move in moves),
        "closes": sum(move.is_close for move in moves),
        "by computer": sum(move.cause == "bot" for move in moves),
    }
    for name in ("time-outs", "closes", "by computer"):
        require(counts[name], f"The load was too easy, with 0 {name}.")
    checked = ", ".join(f"{count} {name}" for name, count in counts.items())
    return f"Hit {hit.games} games with {len(hit.moves)} in flight. Checked {checked}."
