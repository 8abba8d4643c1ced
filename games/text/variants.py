"""The titles and descriptions of variants."""

from django.utils.translation import gettext

from games.engine import Variant
from games.text.by_game import BY_GAME
from games.text.words import in_active_language

_PRESETS = {name: texts for game in BY_GAME.values() for name, texts in game.presets.items()}


def variant_texts(variant: Variant) -> dict[str, str]:
    """Return its `title` and its `text`. Those of a preset are in the site's catalogues."""
    if variant.title:
        return {"title": in_active_language(variant.title), "text": in_active_language(variant.text)}
    if preset := _PRESETS.get(variant.name):
        return {"title": gettext(preset[0]), "text": gettext(preset[1])}
    return {"title": variant.name, "text": ""}


def variant_title(variant: Variant) -> str:
    return variant_texts(variant)["title"]
