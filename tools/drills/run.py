"""One drill from start to end: the load, the fault, and the checks."""

import asyncio
import os
import signal
import time
from asyncio import to_thread
from contextlib import asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass

from tools.drills import checks
from tools.drills.database import Database
from tools.drills.ledger import Failed, require
from tools.drills.load import ADD_VARIANTS, Load
from tools.rig.cluster import ScaledOut
from tools.rig.players import http_client

PATIENCE = 45
LONGEST_DRILL = 600
ACCOUNTS = 40
MOVES_AROUND = 5
"""For each table, so many moves are acknowledged before a fault, and again after it."""
MOST_FAULTS_TOLD = 10


class SeveralProcesses(ScaledOut):
    """A scaled-out site whose web processes put one address into links. Each gives PostgreSQL its name."""

    def __init__(self, folder):
        super().__init__(folder, MADSITE_URL="http://127.0.0.1")

    def _prepare(self, stack):
        super()._prepare(stack)
        for name, process in self.processes.items():
            process.environment = self.environment | {"PGAPPNAME": name}


def add_variants_and_players(cluster):
    """Add the drills' variants and accounts, and return the accounts' tokens."""
    cluster.manage("shell", "--command", ADD_VARIANTS)
    return cluster.add_players(ACCOUNTS)


async def still_unanswered(moves):
    """Return the moves that have no answer, once one that left just before a stop has had time to arrive."""
    await asyncio.sleep(0.1)
    return [attempt for attempt in moves if not attempt.answers]


async def until(condition, cause, every=0.05):
    """Wait for the first true value of `condition`, and return it. Fail with `cause`."""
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
    """When a fault struck, and how many games were running."""

    time: float
    games: int
    moves: list
    """Those in flight."""


class Run:
    """What a drill works with: the site, its load, its database and the ledger."""

    def __init__(self, cluster, load, tables):
        self.cluster, self.load, self.tables = cluster, load, tables
        self.ledger, self.database = load.ledger, Database(cluster.environment)
        self.hit = None
        self._logged = {name: len(process.output()) for name, process in cluster.processes.items()}

    async def moves_in_flight(self, url=None):
        return await until(lambda: self.load.in_flight(url), "No move was in flight", every=0.002)

    def note_hit(self, moves):
        self.hit = Hit(time.monotonic(), len(self.load.running_games()), moves)

    async def cause_fault(self, fault):
        """Call `fault` while a move is in flight."""
        self.note_hit(await self.moves_in_flight())
        await to_thread(fault)

    @asynccontextmanager
    async def stopped_when(self, process, caught):
        """Hold a process with SIGSTOP, at an instant at which `caught` names some of the moves in flight."""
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
        """Return the acknowledged moves that were first sent in that time."""
        return [each for each in self.ledger.attempts if each.acknowledged and start <= each.sent <= end]

    async def play_on(self):
        """Wait for some more moves. Return the seconds until the first was acknowledged."""
        start, wanted = time.monotonic(), MOVES_AROUND * self.tables
        await until(lambda: len(self.moves_between(start, time.monotonic())) >= wanted, "Play stood still")
        return min(each.answered for each in self.moves_between(start, time.monotonic())) - start

    async def open_idle_game(self):
        """Open a game that nobody joins, and return its id. Once it is due, only the sweep can delete it."""
        return (await self.load.account().insist("POST", "games/", {"private": True}))["id"]

    async def swept(self, idle):
        await until(lambda: not self.database.exists(idle), "The sweep hadn't come", every=0.2)

    async def sweep(self):
        """Wait until the sweep has shown that it runs, and return the seconds."""
        start, idle = time.monotonic(), await self.open_idle_game()
        self.database.make_due(idle)
        await self.swept(idle)
        return time.monotonic() - start

    def logged(self, *names):
        """Return what these processes, or all of the site's, have printed during this drill."""
        processes = self.cluster.processes
        return "".join(processes[name].output()[self._logged[name] :] for name in names or processes)

    def require_no_client_met_an_error(self, but=()):
        errors = {code: count for code, count in self.ledger.errors.items() if code not in but}
        require(not errors, f"The clients met errors: {errors}")

    def require_no_error(self, logged=""):
        errors = [line for line in (self.logged() + logged).splitlines() if " ERROR " in line]
        require(not errors, f"The site logged {len(errors)} errors, first: {errors[:1]}")


async def run_drill(drill, cluster, tokens, tables):
    """Run a drill and its checks.

    Return the line that says what was measured, and the ledger. Raises `Failed`.
    """
    try:
        async with asyncio.timeout(LONGEST_DRILL), http_client() as http, asyncio.TaskGroup() as tasks:
            run = Run(cluster, Load(http, cluster.urls, tokens, tasks), tables)
            return await _run_drill(drill, run), run.ledger
    except TimeoutError:
        raise Failed(f"It hadn't ended after {LONGEST_DRILL} s.") from None
    except ExceptionGroup as group:
        cause = group
        while isinstance(cause, ExceptionGroup):
            cause = cause.exceptions[0]
        raise cause from cause.__cause__


async def _run_drill(drill, run):
    run.load.open_tables(run.tables)
    await until(lambda: len(run.ledger.hashes) >= run.tables, "Not all tables had started")
    await run.play_on()
    measured = await drill(run)
    hit = run.hit
    require(hit and hit.games and hit.moves, "The fault met no running game with a move in flight.")
    await run.play_on()
    ended = await run.load.wind_down(PATIENCE)
    await _gather(run)
    if found := checks.faults(run.ledger):
        raise Failed("\n".join([f"{len(found)} faults:", *found[:MOST_FAULTS_TOLD]]))
    require(ended, "A table could not be opened or joined.")
    await run.sweep()
    gone = [name for name, process in run.cluster.processes.items() if not process.running]
    require(not gone, f"These processes have ended by themselves: {', '.join(gone)}.")
    return f"{measured}. {_summary(run)}"


async def _gather(run):
    """Complete the ledger with what the database and the API hold."""
    ledger, reader = run.ledger, run.load.account()
    for game_id in ledger.hashes:
        if game := run.database.game(game_id):
            ledger.games[game_id] = game
            if game.result:
                url = f"{reader.url}/api/v1/games/{game_id}/record/"
                game.record = (await reader.http.get(url, headers=reader.headers)).content
    for receipt in ledger.receipts:
        if receipt.game in ledger.games:
            account = run.load.account(receipt.token)
            receipt.true_view = await account.insist("GET", f"games/{receipt.game}/")
            receipt.true_events = await account.events(receipt.game)


def _summary(run):
    ledger, hit = run.ledger, run.hit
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
