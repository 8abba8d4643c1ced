"""RLCard's side of `engine.py`, which runs this file in a process of its own.

For each line of seconds on its input it plays whole games for that much CPU time, and answers with the steps
made and the seconds taken.
"""

import random
import sys
import time

from rlcard.games.uno.game import UnoGame


def play(game, dice):
    state, _ = game.init_game()
    steps = 0
    while not game.is_over():
        state, _ = game.step(dice.choice(state["legal_actions"]))
        steps += 1
    return steps


def main():
    game, dice = UnoGame(num_players=4), random.Random(1)
    game.np_random.seed(1)
    for line in sys.stdin:
        steps, began = 0, time.process_time()
        while (taken := time.process_time() - began) < float(line):
            steps += play(game, dice)
        print(steps, taken, flush=True)


if __name__ == "__main__":
    main()
