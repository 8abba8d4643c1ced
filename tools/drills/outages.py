"""Redis and PostgreSQL go away, and come back."""

import asyncio
import time
from asyncio import to_thread
from collections import Counter
from functools import partial

from redis import Redis

from tools.drills.ledger import require
from tools.drills.run import frozen, until

REDIS_DOWN_SECONDS = 8
POSTGRES_DOWN_SECONDS = 3
MOST_TRIES = 3
FEWEST_MOVES_WITHOUT_REDIS = 5
LOST, BACK = "Redis can't be used", "Redis is back"
TOPIC = b"madsite:sockets:0"


async def redis(run):
    """Redis is killed, and comes back empty"""
    server = run.cluster.redis
    await run.cause_fault(server.kill)
    measured = await _play_without_redis(run)
    await to_thread(server.start)
    return f"{measured}; {await _back_to_redis(run)}"


async def redis_frozen(run):
    """Redis is stopped by SIGSTOP: it takes connections, and answers nothing"""
    run.note_hit(await run.moves_in_flight())
    with frozen(run.cluster.redis.pid):
        measured = await _play_without_redis(run)
    return f"{measured}; {await _back_to_redis(run)}"


async def _back_to_redis(run):
    """Wait until every process uses Redis again.

    Play alone doesn't show it, since the site gets by without.
    """
    start, cluster = time.monotonic(), run.cluster
    for name in cluster.processes:
        await until(partial(_is_back, run, name), f"`{name}` hadn't found Redis again")
    with Redis.from_url(cluster.redis.url) as client:
        await until(
            lambda: client.pubsub_numsub(TOPIC) == [(TOPIC, len(cluster.urls))],
            "Not every web process had subscribed again",
        )
    await run.sweep()
    return f"all processes used it again, and the worker swept, within {time.monotonic() - start:.1f} s"


def _is_back(run, name):
    logged = run.logged(name)
    return logged.rfind(LOST) <= logged.rfind(BACK)


async def _play_without_redis(run):
    start = time.monotonic()
    await asyncio.sleep(REDIS_DOWN_SECONDS)
    await run.sweep()

    def over_http():
        return [each for each in run.ledger.attempts if each.over_http and each.sent >= start]

    await until(
        lambda: sum(each.acknowledged for each in over_http()) >= FEWEST_MOVES_WITHOUT_REDIS,
        "Without Redis, hardly a move over HTTP had been made",
    )
    sent = over_http()
    await until(lambda: all(each.answers for each in sent), "Without Redis, a move over HTTP had no answer")
    failed = sum(bool(each.unanswered) for each in sent)
    require(not failed, f"Without Redis, {failed} of {len(sent)} moves over HTTP had to be sent again.")
    made = Counter(each.over_http for each in run.moves_between(start, time.monotonic()))
    for name in ("web1", "web2", "beat"):
        require(LOST in run.logged(name), f"`{name}` never missed Redis.")
    return (
        f"in {time.monotonic() - start:.1f} s without it, {made[True]} moves over HTTP (the slowest"
        f" {max(each.seconds for each in sent) * 1000:.0f} ms) and {made[False]} on sockets"
    )


async def postgres(run):
    """PostgreSQL is shut down, and started"""
    return await _restart_postgres(run, run.cluster.postgres.stop)


async def postgres_crash(run):
    """kill -9 of all of PostgreSQL's processes, and a start that must recover"""
    server = run.cluster.postgres
    logged = len(server.output())
    measured = await _restart_postgres(run, server.kill)
    require("automatic recovery" in server.output()[logged:], "PostgreSQL had nothing to recover from.")
    return measured


async def _restart_postgres(run, end):
    # The move in flight can just get through, while all other tables wait for a clock.
    for _ in range(MOST_TRIES):
        await run.cause_fault(end)
        await asyncio.sleep(POSTGRES_DOWN_SECONDS)
        held = [each for each in run.ledger.attempts if not each.answers]
        await to_thread(run.cluster.postgres.start)
        if held:
            break
    require(held, "No move met the missing database.")
    back = time.monotonic()
    await until(lambda: all(each.answers for each in held), "A move had no answer")
    late = max(each.answered for each in held) - back
    return (
        f"down for {back - run.hit.time:.1f} s; the {len(held)} moves that waited were answered within"
        f" {late:.1f} s, and the sweep came {await run.sweep():.1f} s later"
    )
