"""Random points and effects for the numbers of a variant of MAD."""

import random

from msgspec.structs import replace

from games.engine import Number, Variant
from games.engine.mad.numbers import MOST_POINTS, NUMBER_CARDS, NUMBER_DESIGNS


def with_own_numbers(variant: Variant, dice: random.Random) -> Variant:
    """The variant with some of its numbers changed, and with twins of those to blitz."""
    faces = [face for face, cards in NUMBER_CARDS.items() if cards[0] in variant.deck]
    changed = dice.sample(faces, min(len(faces), dice.choice((2, 4, 10))))
    twins = {NUMBER_CARDS[face][0]: 4 for face in changed}
    return replace(variant, deck=variant.deck | twins, numbers={face: _number(dice) for face in changed})


def _number(dice: random.Random) -> Number:
    points = dice.choice((None, 0, 11, MOST_POINTS))
    if dice.random() < 0.2:
        return Number(points=points)
    effect, design = dice.choice(list(NUMBER_DESIGNS.items()))
    amount, hits = dice.choice((1, dice.randint(1, design.most))), dice.choice(design.hits or ("target",))
    return Number(points=points, effect=effect, amount=amount, hits=hits)
