"""Random variants of Shithead that pass the checks, with every option and power among them."""

import random
from typing import Any, get_args, get_type_hints

from msgspec.structs import replace

from games.engine import PRESETS, SEATS, Rank, Variant, flaws
from games.engine.moves import CardId
from games.engine.shithead.cards import POWERS, RANKS
from games.engine.shithead.checks import clashes
from games.engine.shithead.options import Options

_NUMBERS: dict[str, tuple[int | None, ...]] = {
    "max_turns": (30, 300, 300),
    "second_deck_above": (None, 2, 5),
    "table_cards": (0, 1, 2, 3, 3, 3, 5),
}


def _options(dice: random.Random) -> dict[str, Any]:
    kinds = get_type_hints(Options).items()
    return {name: dice.choice(_NUMBERS.get(name) or get_args(kind) or (True, False)) for name, kind in kinds}


def _rank(dice: random.Random, value: int, zeal: float) -> Rank:
    powers = [power for power in POWERS if power != "wild"]
    while clashes(rank := Rank(value, **{power: dice.random() < zeal for power in powers})):
        pass
    return rank


def _ranks(dice: random.Random, cards: list[CardId], *, runs: bool) -> dict[CardId, Rank]:
    """For runs the values follow each other. Otherwise some are equal, and some ranks are left as usual."""
    zeal = dice.choice((0.03, 0.1, 0.3))
    if runs:
        ranks = {card: _rank(dice, value, zeal) for value, card in enumerate(cards, 1)}
    else:
        ranks = {card: _rank(dice, dice.randint(1, 20), zeal) for card in cards if dice.random() < 0.8}
    for power in ("pickup", "mirror", "wild"):
        if dice.random() < 0.4:
            card = dice.choice(cards)
            value = ranks.get(card, RANKS[card]).value
            ranks[card] = Rank(value, always=dice.random() < 0.5, **{power: True})
    return ranks


def shithead_variant(dice: random.Random) -> tuple[Variant, int]:
    """A variant and a number of seats. Decks of few ranks make rows common, and small ones endings."""
    while True:
        cards, options = dice.sample(list(RANKS), dice.randint(2, len(RANKS))), _options(dice)
        variant = replace(
            PRESETS["shithead"],
            name="random",
            based_on="shithead",
            deck={card: dice.choice((1, 2, 4, 4, 6)) for card in cards},
            ranks=_ranks(dice, cards, runs=options["runs"]),
            hand_size=dice.choice((1, 2, 3, 3, 5)),
            options=options,
        )
        for most in range(len(SEATS), 1, -1):
            if not flaws(variant := replace(variant, max_seats=most)):
                return variant, dice.randint(2, most)
