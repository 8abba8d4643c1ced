"""A variant's options with the defaults spelt out, and the presets that it is compared with."""

from functools import cache

import msgspec
from msgspec import inspect

from games.engine.checks import MOST_TURNS
from games.engine.moves import Json
from games.engine.presets import PRESETS
from games.engine.registry import GAMES
from games.engine.variant import Variant

SHORTEST_TIME = 0.1


@cache
def option_types(game: str) -> dict[str, inspect.Type]:
    shape = inspect.type_info(GAMES[game].options_type)
    assert isinstance(shape, inspect.StructType)
    return {option.name: option.type for option in shape.fields}


def bounds(kind: inspect.IntType | inspect.FloatType) -> tuple[float, float]:
    """Return the least and the most that anybody may set a number to."""
    least = SHORTEST_TIME if isinstance(kind, inspect.FloatType) else 0
    return least if kind.ge is None else kind.ge, kind.le or MOST_TURNS


def default_options(game: str) -> Json:
    return msgspec.structs.asdict(GAMES[game].options_type())


def options_of(variant: Variant) -> Json:
    """Return every option, with the defaults spelt out. Raises `BadVariant`."""
    return msgspec.structs.asdict(variant.read_options(GAMES[variant.game].options_type))


def changed_options(variant: Variant, base: Variant) -> Json:
    """Return the options that are not as in `base`. A second deck that never joins is no change."""
    own, usual = options_of(variant.as_chosen()), options_of(base)
    above = usual.get("second_deck_above")
    if above and not own["second_deck_above"] and (own["second_deck"] or variant.max_seats <= above):
        del own["second_deck_above"]
    return {name: value for name, value in own.items() if value != usual[name]}


def seats_as_usual(variant: Variant, base: Variant) -> bool:
    """Whether it seats as many as `base`, or with its one deck as many as one deck of `base` does."""
    most = [base.max_seats]
    if not (variant.options.get("second_deck_above") or variant.options.get("second_deck")):
        most.append(base.options.get("second_deck_above", 0))
    return variant.min_seats == base.min_seats and variant.max_seats in most


def preset_of(variant: Variant) -> Variant:
    """Return the preset that it was made from, or that it is."""
    return PRESETS.get(variant.based_on or variant.name) or first_preset(variant.game)


def first_preset(game: str) -> Variant:
    return next(preset for preset in PRESETS.values() if preset.game == game)
