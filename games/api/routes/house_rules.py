"""The options of both games, as a new table takes them."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, UnsetType, defstruct

from games.api.inputs import ShapedField
from games.engine import GAMES
from games.engine.shapes import either


def _partial(game: str) -> type:
    """With no defaults, since a key that is left out stays as the variant has it."""
    options = msgspec.structs.fields(GAMES[game].options_type)
    keys = [(each.name, each.type | UnsetType, UNSET) for each in options]
    return defstruct(f"{game.capitalize()}Options", keys, forbid_unknown_fields=True)


class HouseRulesField(ShapedField):
    shape = Annotated[Any, either("HouseRules", "Options of the variant's game.", *map(_partial, GAMES))]
