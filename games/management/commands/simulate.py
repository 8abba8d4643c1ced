"""`manage.py simulate`: let computer players play each other."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.bots.simulation.matches import PLAYERS, simulate
from games.bots.simulation.visits import Habits, simulate_visits
from games.engine import PRESETS, SEATS, BadVariant

MOST_VISITS = 1000


class Command(BaseCommand):
    help = "Play games between computer players, and count who wins."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--variant", choices=list(PRESETS), default=next(iter(PRESETS)))
        parser.add_argument(
            "--players",
            default="bot,random,random,random",
            help="for each seat: bot (strong), easy or random",
        )
        parser.add_argument("--games", type=int, default=200)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--orders", action="store_true", help="use the usual orders, and answer ahead")
        parser.add_argument(
            "--visits", type=int, metavar="N", help="play by correspondence: each seat looks in N times a day"
        )
        parser.add_argument(
            "--plans", action="store_true", help="visitors leave the suggested plan and orders"
        )
        parser.add_argument(
            "--brief", action="store_true", help="visitors leave straight after their own turn"
        )
        parser.add_argument("--visitors", metavar="SEATS", help="such as A: the other seats are always there")
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, variant: str, games: int, seed: int, **options: Any) -> None:
        players = options["players"].split(",")
        if unknown := [player for player in players if player not in PLAYERS]:
            raise CommandError(f"--players takes {', '.join(PLAYERS)}, not {unknown[0]!r}.")
        if games < 1:
            raise CommandError("--games must be at least 1.")
        rules, habits, duration = PRESETS[variant], _habits(options, len(players)), None
        try:
            if habits:
                tally, duration = simulate_visits(rules, players, games, seed, habits)
            else:
                tally = simulate(rules, players, games, seed, orders=options["orders"])
        except BadVariant as error:
            raise CommandError(str(error)) from error
        if options["json"]:
            self.stdout.write(json.dumps(asdict(tally) | (asdict(duration) if duration else {})))
            return
        self.stdout.write(
            f"{tally.finished} of {games} games finished: {tally.turns} turns, {tally.steps} moves"
            f" and {tally.waits} waits in {tally.seconds} s."
        )
        if duration:
            self.stdout.write(
                f"Half of them took at most {duration.days} days, and nine in ten {duration.days_p90}."
                f" {duration.in_person:.1%} of the cards were laid in person."
            )
        for player, wins, losses in zip(players, tally.wins, tally.losses, strict=True):
            self.stdout.write(f"{player:>8}: won {wins}, lost {losses}")


def _habits(options: dict[str, Any], seats: int) -> Habits | None:
    if options["visits"] is None:
        if needless := [name for name in ("plans", "brief", "visitors") if options[name]]:
            raise CommandError(f"--{needless[0]} needs --visits.")
        return None
    if not 1 <= options["visits"] <= MOST_VISITS:
        raise CommandError(f"--visits takes 1 to {MOST_VISITS}.")
    letters = "".join(SEATS[:seats])
    visitors = sorted(set(options["visitors"] or letters))
    if not set(visitors) <= set(letters):
        raise CommandError(f"--visitors takes letters of {letters}.")
    return Habits(options["visits"], visitors, options["orders"], options["plans"], options["brief"])
