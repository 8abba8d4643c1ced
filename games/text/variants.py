"""The titles and descriptions of variants."""

from django.utils.translation import gettext
from django.utils.translation import gettext_noop as _

from games import engine
from games.text.words import spoken

_PRESETS = {
    "mad": ("MAD", _("All 182 cards and every house rule. Loud, unfair and the real thing.")),
    "mad-starter": (_("MAD for starters"), _("Blitzing and defending, without the 23 house cards.")),
    "mad-parker": (
        _("MAD from the box"),
        _("The 76 cards of 1979. No blitzing, and the first one out wins."),
    ),
    "shithead": ("Shithead", _("Beat the top card or take the pile. Your last three cards are blind.")),
    "shithead-classic": (
        _("Classic Shithead"),
        _("With French cards: a 2 resets, a 10 burns, and the last one left loses."),
    ),
}


def variant_texts(name: str | engine.Variant) -> dict[str, str]:
    """For a variant, or the name of a preset."""
    if isinstance(name, engine.Variant):
        if name.title:
            return {"title": spoken(name.title), "text": spoken(name.text)}
        name = name.name
    if name not in _PRESETS:
        return {"title": name, "text": ""}
    title, text = _PRESETS[name]
    return {"title": gettext(title), "text": gettext(text)}
