"""The site stands still for a while, and must go on as if no time had passed."""

import asyncio
import time

from tools.drills.ledger import require
from tools.drills.punctual import Punctual
from tools.drills.run import still_unanswered, until

LOCK_SECONDS = (1.5, 8)
FREEZE_SECONDS = 8
LONGEST_RECOVERY = 3


async def lock(run):
    """another program holds the write lock for 1.5 s, and then for 8 s"""
    tables = await Punctual.seated(run)
    waits = []
    for seconds in LOCK_SECONDS:
        run.note_hit(await run.moves_in_flight())
        with run.database.write_lock():
            await asyncio.sleep(seconds)
            held = run.load.in_flight()
        waits.append(await _recovery(run, tables, held, seconds))
    return "the moves that waited were answered {:.1f} s and {:.1f} s after its end".format(*waits)


async def freeze(run):
    """SIGSTOP of the server, or of one of two web processes, for 8 s"""
    tables, processes = await Punctual.seated(run), run.cluster.processes
    async with run.stopped_when(processes.get("serve") or processes["web1"], still_unanswered):
        await asyncio.sleep(FREEZE_SECONDS)
        # The moves that it was stopped with may have gone to the other process by now.
        held = [*run.hit.moves, *run.load.in_flight()]
    wait = await _recovery(run, tables, held, FREEZE_SECONDS)
    return f"the moves that waited were answered {wait:.1f} s after its end"


async def _recovery(run, tables, held, seconds):
    """Return how long after the fault the last of the moves that met it was answered."""
    end = time.monotonic()
    require(held, "No move had to wait.")
    await until(lambda: all(each.answers for each in held), "A move had no answer")
    wait = max(end, *(each.answered for each in held)) - end
    require(wait < LONGEST_RECOVERY, f"A stall of {seconds} s kept a move waiting for {wait:.1f} s more.")
    await tables.require_none_timed_out()
    run.require_no_client_met_an_error()
    run.require_no_error()
    return wait
