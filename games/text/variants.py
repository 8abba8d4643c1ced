"""The titles and descriptions of variants."""

from django.utils.translation import gettext

from games import engine
from games.text.by_game import BY_GAME
from games.text.words import in_active_language

_PRESETS = {name: texts for game in BY_GAME.values() for name, texts in game.presets.items()}


def variant_texts(name: str | engine.Variant) -> dict[str, str]:
    """Return the `title` and the `text` of a variant, or of the preset with this name."""
    if isinstance(name, engine.Variant):
        if name.title:
            return {"title": in_active_language(name.title), "text": in_active_language(name.text)}
        name = name.name
    if name not in _PRESETS:
        return {"title": name, "text": ""}
    title, text = _PRESETS[name]
    return {"title": gettext(title), "text": gettext(text)}
