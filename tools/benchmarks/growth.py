"""Whether a move costs more late in a long game, or with more stored games.

The same moves are made from the same position in three games, which take turns move by move.
"""

import asyncio
import statistics
from random import Random

from tools.benchmarks import machine, setups
from tools.benchmarks.figures import FailedRun, Figure, say
from tools.benchmarks.moves import PACE
from tools.rig.players import FollowedGame, http_client

MOVES_A_GAME = 30


def with_stored_games(kind, games, copies, options):
    def fill(setup):
        setup.store_games(games, options.accounts)
        return setup.call("tools.benchmarks.long_game", "print_copies", options.long_game, copies)

    return setups.running(kind, fill)


async def play_alike(games, dice):
    """Makes the same moves in each game. Returns their seconds, by the game's name."""
    times = {name: [] for name in games}
    for _ in range(MOVES_A_GAME):
        for name in dice.sample(list(games), len(games)):
            times[name].append(await games[name].move())
            await asyncio.sleep(PACE - times[name][-1])
        if len({(game.view.at, game.over, game.dice.random()) for game in games.values()}) > 1:
            raise FailedRun("The copies of the long game have taken different courses.")
        if games[name].over:
            break
    return times


async def on_setup(kind, options):
    # The first copies only warm the servers up.
    copies = 1 + -(-options.moves // MOVES_A_GAME)
    with (
        with_stored_games(kind, options.games // 10, copies, options) as small,
        with_stored_games(kind, options.games, copies, options) as big,
    ):
        copies_by_name = {"few games": (small, "early"), "early": (big, "early"), "late": (big, "late")}
        times, dice = {name: [] for name in copies_by_name}, Random(1)
        await machine.settle([*small.pids, *big.pids])
        async with http_client() as http:
            for copy in range(copies):
                games = {
                    name: await FollowedGame.resume(
                        setup.filled[stage][copy], setup.players(http, setup.filled["tokens"]), Random(copy)
                    )
                    for name, (setup, stage) in copies_by_name.items()
                }
                for name, seconds in (await play_alike(games, dice)).items():
                    times[name] += seconds if copy else []
                    await games[name].leave()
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
