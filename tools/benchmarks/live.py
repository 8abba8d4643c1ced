"""Moves, windows and CPU time on a busy site, and the memory of `serve` under a lasting load."""

import asyncio
import statistics
import time
from collections import Counter
from contextlib import ExitStack

from tools.benchmarks import crowd, machine, release, setups
from tools.benchmarks.figures import Figure, medians, percentile, say, with_omitted
from tools.rig.players import PATIENCE

SOAK_GAMES = 25
CHURN = 5
"""Tabs a second, of two sockets each."""
SAMPLES = 90
WARM_UP = 1 / 3
"""The part of the soak that doesn't count for the slope."""
FLAT = 0.2
"""MB a minute."""
MOVE, WINDOW, CPU = "move, p99 ms", "window late, p99 ms", "server CPU %"


def with_stored_games(kind, live_games, options):
    def fill(setup):
        setup.store_games(options.games, options.accounts)
        if options.restarted:
            setup.call(setup.stored_games, "record_earlier_run")
        return crowd.log_in(setup, live_games, options)

    return setups.running(kind, fill)


async def watch(setup, people, count, seconds):
    """The figures of so many spells of so many seconds, one straight after the other."""
    with machine.no_long_pauses():
        # Moves that the collector has just held up aren't the server's doing.
        await asyncio.sleep(1)
        return [await _spell(setup, people, seconds) for _ in range(count)]


async def _spell(setup, people, seconds):
    used, began = Counter(), time.perf_counter()
    people.start_counting()
    with machine.cpu_meter(setup.pids, used):
        await asyncio.sleep(seconds)
        # At few tables, or on a server that is stuck, a short spell can pass without either.
        async with asyncio.timeout(PATIENCE):
            while not (people.moves and people.closes):
                await asyncio.sleep(0.1)
    took, moves = time.perf_counter() - began, with_omitted(people.moves, people.thinking)
    return {
        "sockets": len(people.sockets),
        "moves/s": len(people.moves) / took,
        "move, p50 ms": 1000 * percentile(moves, 50),
        MOVE: 1000 * percentile(moves, 99),
        "windows/s": len(people.closes) / took,
        WINDOW: 1000 * percentile(people.closes, 99),
        "client late, p99 ms": 1000 * percentile(people.delays, 99),
        **{f"{who} CPU %": 100 * each / took for who, each in used.items()},
        "MB of a web process": machine.megabytes(setup.pids[0]),
    }


def figures(where, rounds):
    middle = medians(rounds)
    return [
        Figure(f"{where}: move, p99", middle[MOVE], "ms", None, ("under", 100), {"rounds": rounds}),
        Figure(f"{where}: window late, p99", middle[WINDOW], "ms", None, ("at most", 150)),
    ]


async def busy_sites(kinds, options):
    """Each kind's rounds. The sites take turns, and each has its crowd only during its own round."""
    with ExitStack() as stack:
        sites = [stack.enter_context(with_stored_games(kind, options.live_tables, options)) for kind in kinds]
        rounds = {setup: [] for setup in sites}
        for _ in range(options.rounds):
            for setup in sites:
                await machine.settle([pid for each in sites for pid in each.pids])
                async with crowd.gathered(setup, options.live_tables, options) as people:
                    with machine.profiled(options.profile, setup.pids[0], f"live-{setup.kind}"):
                        rounds[setup] += await watch(setup, people, 1, options.live_seconds)
                say(setup.name, rounds[setup][-1])
    return rounds


async def live(options):
    compared = options.release and "sqlite" in options.setups
    rounds = await busy_sites([setups.RELEASE] * compared + options.setups, options)
    theirs = rounds.pop(next(iter(rounds))) if compared else None
    found = []
    for setup, ours in rounds.items():
        where = f"{options.live_tables} live tables on {setup.name}"
        cpu = Figure(f"{where}: server CPU", medians(ours)[CPU], "% of a core")
        if compared and setup.kind == "sqlite":
            cpu.name += f", against {release.COMMIT}"
            cpu.against, cpu.target = medians(theirs)[CPU], ("at most", 0.6)
            cpu.details = {"the release's rounds": theirs}
        found += [*figures(where, ours), cpu]
    return found


async def watch_memory(pid, seconds):
    """Samples a process's memory for so long. Returns pairs of minutes and MB."""
    began, samples = time.monotonic(), []
    for number in range(1, SAMPLES + 1):
        await asyncio.sleep(began + seconds * number / SAMPLES - time.monotonic())
        samples.append(((time.monotonic() - began) / 60, machine.megabytes(pid)))
        if number % 6 == 0:
            say("Soak", dict(zip(("minutes", "MB"), samples[-1], strict=True)))
    return samples


async def memory(options):
    live_games = min(SOAK_GAMES, options.live_tables)
    with with_stored_games("sqlite", live_games, options) as setup:
        pid = setup.pids[0]
        details = {"MB at the start": machine.megabytes(pid)}
        async with crowd.gathered(setup, live_games, options) as people:
            details |= {"sockets": len(people.sockets), "MB with all sockets": machine.megabytes(pid)}
            say(setup.name, details)
            if options.soak:
                people.start_counting()
                people.tasks.create_task(people.churn(CHURN))
                details["minutes and MB"] = samples = await watch_memory(pid, options.soak)
                details["moves"] = len(people.moves)
            peak = machine.megabytes(pid, "VmHWM")
    name = f"Memory of serve with {options.sockets:,} idle sockets"
    figures = [Figure(f"{name}, peak", peak, "MB", None, ("under", 250), details)]
    if options.soak:
        slope = statistics.linear_regression(*zip(*samples[int(SAMPLES * WARM_UP) :], strict=True)).slope
        soak = f"Its growth in a soak of {options.soak / 60:.3g} min"
        figures.append(Figure(soak, slope, "MB/min", None, ("at most", FLAT)))
    return figures
