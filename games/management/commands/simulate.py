"""`manage.py simulate`: let computer players play each other."""

import json
from dataclasses import asdict
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.bots.simulation.matches import PLAYERS, simulate
from games.engine import PRESETS, BadVariant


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
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, variant: str, games: int, seed: int, **options: Any) -> None:
        players = options["players"].split(",")
        if unknown := [player for player in players if player not in PLAYERS]:
            raise CommandError(f"--players takes {', '.join(PLAYERS)}, not {unknown[0]!r}.")
        if games < 1:
            raise CommandError("--games must be at least 1.")
        try:
            tally = simulate(PRESETS[variant], players, games, seed, orders=options["orders"])
        except BadVariant as error:
            raise CommandError(str(error)) from error
        if options["json"]:
            self.stdout.write(json.dumps(asdict(tally)))
            return
        self.stdout.write(
            f"{tally.finished} of {games} games finished: {tally.turns} turns, {tally.steps} moves"
            f" and {tally.waits} waits in {tally.seconds} s."
        )
        for player, wins, losses in zip(players, tally.wins, tally.losses, strict=True):
            self.stdout.write(f"{player:>8}: won {wins}, lost {losses}")
