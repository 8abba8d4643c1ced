"""How often games of random custom variants run into `max_turns`: `python -m tools.benchmarks.loops`."""

import argparse
import random

from games.bots.simulation.matches import PLAYERS, play_game
from tests.support.random_variants import shithead_variant, variant_with_new_cards

MAKERS = {"mad": variant_with_new_cards, "shithead": shithead_variant}


def unfinished(game, player, count):
    """The seeds below `count` whose variant, played once, runs into `max_turns`."""
    for number in range(count):
        variant, seats = MAKERS[game](random.Random(number))
        outcome = play_game(variant.with_options(max_turns=2000), [player] * seats, 1, number)
        if outcome.ending == "max_turns":
            yield number


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(MAKERS))
    parser.add_argument("player", choices=PLAYERS)
    parser.add_argument("count", type=int)
    arguments = parser.parse_args()
    numbers = list(unfinished(arguments.game, arguments.player, arguments.count))
    print(f"{len(numbers)} of {arguments.count} ran into max_turns: {numbers}")
