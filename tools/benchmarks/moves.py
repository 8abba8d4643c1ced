"""A move to all four sockets in one game, and moves a second in many, beside boardgame.io."""

import asyncio
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from tools.benchmarks import machine, setups
from tools.benchmarks.boardgameio import client, server
from tools.benchmarks.figures import Figure, percentile, say
from tools.rig.players import FollowedGame, http_client

PACE = 0.0125
"""Seconds between moves in one game. Even if one account makes them all, that is within its rate limit."""
WARM_UP = 0.2
"""The part of a round that is played beforehand, and not counted."""
CLOCK = {"guard": 0, "answer": 300, "turn": 300}
"""Windows close at once, and no game times out while the others are being opened."""
WITH_TARGET = "mad-sqlite"


class Ours:
    def __init__(self, setup, players, variant):
        self.name, self.label, self.pids = f"{variant} on {setup.name}", f"{variant}-{setup.kind}", setup.pids
        self.players, self.variant, self.dice = players, variant, Random(1)

    async def create_game(self, number):
        four = self.players[4 * number % len(self.players) :][:4]
        return await FollowedGame.open(four, self.dice, variant=self.variant, clock=CLOCK)


def summary(times, used):
    return {
        "moves": len(times),
        "p50 ms": 1000 * percentile(times, 50),
        "p99 ms": 1000 * percentile(times, 99),
        **{f"{who} CPU ms a move": 1000 * seconds / len(times) for who, seconds in used.items()},
    }


async def one_game(side, options):
    for count in (options.moves * WARM_UP, options.moves):
        times, used = [], Counter()
        while len(times) < count:
            game = await side.create_game(0)
            with machine.cpu_meter(side.pids, used):
                while not game.over and len(times) < count:
                    times.append(await game.move())
                    await asyncio.sleep(PACE - times[-1])
            await game.close()
    return summary(times, used)


async def many_games(side, options):
    """Plays many games at once. A spare replaces one that ends; if none is left, the round ends early."""
    opened = [await side.create_game(number) for number in range(options.tables + options.tables // 3 + 2)]
    games, spares = opened[: options.tables], opened[options.tables :]

    async def play(place):
        nonlocal end
        while (now := time.perf_counter()) < end:
            if not games[place].over:
                times.append(await games[place].move())
                if times[-1] < PACE:
                    await asyncio.sleep(now + PACE - time.perf_counter())
            elif spares:
                games[place] = spares.pop()
            else:
                end = 0

    for seconds in (options.seconds * WARM_UP, options.seconds):
        times, used = [], Counter()
        with machine.cpu_meter(side.pids, used):
            began = time.perf_counter()
            end = began + seconds
            await asyncio.gather(*map(play, range(len(games))))
            took = time.perf_counter() - began
    for game in opened:
        await game.close()
    return {"moves/s": len(times) / took, "seconds": took, **summary(times, used)}


async def in_rounds(measure, sides, options):
    """Returns each side's rounds of `measure`. They take turns, so that they meet the same machine."""
    rounds = {side: [] for side in sides}
    for _ in range(options.rounds):
        for side in sides:
            await machine.settle([pid for each in sides for pid in each.pids])
            profile = isinstance(side, Ours) and options.profile
            with machine.profiled(profile, side.pids[0], f"{measure.__name__}-{side.label}"):
                rounds[side].append(await measure(side, options))
            say(side.name, rounds[side][-1])
    return rounds


async def compare(measure, options, games):
    """Returns the peer's rounds, if it ran, and ours by side."""
    async with AsyncExitStack() as stack:
        http, peer, sides = await stack.enter_async_context(http_client()), None, []
        if options.peer:
            peer = client.Peer(http, *stack.enter_context(server.running()))
            sides.append(peer)
            await warm_up(peer, options.peer_warm_up)
        for kind in options.setups:
            setup = stack.enter_context(setups.running(kind))
            players = setup.players(http, setup.add_players(4 * games))
            # The games differ in the engine, so one set-up is enough to compare them.
            variants = options.variants if kind == options.setups[0] else options.variants[:1]
            sides += [Ours(setup, players, variant) for variant in variants]
        rounds = await in_rounds(measure, sides, options)
    return rounds.pop(peer, None), rounds


async def warm_up(peer, moves):
    """Makes so many moves. Node compiles what runs often, and is slow until it has."""
    while moves > 0:
        game = await peer.create_game(0)
        while not game.over and moves > 0:
            await game.move()
            moves -= 1
        await game.close()


def figures(name, key, unit, target, theirs, ours):
    def median(rounds):
        return rounds and statistics.median(each[key] for each in rounds)

    return [
        Figure(
            f"{name}: {side.name}",
            median(rounds),
            unit,
            against=median(theirs),
            target=target if theirs and side.label == WITH_TARGET else None,
            details={"rounds": rounds, "the peer's rounds": theirs},
        )
        for side, rounds in ours.items()
    ]


async def latency(options):
    rounds = await compare(one_game, options, 1)
    return figures("Move to four sockets, p50", "p50 ms", "ms", ("at most", 2.5), *rounds)


async def throughput(options):
    rounds = await compare(many_games, options, options.tables)
    return figures(f"Moves at {options.tables} tables", "moves/s", "/s", ("at least", 0.3), *rounds)
