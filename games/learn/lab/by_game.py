"""The lab of each game."""

from games.engine import Variant
from games.formats.cases.format import Case
from games.learn.lab.lab import Lab
from games.learn.lab.mad import MadLab
from games.learn.lab.shithead import ShitheadLab

LABS: dict[str, type[Lab]] = {"mad": MadLab, "shithead": ShitheadLab}


def lab_for(case: Case, variant: Variant) -> Lab:
    return LABS[variant.game](case, variant)
