"""The lab of each game."""

from games.engine import Variant
from games.formats.cases.format import Case
from games.learn.lab.experiment import Experiment
from games.learn.lab.mad import MadExperiment
from games.learn.lab.shithead import ShitheadExperiment

EXPERIMENTS: dict[str, type[Experiment]] = {"mad": MadExperiment, "shithead": ShitheadExperiment}


def run(case: Case, variant: Variant) -> Experiment:
    return EXPERIMENTS[variant.game](case, variant)
