"""A move to all four sockets at one table, and moves a second at many."""

import asyncio
import statistics
import time
from contextlib import ExitStack, contextmanager
from random import Random

from tests.benchmarks import machine, setups
from tests.benchmarks.figures import Figure, percentile, say
from tests.rig.players import Table, http_client

PACE = 0.0125
"""Seconds between moves at one table. Even if one account makes them all, that is within its rate limit."""
WARM_UP = 0.2
"""The part of a round that is played beforehand, and not counted."""


class Ours:
    def __init__(self, setup, players, variant):
        self.name, self.label, self.pids = f"{variant}, {setup.name}", f"{variant}-{setup.kind}", setup.pids
        self.players, self.variant, self.dice = players, variant, Random(1)

    async def open_table(self, number):
        four = self.players[4 * number % len(self.players) :][:4]
        return await Table.open(four, self.dice, variant=self.variant, clock={"guard": 0})


@contextmanager
def cpu_meter(side, used):
    """Adds the seconds of the server and of this process to `used`."""
    server, own = machine.cpu_seconds(side.pids), time.process_time()
    yield
    used["client"] += time.process_time() - own
    used["server"] += machine.cpu_seconds(side.pids) - server


def summary(times, used):
    return {
        "moves": len(times),
        "p50 ms": 1000 * percentile(times, 50),
        "p99 ms": 1000 * percentile(times, 99),
        **{f"{who} CPU ms a move": 1000 * seconds / len(times) for who, seconds in used.items()},
    }


async def one_table(side, options):
    for count in (options.moves * WARM_UP, options.moves):
        times, used = [], {"server": 0, "client": 0}
        while len(times) < count:
            table = await side.open_table(0)
            with cpu_meter(side, used):
                while not table.over and len(times) < count:
                    times.append(await table.move())
                    await asyncio.sleep(PACE - times[-1])
            await table.close()
    return summary(times, used)


async def many_tables(side, options):
    """A table whose game ends goes on with a spare one. If none is left, the round ends early."""
    opened = [await side.open_table(number) for number in range(options.tables + options.tables // 2 + 1)]
    tables, spares = opened[: options.tables], opened[options.tables :]

    async def play(place):
        nonlocal end
        while time.perf_counter() < end:
            if not tables[place].over:
                times.append(await tables[place].move())
            elif spares:
                tables[place] = spares.pop()
            else:
                end = 0

    for seconds in (options.seconds * WARM_UP, options.seconds):
        times, used = [], {"server": 0, "client": 0}
        with cpu_meter(side, used):
            began = time.perf_counter()
            end = began + seconds
            await asyncio.gather(*map(play, range(len(tables))))
            took = time.perf_counter() - began
    for table in opened:
        await table.close()
    return {"moves/s": len(times) / took, "seconds": took, **summary(times, used)}


async def in_rounds(measure, sides, options):
    """The sides take turns, so that they meet the same machine. Returns each one's medians."""
    rounds = {side: [] for side in sides}
    for _ in range(options.rounds):
        for side in sides:
            await machine.settle([pid for each in sides for pid in each.pids])
            with setups.profiled(options.profile, side.pids[0], f"{measure.__name__}-{side.label}"):
                rounds[side].append(await measure(side, options))
            say(side.name, rounds[side][-1])
    return {
        side: {key: statistics.median(each[key] for each in results) for key in results[0]}
        for side, results in rounds.items()
    }


async def compare(measure, options, tables):
    with ExitStack() as stack:
        async with http_client() as http:
            sides = []
            for kind in options.setups:
                setup = stack.enter_context(setups.running(kind))
                players = setup.players(http, 4 * tables)
                sides += [Ours(setup, players, variant) for variant in options.variants]
            return await in_rounds(measure, sides, options)


def latency(options):
    results = asyncio.run(compare(one_table, options, 1))
    return [
        Figure(f"Move to four sockets, p50: {side.name}", result["p50 ms"], "ms", details=result)
        for side, result in results.items()
    ]


def throughput(options):
    results = asyncio.run(compare(many_tables, options, options.tables))
    return [
        Figure(f"{options.tables} tables: {side.name}", result["moves/s"], "moves/s", details=result)
        for side, result in results.items()
    ]
