"""Hundreds of tables at which only computer players are left, with no guard to slow them."""

import asyncio
import time
from datetime import UTC, datetime
from itertools import pairwise

from tools.drills import punctual
from tools.drills.ledger import require
from tools.drills.punctual import Punctual
from tools.rig.players import Refused

TABLES = 300
TABLE = {"variant": "mad", "seats": 10, "bots": 9, "clock": {"guard": 0, "answer": 3600, "turn": 3600}}
LONGEST_RESIGNING = 120
WATCHED_SECONDS = 20
LATEST = 1
"""Seconds, for a move's answer and for the close of a window."""


async def deserted(run):
    """300 tables of nine computer players, whose only person has resigned"""
    hosts = [run.load.account() for _ in range(TABLES)]
    games = [(await host.insist("POST", "games/", TABLE))["id"] for host in hosts]
    tables = await Punctual.seated(run)
    run.note_hit(await run.moves_in_flight())
    for host, game_id in zip(hosts, games, strict=True):
        await _resign(host, game_id)
        require(time.monotonic() - run.hit.time < LONGEST_RESIGNING, "The site no longer keeps up.")
    start, since, before = time.monotonic(), datetime.now(UTC), _moves_in(run, games)
    await asyncio.sleep(WATCHED_SECONDS)
    made = _moves_in(run, games) - before
    await tables.require_none_timed_out()
    slowest = max(each.seconds for each in tables.moves_since(start))
    require(slowest < LATEST, f"A move of a person took {slowest:.1f} s.")
    latest = max(_lateness(tables, since), default=None)
    require(latest is not None, "No window was closed at the punctual tables.")
    require(latest < LATEST, f"A window of people closed {latest:.1f} s late.")
    require(made, "The computer players didn't play on.")
    run.require_no_client_met_an_error()
    run.require_no_error()
    return (
        f"they made {made / WATCHED_SECONDS:.0f} moves a second; people's slowest move took"
        f" {slowest * 1000:.0f} ms, and their latest window closed {latest * 1000:.0f} ms late"
    )


async def _resign(host, game_id):
    """Resign, unless the host is out already: about one game in a thousand ends before their first move."""
    try:
        await host.insist("POST", f"games/{game_id}/resign/")
    except Refused as refused:
        if refused.code not in ("game_over", "not_playing"):
            raise


def _moves_in(run, games):
    counting = "SELECT sum(seq) FROM games_game WHERE id BETWEEN %s AND %s AND size = %s"
    return run.database.ask(counting, games[0], games[-1], TABLE["seats"])[0][0]


def _lateness(tables, since):
    """Yield how late each window closed. One is due at most a guard after the move before its close."""
    for game in tables.games():
        for before, move in pairwise(game.moves):
            if move.is_close and move.time > since:
                yield (move.time - before.time).total_seconds() - punctual.CLOCK["guard"]
