"""Whether a move costs more late in a long game, or with more stored games.

The same moves are made from the same position at three tables, which take turns move by move.
"""

import asyncio
import statistics
from random import Random

from tools.benchmarks import machine, setups
from tools.benchmarks.figures import Figure, Spoiled, say
from tools.benchmarks.moves import PACE
from tools.rig.players import Table, http_client

MOVES_A_GAME = 30


def stocked(kind, games, copies, options):
    def fill(setup):
        setup.stock(games, options.accounts)
        return setup.call("tools.benchmarks.long_game", "print_copies", options.long_game, copies)

    return setups.running(kind, fill)


async def play_alike(tables, dice):
    """The seconds of each move, by the name of its table."""
    times = {name: [] for name in tables}
    for _ in range(MOVES_A_GAME):
        for name in dice.sample(list(tables), len(tables)):
            times[name].append(await tables[name].move())
            await asyncio.sleep(PACE - times[name][-1])
        if len({(table.view.at, table.over, table.dice.random()) for table in tables.values()}) > 1:
            raise Spoiled("The copies of the long game have taken different courses.")
        if tables[name].over:
            break
    return times


async def on_setup(kind, options):
    # The first copies only warm the servers up.
    copies = 1 + -(-options.moves // MOVES_A_GAME)
    with (
        stocked(kind, options.games // 10, copies, options) as small,
        stocked(kind, options.games, copies, options) as big,
    ):
        lanes = {"few games": (small, "early"), "early": (big, "early"), "late": (big, "late")}
        times, dice = {name: [] for name in lanes}, Random(1)
        await machine.settle([*small.pids, *big.pids])
        async with http_client() as http:
            for copy in range(copies):
                tables = {
                    name: await Table.resume(
                        setup.filled[stage][copy], setup.players(http, setup.filled["tokens"]), Random(copy)
                    )
                    for name, (setup, stage) in lanes.items()
                }
                for name, seconds in (await play_alike(tables, dice)).items():
                    times[name] += seconds if copy else []
                    await tables[name].leave()
    medians = {name: 1000 * statistics.median(each) for name, each in times.items()}
    details = {f"{name}, mean ms": 1000 * statistics.mean(each) for name, each in times.items()}
    details |= {"moves": len(times["late"])} | {k: v for k, v in big.filled.items() if isinstance(v, int)}
    say(big.name, details)
    target, late = ("at most", 1.2), f"A move after {options.long_game:,}, against an early one: {big.name}"
    stored = f"A move with {options.games:,} games, against a tenth: {big.name}"
    return [
        Figure(late, medians["late"], "ms", medians["early"], target, details),
        Figure(stored, medians["early"], "ms", medians["few games"], target),
    ]


async def growth(options):
    return [figure for kind in options.setups for figure in await on_setup(kind, options)]
