"""The rulebook of each game."""

from functools import lru_cache

import msgspec

from games.engine import Variant
from games.learn.rulebook.contents import Contents
from games.learn.rulebook.mad.contents import MadContents
from games.learn.rulebook.shithead.contents import ShitheadContents

CONTENTS: dict[str, type[Contents]] = {"mad": MadContents, "shithead": ShitheadContents}


def contents_of(variant: Variant) -> Contents:
    """Return the variant's contents, which are kept between requests."""
    return _cached(msgspec.json.encode(variant))


@lru_cache(maxsize=16)
def _cached(definition: bytes) -> Contents:
    variant = msgspec.json.decode(definition, type=Variant)
    return CONTENTS[variant.game](variant)
