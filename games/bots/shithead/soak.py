"""Soaking Shithead: games of random variants."""

import random

from games.bots.shithead.random_variants import shithead_variant
from games.bots.simulation.soak import Findings, Soaking


def soak(games: range, seed: int, audit: float) -> Findings:
    """Play these games. Each depends only on its number, `seed` and `audit`, so it can be replayed alone."""
    findings = Findings()
    for game in games:
        dice = random.Random(f"{seed} {game}")
        try:
            Soaking(*shithead_variant(dice), dice, findings, audit).play()
        except Exception as error:
            findings.faults.append(f"game {game} of Shithead: {error!r}")
    return findings
