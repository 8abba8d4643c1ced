"""Moves and windows on a busy site, and the memory of `serve` under a lasting load."""

import asyncio
import statistics
import time
from collections import Counter

from tools.benchmarks import crowd, machine, setups
from tools.benchmarks.figures import Figure, percentile, say, with_omitted

SOAK_GAMES = 25
CHURN = 5
"""Tabs a second, of two sockets each."""
SAMPLES = 90
WARM_UP = 1 / 3
"""The part of the soak that doesn't count for the slope."""
FLAT = 0.2
"""MB a minute."""


def with_stored_games(kind, options):
    def fill(setup):
        setup.store_games(options.games, options.accounts)
        if options.restarted:
            setup.call("tools.rig.stored_games", "record_earlier_run")

    return setups.running(kind, fill)


def spread(seconds):
    return {"count": len(seconds)} | {f"p{at} ms": 1000 * percentile(seconds, at) for at in (50, 90, 99, 100)}


async def busy_site(kind, options):
    with with_stored_games(kind, options) as setup:
        async with crowd.gathered(setup, options.live_tables, options) as (people, _):
            used = Counter()
            with (
                machine.no_long_pauses(),
                machine.profiled(options.profile, setup.pids[0], f"live-{kind}"),
                machine.cpu_meter(setup.pids, used),
            ):
                # Moves that the collector has just held up aren't the server's doing.
                await asyncio.sleep(1)
                people.counting = True
                await asyncio.sleep(options.live_seconds)
            load = {
                "sockets": len(people.sockets),
                "moves/s": len(people.moves) / options.live_seconds,
                **{f"{who} CPU %": 100 * each / (options.live_seconds + 1) for who, each in used.items()},
                "MB of a web process": machine.megabytes(setup.pids[0]),
            }
    moves, closes = spread(with_omitted(people.moves, people.thinking)), spread(people.closes)
    for label, details in {"load": load, "moves": moves, "windows late": closes}.items():
        say(f"{setup.name}, {label}", details)
    where = f"{options.live_tables} live tables on {setup.name}"
    return [
        Figure(f"{where}: move, p99", moves["p99 ms"], "ms", None, ("under", 100), moves | load),
        Figure(f"{where}: window late, p99", closes["p99 ms"], "ms", None, ("at most", 150), closes),
    ]


async def live(options):
    return [figure for kind in options.setups for figure in await busy_site(kind, options)]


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
    with with_stored_games("sqlite", options) as setup:
        pid = setup.pids[0]
        details = {"MB at the start": machine.megabytes(pid)}
        async with crowd.gathered(setup, live_games, options) as (people, tasks):
            details |= {"sockets": len(people.sockets), "MB with all sockets": machine.megabytes(pid)}
            say(setup.name, details)
            if options.soak:
                people.counting = True
                tasks.create_task(people.churn(CHURN))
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
