"""Every task is delivered twice, through the broker, to two workers."""

import asyncio
import json
import re
import sys
import time
import uuid
from asyncio import to_thread
from collections import Counter
from contextlib import ExitStack

from redis.asyncio import Redis

from tools.drills.run import until
from tools.rig.cluster import Process

PRINTING_WORKER = (sys.executable, "-m", "tools.drills.printing_worker")
FEWEST = Counter({"games.wake": 40, "games.sweep": 5})
"""So many tasks must have run on both workers."""


async def twice(run):
    """each message in the broker is copied, and two workers take the two"""
    cluster = run.cluster
    usual = cluster.processes["worker"]
    workers = [
        Process(
            cluster.folder / f"printing_worker{number}.log",
            cluster.environment,
            "worker",
            program=PRINTING_WORKER,
        )
        for number in (1, 2)
    ]
    with ExitStack() as stack:
        for worker in workers:
            stack.callback(worker.launch().kill)
        for worker in workers:
            await to_thread(worker.wait_until_ready)
        await to_thread(usual.stop)
        copied, enough = set(), asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            run.note_hit(await run.moves_in_flight())
            tasks.create_task(_copy_messages(cluster.redis.url, copied, enough))
            try:
                await until(lambda: _run_by_both(workers) >= FEWEST, "Too few tasks ran twice", every=0.5)
            finally:
                enough.set()
        seconds, both = time.monotonic() - run.hit.time, _run_by_both(workers)
        await to_thread(usual.start)
        run.require_no_error("".join(worker.output() for worker in workers))
    return (
        f"{len(copied)} tasks copied in {seconds:.1f} s; {both['games.wake']} wakes and"
        f" {both['games.sweep']} sweeps ran on both workers"
    )


async def _copy_messages(url, copied, enough):
    """Push a copy of each task's message until `enough` is set.

    Cancelling wouldn't do: redis-py sends with `wait_for`, which in Python 3.11 can swallow that.
    """
    async with Redis.from_url(url) as broker, broker.monitor() as monitor:
        async for seen in monitor.listen():
            if enough.is_set():
                return
            if not seen["command"].startswith("LPUSH "):
                continue
            _command, queue, text = seen["command"].split(" ", 2)
            message = json.loads(text)
            if message["headers"]["id"] not in copied:
                copied.add(message["headers"]["id"])
                message["properties"]["delivery_tag"] = str(uuid.uuid4())
                await broker.lpush(queue, json.dumps(message))


def _run_by_both(workers):
    first, second = (set(re.findall(r"^ran (\S+) (\S+)$", worker.output(), re.M)) for worker in workers)
    return Counter(name for name, _id in first & second)
