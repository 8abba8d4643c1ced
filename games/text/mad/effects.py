"""What an effect does, in a sentence made from its real amount and victims."""

from collections.abc import Callable

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

_VICTIMS = {
    "target": _("A player of your choice"),
    "next": _("The next player"),
    "others": _("Every other player"),
    "victim": _("The victim"),
    "victims": _("Each victim"),
}
"""Each is the subject of its sentence and in the singular, so that one sentence fits them all."""

_SENTENCES: dict[str, Callable[[int], str]] = {
    "draw": lambda count: ngettext("%(who)s draws a card.", "%(who)s draws %(count)d cards.", count),
    "give": lambda count: ngettext(
        "%(who)s gets one of your cards.", "%(who)s gets %(count)d of your cards.", count
    ),
    "collect": lambda count: ngettext(
        "%(who)s gets a card from everybody else.", "%(who)s gets %(count)d cards from everybody else.", count
    ),
    "skip": lambda count: ngettext("%(who)s skips a turn.", "%(who)s skips %(count)d turns.", count),
    "ban": lambda count: ngettext(
        "%(who)s may lay no specials for a round.", "%(who)s may lay no specials for %(count)d rounds.", count
    ),
    "open": lambda count: gettext("%(who)s plays with open cards from now on."),
    "purge": lambda count: ngettext(
        "%(who)s trades all specials for new cards.",
        "%(who)s trades all specials for new cards, up to %(count)d times.",
        count,
    ),
    "demand": lambda count: ngettext(
        "%(who)s must make the colour that you demand.",
        "%(who)s must make the colour that you demand, on %(count)d turns.",
        count,
    ),
    "swap": lambda count: gettext("%(who)s swaps hands with you."),
    "mix": lambda count: gettext("Two players of your choice shuffle their hands together and share them."),
    "rotate": lambda count: ngettext(
        "Every hand moves on by one seat.", "Every hand moves on by %(count)d seats.", count
    ),
    "steal": lambda count: ngettext(
        "Everybody draws one card blind from the next player.",
        "Everybody draws %(count)d cards blind from the next player.",
        count,
    ),
    "take": lambda count: ngettext(
        "Take the card beneath into your hand.", "Take the %(count)d cards beneath into your hand.", count
    ),
    "spoil": lambda count: ngettext(
        "Voids the card beneath and spoils all its copies.",
        "Voids the %(count)d cards beneath and spoils all their copies.",
        count,
    ),
    "direction": lambda count: gettext("Choose the direction of play."),
    "wish": lambda count: gettext("Wish a colour."),
    "free": lambda count: gettext("Everybody else may blitz a card of the colour that you wish, or a wild."),
    "end": lambda count: gettext("Ends the game, if you like. The most points lose."),
    "undo": lambda count: gettext("Cancels one action or lasting effect."),
    "revive": lambda count: ngettext(
        "Blitz it on a last card or a Joker: its player draws a card.",
        "Blitz it on a last card or a Joker: its player draws %(count)d cards.",
        count,
    ),
    "recall": lambda count: ngettext(
        "Blitz it to send the card beneath back. Its player must lay the colour that you wish.",
        "Blitz it to send the %(count)d cards beneath back. Their player must lay the colour that you wish.",
        count,
    ),
}
"""By the keys of the engine's `DESIGNS`."""


def effect_text(effect: str, amount: int = 1, hits: str = "target") -> str:
    """Say what an effect does, to the card's holder: "The next player draws 2 cards."

    `hits` is a card's own, or `victim` or `victims` for an effect that follows another's. An effect that
    says itself whom it concerns ignores it.
    """
    sentence = _SENTENCES[effect](amount)
    return sentence % {"who": gettext(_VICTIMS[hits]), "count": amount}
