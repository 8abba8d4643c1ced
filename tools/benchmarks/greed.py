"""A live table's moves while one other account does the worst that the limits allow.

Each round has a new site, on which quiet and loud spells take turns. Each kind of greed has its own account
and process, so that it starts with whole budgets.
"""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, nullcontext
from itertools import islice
from random import Random

from tools.benchmarks import machine, setups
from tools.benchmarks.figures import FailedRun, Figure, medians, percentile, say, with_omitted
from tools.benchmarks.greedy_account import KINDS
from tools.rig import lean_http
from tools.rig.cluster import ROOT
from tools.rig.pages import PageGame
from tools.rig.servers import spawn

CLOCK = {"guard": 0, "answer": 3600, "turn": 3600}
"""Windows close at once, and a game that has been left rests."""
THINKING = 0.015
"""Far quicker than people, so that a few seconds have enough moves for a p99."""
GAME_LENGTH = 60
"""The moves to reckon with. Games are opened before a spell, as that could take all of a loud one."""
P99, CPU = "p99 ms", "server CPU %"


@asynccontextmanager
async def greedy(setup, kind, seconds, answers):
    """Runs that greed from the start of the block, and counts its `answers` by their status."""
    job = {"kind": kind, "port": setup.processes["serve"].port, "seconds": seconds, **setup.filled[kind]}
    command = [sys.executable, "-m", "tools.benchmarks.greedy_account", json.dumps(job)]
    with spawn(command, cwd=ROOT, stdout=subprocess.PIPE) as process:
        try:
            if await asyncio.to_thread(process.stdout.readline):
                yield
                report = await asyncio.to_thread(process.stdout.read)
            if await asyncio.to_thread(process.wait):
                raise FailedRun(f"The greedy account has failed at {kind!r}.")
        finally:
            process.kill()
    answers.update(json.loads(report))


async def play(setup, games, seconds):
    """Times moves for so long, at one table at a time."""
    times, used, began = [], Counter(), time.perf_counter()
    with machine.cpu_meter(setup.pids, used):
        for game in games:
            while not game.over and time.perf_counter() < began + seconds:
                times.append((await game.move_after(THINKING))[1])
                await game.sit_out_windows()
    counted = with_omitted(times, THINKING)
    return {
        "moves": len(times),
        "p50 ms": 1000 * percentile(counted, 50),
        P99: 1000 * percentile(counted, 99),
        CPU: 100 * used["server"] / (time.perf_counter() - began),
    }


def games_needed(seconds):
    return 1 + int(seconds / THINKING / GAME_LENGTH)


async def spell(setup, pages, dice, seconds, kind=None):
    """Times the table beside that kind of greed, or beside none. It takes its players from `pages`."""
    await machine.settle(setup.pids, most_seconds=120)
    fours = [list(islice(pages, 4)) for _ in range(games_needed(seconds))]
    games, answers = [await PageGame.open(four, dice, variant="mad", clock=CLOCK) for four in fours], {}
    async with greedy(setup, kind, seconds, answers) if kind else nullcontext():
        figures = await play(setup, games, seconds)
    figures["peak MB so far"] = machine.megabytes(setup.pids[0], "VmHWM")
    say(kind or "quiet", figures | answers)
    await asyncio.gather(*(game.leave() for game in games))
    return figures


async def greed(options):
    def fill(setup):
        setup.store_games(options.games // 10, options.accounts)
        return setup.call(
            "tools.benchmarks.greedy_games", "print_accounts", options.greeds, options.long_game
        )

    quiet, loud, peaks, dice = [], defaultdict(list), [], Random(1)
    seconds, kinds = options.greed_seconds, [kind for kind in KINDS if kind in options.greeds]
    for _ in range(options.rounds):
        with setups.running("sqlite", fill) as setup:
            async with lean_http.Client() as http:
                pages = iter(setup.new_pages(http, 4 * games_needed(seconds) * (1 + 2 * len(kinds))))
                # A new process is slow at first, which would raise the quiet figure.
                await spell(setup, pages, dice, 1)
                for kind in kinds:
                    quiet.append(await spell(setup, pages, dice, seconds))
                    loud[kind].append(await spell(setup, pages, dice, seconds, kind))
            peaks.append(machine.megabytes(setup.pids[0], "VmHWM"))
    return [
        *figures(quiet, loud),
        Figure("The server's peak memory meanwhile", statistics.median(peaks), "MB"),
    ]


def figures(quiet, loud):
    """A figure for each kind of greed, and for the worst."""
    name, usual = "Move beside a greedy account, p99", medians(quiet)[P99]
    middle = {kind: medians(spells) for kind, spells in loud.items()}
    worst, busiest = (max(middle, key=lambda kind: middle[kind][key]) for key in (P99, CPU))
    return [
        *(
            Figure(f"{name}: {kind}", middle[kind][P99], "ms", usual, None, {"spells": loud[kind]})
            for kind in loud
        ),
        Figure(
            f"{name}, at worst ({worst})", middle[worst][P99], "ms", usual, ("at most", 3), {"quiet": quiet}
        ),
        Figure(f"The server's CPU meanwhile, at most ({busiest})", middle[busiest][CPU], "% of a core"),
    ]
