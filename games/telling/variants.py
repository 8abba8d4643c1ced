"""The presets' titles and descriptions."""

from django.utils.translation import gettext as _


def variant_texts(name: str) -> dict[str, str]:
    title, text = {
        "mad": ("MAD", _("All 182 cards and every house rule. Loud, unfair and the real thing.")),
        "mad-starter": (_("MAD for starters"), _("Blitzing and defending, without the 23 house cards.")),
        "mad-parker": (
            _("MAD from the box"),
            _("The 76 cards of 1979. No blitzing, and the first one out wins."),
        ),
        "shithead": ("Shithead", _("Beat the top card or take the pile. Your last three cards are blind.")),
    }.get(name, (name, ""))
    return {"title": title, "text": text}
