"""A variant's options with the defaults spelt out, and the presets that it is compared with."""

import msgspec

from games.engine.moves import Json
from games.engine.presets import PRESETS
from games.engine.registry import GAMES
from games.engine.variant import Variant


def default_options(game: str) -> Json:
    return msgspec.structs.asdict(GAMES[game].options_type())


def options_of(variant: Variant) -> Json:
    """Return every option, with the defaults spelt out. Raises `BadVariant`."""
    return msgspec.structs.asdict(variant.read_options(GAMES[variant.game].options_type))


def preset_of(variant: Variant) -> Variant:
    """Return the preset that it was made from, or that it is."""
    return PRESETS.get(variant.based_on or variant.name) or first_preset(variant.game)


def first_preset(game: str) -> Variant:
    return next(preset for preset in PRESETS.values() if preset.game == game)
