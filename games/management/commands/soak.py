"""`manage.py soak`: look for faults in the engine with random games."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.bots.mad.soak import RULE_PAIRS, soak
from games.bots.shithead.random_variants import shithead_variant
from games.bots.simulation.soak import Findings, Soaking, soak_games

BATCH = 250
FAULTS_SHOWN = 20
SOAKS = {"mad": soak, "shithead": partial(soak_games, Soaking, shithead_variant)}


class Command(BaseCommand):
    help = "Play random games of random variants, and check the invariants. Exits 1 on a fault."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--game", choices=list(SOAKS), help="play only this one")
        parser.add_argument("--games", type=int, default=100_000, help="of each game")
        parser.add_argument("--first", type=int, default=0, help="the number of the first game")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--audit", type=float, default=0.05, help="the share of moves with slow checks")
        parser.add_argument("--jobs", type=int, default=1, help="processes")

    def handle(
        self, *args: Any, games: int, first: int, seed: int, audit: float, jobs: int, **options: Any
    ) -> None:
        if games < 1 or jobs < 1 or not 0 <= audit <= 1:
            raise CommandError("--games and --jobs must be at least 1, and --audit from 0 to 1.")
        numbers = range(first, first + games)
        found = {game: Findings() for game in SOAKS if options["game"] in (None, game)}
        with ProcessPoolExecutor(jobs) as pool:
            batches = [numbers[start : start + BATCH] for start in range(0, games, BATCH)]
            for game, findings in found.items():
                for batch in pool.map(partial(SOAKS[game], seed=seed, audit=audit), batches):
                    findings.add(batch)
        if "mad" in found:
            self._report_mad(found["mad"], options["verbosity"])
        if each := found.get("shithead"):
            self.stdout.write(
                f"Shithead: {each.games} games, {each.moves} moves ({each.audited} audited),"
                f" faults {len(each.faults)}."
            )
        if faults := [f"{game}, {fault}" for game, findings in found.items() for fault in findings.faults]:
            raise CommandError("\n".join(faults[:FAULTS_SHOWN]))

    def _report_mad(self, findings: Findings, verbosity: int) -> None:
        reached = findings.laid | findings.refused
        self.stdout.write(
            f"{findings.games} games, {findings.moves} moves ({findings.audited} audited),"
            f" longest chain {findings.longest_chain}, faults {len(findings.faults)}.\n"
            f"Rows reached: {len(reached)} of {len(RULE_PAIRS)},"
            f" {len(findings.laid)} of them with the card laid."
        )
        if verbosity > 1:
            self.stdout.write(f"Only refused: {' '.join(sorted(reached - findings.laid))}")
            self.stdout.write(f"Not reached: {' '.join(sorted(RULE_PAIRS - reached))}")
