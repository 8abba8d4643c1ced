"""The site's own processes die or hang. Like every drill, each returns what it has measured."""

import asyncio
import time
from asyncio import to_thread

from tools.drills.ledger import require
from tools.drills.run import still_unanswered, until

DOWN_SECONDS = 3


def _writing(run, name):
    async def caught(moves):
        return moves if await to_thread(run.database.is_writing, name) else []

    return caught


async def _kill_listener(run, name):
    process = run.cluster.processes[name]
    async with run.stopped_when(process, still_unanswered):
        await to_thread(process.kill)
    await until(lambda: all(attempt.unanswered for attempt in run.hit.moves), "No client noticed the kill")
    return process


async def _answered_again(run):
    await until(lambda: all(attempt.answers for attempt in run.hit.moves), "A move had no answer")
    return max(attempt.answered for attempt in run.hit.moves)


async def web(run):
    """kill -9 of each web process in turn, with a move unanswered"""
    waits = []
    for name in ("web1", "web2"):
        process = await _kill_listener(run, name)
        waits.append(await _answered_again(run) - run.hit.time)
        await run.play_on()
        await to_thread(process.start)
    return f"the moves cut off were answered by the other process within {max(waits):.1f} s"


async def web_frozen(run):
    """a web process is stopped by SIGSTOP while it holds a lock, as if its machine had vanished"""
    process, idle = run.cluster.processes["web1"], await run.open_idle_game()
    async with run.stopped_when(process, _writing(run, "web1")):
        run.database.make_due(idle)
        await run.swept(idle)
        swept = time.monotonic() - run.hit.time
        require(run.database.is_writing("web1"), "The sweep came only when the lock was gone.")
        await until(lambda: not run.database.is_writing("web1"), "Its lock was still held", every=0.5)
        held = time.monotonic() - run.hit.time
    return f"the sweep came after {swept:.1f} s, and the lock was taken away after {held:.1f} s"


async def serve(run):
    """kill -9 of the one-process server, with a move unanswered"""
    process = await _kill_listener(run, "serve")
    await asyncio.sleep(DOWN_SECONDS)
    await to_thread(process.start)
    back = time.monotonic()
    late = await _answered_again(run) - back
    return f"down for {back - run.hit.time:.1f} s; the moves cut off were answered {late:.1f} s later"


async def worker(run):
    """kill -9 of the only worker, inside a transaction"""
    process = run.cluster.processes["worker"]
    async with run.stopped_when(process, _writing(run, "worker")):
        await to_thread(process.kill)
    await asyncio.sleep(DOWN_SECONDS)
    overdue = await until(lambda: run.database.overdue(1), "No game had missed the worker", every=0.2)
    await to_thread(process.start)
    back = time.monotonic()
    await until(lambda: not run.database.overdue(1), "Games were still overdue", every=0.1)
    return (
        f"down for {back - run.hit.time:.1f} s, with {len(run.moves_between(run.hit.time, back))} moves"
        f" made and {len(overdue)} games over 1 s late; none was late {time.monotonic() - back:.1f} s after"
    )


async def beat(run):
    """kill -9 of beat, with a table that only the sweep can expire"""
    process, idle = run.cluster.processes["beat"], await run.open_idle_game()
    await run.cause_fault(process.kill)
    # A sweep that is already on its way must miss the table.
    await asyncio.sleep(DOWN_SECONDS)
    run.database.make_due(idle)
    await asyncio.sleep(DOWN_SECONDS)
    require(run.database.exists(idle), "The sweep ran without beat.")
    moves = run.moves_between(run.hit.time, time.monotonic())
    require(moves, "No move was made without beat.")
    await to_thread(process.start)
    back = time.monotonic()
    await run.swept(idle)
    run.require_no_error()
    return (
        f"down for {back - run.hit.time:.1f} s, with {len(moves)} moves made;"
        f" the sweep ran {time.monotonic() - back:.1f} s after"
    )
