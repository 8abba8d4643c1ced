"""How fast a backlog is worked off, and what a live table feels of it: `python -m tools.benchmarks.backlog`.

The backlogs are games by correspondence whose deadlines have passed (`due`), such games after an outage
(`owed`), and one account's 500 live games against strong computer players with the shortest clocks (`bots`).
"""

import argparse
import asyncio
import statistics
import tempfile
import time
from datetime import UTC, datetime, timedelta
from random import Random

from tools.drills.database import Database
from tools.rig.cluster import OneProcess, ScaledOut
from tools.rig.players import FollowedGame, Player, http_client

WORK_DONE = {
    "none": ("", "SELECT 0"),
    "due": ("games woken", "SELECT count(*) FROM games_game WHERE pace <> 'live' AND wake_at > '2001-01-01'"),
    "owed": ("games repaid", "SELECT count(*) FROM games_game WHERE pace <> 'live' AND outage > 0"),
    "bots": ("moves", "SELECT sum(seq) FROM games_game WHERE size = 10"),
}
WORKERS = {"serve": 0, "one-worker": 1, "two-workers": 2}
GAMES_OF_AN_ACCOUNT = 500
WARM_UP_SECONDS = 2
THINKING_SECONDS = 0.03


def fill(backlog, games):
    """Store the backlog. It runs with Django, before the site starts."""
    from accounts.models import User
    from games.models import Game, Move, Seat
    from games.services.lobby import seating
    from games.services.timing.timers import Timers
    from tools.rig import stored_games

    ada, ben = (User.objects.create(username=name) for name in ("ada", "ben"))
    if backlog == "bots":
        clock, games = {"guard": 0, "answer": 0.1, "turn": 0.1}, GAMES_OF_AN_ACCOUNT
        game = seating.create_game(ada, variant="mad", seats=10, bots=9, bot_level="strong", clock=clock)
    else:
        game = stored_games.start_game([ada, ben], variant="mad", pace="correspondence")
    if backlog == "due":
        past = datetime(2000, 1, 1, tzinfo=UTC)
        deadlines = dict.fromkeys(Timers.load(game.timers).deadlines, past.isoformat())
        Game.objects.update(wake_at=past, timers=game.timers | {"deadlines": deadlines})
    stored_games.copy_rows(Game.objects.all(), games - 1, id="id + n", invite_code="'copy' || n")
    for rows in (Seat.objects.all(), Move.objects.all()):
        stored_games.copy_rows(rows, games - 1, game_id="game_id + n")
    if backlog == "owed":
        stored_games.record_earlier_run()


def site(folder, workers, backlog, games):
    class Filled(ScaledOut if workers else OneProcess):
        def _prepare(self, stack):
            super()._prepare(stack)
            self.manage("migrate")
            # It makes them, which a site that seems to have run before refuses to do.
            self.manage("show_keys")
            self.tokens = self.add_players(4)
            command = f"from tools.benchmarks.backlog import fill; fill({backlog!r}, {games})"
            self.manage("shell", "--command", command)

    return Filled(folder, webs=1, workers=workers) if workers else Filled(folder)


async def play(players, seconds):
    """Play at a live table. Returns the seconds that its moves took, and by which its windows were late."""
    moves, windows, dice = [], [], Random(1)
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        game = await FollowedGame.open(players, dice, variant="mad", clock={"guard": 0.1})
        while time.monotonic() < end and not game.over:
            if game.view.waiting_for:
                await asyncio.sleep(THINKING_SECONDS)
                moves.append(await game.move())
            else:
                due = game.view.guard_until
                await game.reach(game.view.seq + 1)
                windows.append((datetime.now(UTC) - due) / timedelta(seconds=1))
        await game.close()
    return moves, windows


async def measure(cluster, backlog, seconds):
    unit, counting = WORK_DONE[backlog]
    database = Database(cluster.environment)
    async with http_client() as http:
        players = [Player(http, cluster.urls[0], token) for token in cluster.tokens]
        await play(players, WARM_UP_SECONDS)
        start, [(before,)] = time.monotonic(), database.ask(counting)
        moves, windows = await play(players, seconds)
        rate = (database.ask(counting)[0][0] - before) / (time.monotonic() - start)
    work = f"{rate:.0f} {unit} a second; " if unit else ""
    return f"{work}live moves take {_spread(moves)}, and windows are late by {_spread(windows)}"


def _spread(times):
    if not times:
        return "longer than the run"
    return f"{statistics.median(times) * 1000:.0f} ms (worst of {len(times)}: {max(times) * 1000:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sites", nargs="+", choices=WORKERS, default=list(WORKERS))
    parser.add_argument("--backlogs", nargs="+", choices=WORK_DONE, default=list(WORK_DONE))
    parser.add_argument("--games", type=int, default=20_000, help="more than can be done in the time")
    parser.add_argument("--seconds", type=float, default=15)
    options = parser.parse_args()
    for name in options.sites:
        for backlog in options.backlogs:
            with (
                tempfile.TemporaryDirectory(prefix="madsite-bench-") as folder,
                site(folder, WORKERS[name], backlog, options.games) as cluster,
            ):
                figures = asyncio.run(measure(cluster, backlog, options.seconds))
            print(f"{name}, {backlog}: {figures}", flush=True)


if __name__ == "__main__":
    main()
