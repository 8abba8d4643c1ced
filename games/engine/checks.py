"""Whether a variant can be played."""

import re
from collections.abc import Iterator
from typing import get_type_hints

import msgspec

from games.engine.flaw import Flaw, bad_words, outside
from games.engine.moves import SEATS
from games.engine.presets import PRESETS
from games.engine.registry import GAMES
from games.engine.shapes import MAX_MOVE_CARDS
from games.engine.variant import Variant

MOST_COPIES = 40
MOST_IN_HAND = 30
MOST_TURNS = 10_000
LONGEST_TITLE = 40
LONGEST_TEXT = 300
_NAME = re.compile(r"[-\w]{1,50}", re.ASCII)


def flaws(variant: Variant) -> list[Flaw]:
    """All that keeps a variant from being played. A game's own checks run once the common ones pass."""
    common = [*_names(variant), *_sizes(variant), *_options(variant)]
    return common or list(GAMES[variant.game].flaws(variant))


def _names(variant: Variant) -> Iterator[Flaw]:
    if not _NAME.fullmatch(variant.name):
        yield Flaw("name", "bad_name")
    presets = [preset.name for preset in PRESETS.values() if preset.game == variant.game]
    if variant.based_on and variant.based_on not in presets:
        yield Flaw("based_on", "not_one_of", {"choices": presets})
    if variant.title:
        yield from bad_words("title", variant.title, LONGEST_TITLE)
    if variant.text:
        yield from bad_words("text", variant.text, LONGEST_TEXT)
    if variant.new_cards and variant.game != "mad":
        yield Flaw("new_cards", "other_game")
    if variant.numbers and variant.game != "mad":
        yield Flaw("numbers", "other_game")
    if variant.ranks and variant.game != "shithead":
        yield Flaw("ranks", "other_game")


def _sizes(variant: Variant) -> Iterator[Flaw]:
    yield from outside("min_seats", variant.min_seats, 2, len(SEATS))
    yield from outside("max_seats", variant.max_seats, min(max(variant.min_seats, 2), len(SEATS)), len(SEATS))
    yield from outside("hand_size", variant.hand_size, 1, MOST_IN_HAND)
    for card, copies in variant.deck.items():
        yield from outside(f"deck.{card}", copies, 1, MOST_COPIES)
    if (count := sum(variant.deck.values())) > MAX_MOVE_CARDS:
        yield Flaw("deck", "too_many_cards", {"count": count, "most": MAX_MOVE_CARDS})


def _options(variant: Variant) -> Iterator[Flaw]:
    kinds = get_type_hints(GAMES[variant.game].options_type, include_extras=True)
    for name, value in variant.options.items():
        if name not in kinds:
            yield Flaw(f"options.{name}", "not_one_of", {"choices": list(kinds)})
            continue
        try:
            msgspec.convert(value, kinds[name])
        except msgspec.ValidationError as error:
            yield Flaw(f"options.{name}", "bad_option", {"cause": str(error)})
        else:
            if name == "max_turns":
                yield from outside("options.max_turns", value, 1, MOST_TURNS)
