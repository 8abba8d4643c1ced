"""The site's own processes die or hang. Like every drill, each returns what it has measured."""

import asyncio
import time
from asyncio import to_thread

from tools.drills.ledger import require
from tools.drills.scene import still_unanswered, until

DOWN_SECONDS = 3


def _writing(scene, name):
    async def caught(moves):
        return moves if await to_thread(scene.store.is_writing, name) else []

    return caught


async def _kill_listener(scene, name):
    process = scene.cluster.processes[name]
    async with scene.stopped_when(process, still_unanswered):
        await to_thread(process.kill)
    await until(lambda: all(attempt.unanswered for attempt in scene.hit.moves), "No client noticed the kill")
    return process


async def _answered_again(scene):
    await until(lambda: all(attempt.answers for attempt in scene.hit.moves), "A move had no answer")
    return max(attempt.answered for attempt in scene.hit.moves)


async def web(scene):
    """kill -9 of each web process in turn, with a move unanswered"""
    waits = []
    for name in ("web1", "web2"):
        process = await _kill_listener(scene, name)
        waits.append(await _answered_again(scene) - scene.hit.time)
        await scene.play_on()
        await to_thread(process.start)
    return f"the moves cut off were answered by the other process within {max(waits):.1f} s"


async def web_frozen(scene):
    """a web process is stopped by SIGSTOP while it holds a lock, as if its machine had vanished"""
    process, bait = scene.cluster.processes["web1"], await scene.open_bait()
    async with scene.stopped_when(process, _writing(scene, "web1")):
        scene.store.make_due(bait)
        await scene.swept(bait)
        swept = time.monotonic() - scene.hit.time
        require(scene.store.is_writing("web1"), "The sweep came only when the lock was gone.")
        await until(lambda: not scene.store.is_writing("web1"), "Its lock was still held", every=0.5)
        held = time.monotonic() - scene.hit.time
    return f"the sweep came after {swept:.1f} s, and the lock was taken away after {held:.1f} s"


async def serve(scene):
    """kill -9 of the one-process server, with a move unanswered"""
    process = await _kill_listener(scene, "serve")
    await asyncio.sleep(DOWN_SECONDS)
    await to_thread(process.start)
    back = time.monotonic()
    late = await _answered_again(scene) - back
    return f"down for {back - scene.hit.time:.1f} s; the moves cut off were answered {late:.1f} s later"


async def worker(scene):
    """kill -9 of the only worker, inside a transaction"""
    process = scene.cluster.processes["worker"]
    async with scene.stopped_when(process, _writing(scene, "worker")):
        await to_thread(process.kill)
    await asyncio.sleep(DOWN_SECONDS)
    overdue = await until(lambda: scene.store.overdue(1), "No game had missed the worker", every=0.2)
    await to_thread(process.start)
    back = time.monotonic()
    await until(lambda: not scene.store.overdue(1), "Games were still overdue", every=0.1)
    return (
        f"down for {back - scene.hit.time:.1f} s, with {len(scene.moves_between(scene.hit.time, back))} moves"
        f" made and {len(overdue)} games over 1 s late; none was late {time.monotonic() - back:.1f} s after"
    )


async def beat(scene):
    """kill -9 of beat, with a table that only the sweep can expire"""
    process, bait = scene.cluster.processes["beat"], await scene.open_bait()
    await scene.strike(process.kill)
    # A sweep that is already on its way must miss the table.
    await asyncio.sleep(DOWN_SECONDS)
    scene.store.make_due(bait)
    await asyncio.sleep(DOWN_SECONDS)
    require(scene.store.exists(bait), "The sweep ran without beat.")
    moves = scene.moves_between(scene.hit.time, time.monotonic())
    require(moves, "No move was made without beat.")
    await to_thread(process.start)
    back = time.monotonic()
    await scene.swept(bait)
    scene.require_no_error()
    return (
        f"down for {back - scene.hit.time:.1f} s, with {len(moves)} moves made;"
        f" the sweep ran {time.monotonic() - back:.1f} s after"
    )
