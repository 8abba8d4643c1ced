"""A move's CPU time beside the earlier release, and its latency and moves a second beside boardgame.io."""

import asyncio
import statistics
import time
from collections import Counter
from contextlib import AsyncExitStack
from random import Random

from tools.benchmarks import machine, release, setups
from tools.benchmarks.boardgameio import client, server
from tools.benchmarks.figures import Figure, percentile, say
from tools.rig import lean_http
from tools.rig.pages import Habits, PageGame
from tools.rig.players import http_client

PACE = 0.0125
"""Seconds between moves in one game. Even if one account makes them all, that is within its rate limit."""
WARM_UP = 0.2
"""The part of a round that is played beforehand, and not counted."""
CLOCK = {"guard": 0, "answer": 300, "turn": 300}
"""Windows close at once, and no game times out while the others are being opened."""
BARE = {"socket": Habits(over_socket=True), "HTTP": Habits(over_socket=False)}
"""Moves with no advice and no socket for the list, by their transport."""
CPU_TARGETS = {"socket": 0.6, "HTTP": 0.5}


class Ours:
    """Pages that play so many games at once. With a transport for `bare`, they do nothing but move."""

    def __init__(self, setup, http, games, variant, bare=None):
        self.name = f"{variant} on {setup.name}" + (f", bare by {bare}" if bare else "")
        self.label = f"{variant}-{setup.kind}" + (f"-{bare}" if bare else "")
        self.pids, self.variant, self.dice = setup.pids, variant, Random(1)
        self.pages = setup.new_pages(http, 4 * games, BARE.get(bare))

    async def create_game(self, number):
        return await PageGame.open(self.pages[4 * number :][:4], self.dice, variant=self.variant, clock=CLOCK)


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
                    times.append(await game.move(PACE))
            await game.close()
    return summary(times, used)


def with_spares(tables):
    return tables + tables // 3 + 2


async def many_games(side, options):
    """Plays many games at once. A spare replaces one that ends; if none is left, the round ends early."""
    opened = [await side.create_game(number) for number in range(with_spares(options.tables))]
    games, spares = opened[: options.tables], opened[options.tables :]

    async def play(place):
        nonlocal end
        while (now := time.perf_counter()) < end:
            if not games[place].over:
                times.append(await games[place].move())
                if (rest := now + PACE - time.perf_counter()) > 0:
                    await asyncio.sleep(rest)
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


async def compare(measure, options, games, bare=None):
    """Returns the peer's rounds, if it ran, and ours by side. `bare` adds a side that only moves."""
    async with AsyncExitStack() as stack:
        http, peer, sides = await stack.enter_async_context(lean_http.Client()), None, []
        if options.peer:
            lobby = await stack.enter_async_context(http_client())
            peer = client.Peer(lobby, *stack.enter_context(server.running()))
            sides.append(peer)
            await warm_up(peer, options.peer_warm_up)
        for kind in options.setups:
            setup, first = stack.enter_context(setups.running(kind)), kind == options.setups[0]
            # The games differ in the engine, so one set-up is enough to compare them.
            variants = options.variants if first else options.variants[:1]
            sides += [Ours(setup, http, games, variant) for variant in variants]
            if bare and first:
                sides.append(Ours(setup, http, games, variants[0], bare))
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


def figures(name, key, unit, targets, theirs, ours):
    """A figure for each of our sides. `targets` are by the side's label."""

    def median(rounds):
        return rounds and statistics.median(each[key] for each in rounds)

    return [
        Figure(
            f"{name}: {side.name}",
            median(rounds),
            unit,
            against=median(theirs),
            target=targets.get(side.label) if theirs else None,
            details={"rounds": rounds, "their rounds": theirs},
        )
        for side, rounds in ours.items()
    ]


async def cpu(options):
    async with AsyncExitStack() as stack:
        http = await stack.enter_async_context(lean_http.Client())
        kinds = ["sqlite"] + [setups.RELEASE] * options.release
        sites = [stack.enter_context(setups.running(kind)) for kind in kinds]
        pairs = {bare: [Ours(setup, http, 1, "mad", bare) for setup in sites] for bare in BARE}
        rounds = await in_rounds(one_game, [side for pair in pairs.values() for side in pair], options)
    name, found = "Server CPU for a move" + f", against {release.COMMIT}" * options.release, []
    for bare, (ours, *earlier) in pairs.items():
        targets, theirs = (
            {ours.label: ("at most", CPU_TARGETS[bare])},
            rounds[earlier[0]] if earlier else None,
        )
        found += figures(name, "server CPU ms a move", "ms", targets, theirs, {ours: rounds[ours]})
    return found


async def latency(options):
    targets = {"mad-sqlite": ("at most", 1.4), "mad-postgres": ("at most", 3)}
    return figures("Move to four sockets, p50", "p50 ms", "ms", targets, *await compare(one_game, options, 1))


async def throughput(options):
    rounds = await compare(many_games, options, with_spares(options.tables), bare="socket")
    targets = {"mad-sqlite": ("at least", 0.6)}
    return figures(f"Moves at {options.tables} tables", "moves/s", "/s", targets, *rounds)
