"""Each effect in words: in the workshop, on a card, and in the forecast."""

from collections.abc import Callable
from typing import NamedTuple

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_noop as _

from games.text.sentences import Sentence

_VICTIMS = {
    "target": _("A player of your choice"),
    "next": _("The next player"),
    "others": _("Every other player"),
    "victim": _("The victim"),
    "victims": _("Each victim"),
}
"""Each is the subject of its sentence and in the singular, so that one sentence fits them all."""


class Words(NamedTuple):
    label: str
    """In the workshop's list of effects."""
    rule: Callable[[int], str]
    """On a card, for this amount."""
    unit: str = ""
    """What its amount counts, if it has one."""
    forecast: str | Sentence = ""
    """While it is about to happen, if it has a step of its own name."""


WORDS = {
    "draw": Words(
        label=_("Victims draw cards"),
        unit=_("Cards"),
        rule=lambda count: ngettext("%(who)s draws a card.", "%(who)s draws %(count)d cards.", count),
        forecast=Sentence(_("%(seat)s draws %(amount)s"), seat=_("You draw %(amount)s")),
    ),
    "give": Words(
        label=_("Its player gives cards to the victims"),
        unit=_("Cards"),
        rule=lambda count: ngettext(
            "%(who)s gets one of your cards.", "%(who)s gets %(count)d of your cards.", count
        ),
        forecast=Sentence(
            _("%(from)s gives %(seat)s %(cards)s"),
            seat=_("%(from)s gives you %(cards)s"),
            from_=_("You give %(seat)s %(cards)s"),
        ),
    ),
    "collect": Words(
        label=_("Everybody gives cards to the victim"),
        unit=_("Cards from each"),
        rule=lambda count: ngettext(
            "%(who)s gets a card from everybody else.",
            "%(who)s gets %(count)d cards from everybody else.",
            count,
        ),
        forecast=Sentence(
            _("%(seat)s gets %(cards)s from everybody"), seat=_("You get %(cards)s from everybody")
        ),
    ),
    "skip": Words(
        label=_("Victims miss turns"),
        unit=_("Turns"),
        rule=lambda count: ngettext("%(who)s skips a turn.", "%(who)s skips %(count)d turns.", count),
        forecast=Sentence(_("%(seat)s skips %(times)s"), seat=_("You skip %(times)s")),
    ),
    "ban": Words(
        label=_("Victims may lay no specials"),
        unit=_("Rounds"),
        rule=lambda count: ngettext(
            "%(who)s may lay no specials for a round.",
            "%(who)s may lay no specials for %(count)d rounds.",
            count,
        ),
        forecast=Sentence(
            _("%(seat)s may lay no specials for %(rounds)s"), seat=_("You may lay no specials for %(rounds)s")
        ),
    ),
    "open": Words(
        label=_("Victims play with open cards"),
        rule=lambda count: gettext("%(who)s plays with open cards from now on."),
        forecast=Sentence(_("%(seat)s must play with open cards"), seat=_("You must play with open cards")),
    ),
    "purge": Words(
        label=_("Victims trade their specials for new cards"),
        unit=_("Times"),
        rule=lambda count: ngettext(
            "%(who)s trades all specials for new cards.",
            "%(who)s trades all specials for new cards, up to %(count)d times.",
            count,
        ),
        forecast=Sentence(
            _("%(seat)s trades all specials for new cards, %(times)s"),
            seat=_("You trade all your specials for new cards, %(times)s"),
        ),
    ),
    "demand": Words(
        label=_("The victim must make the wished colour"),
        unit=_("Times"),
        rule=lambda count: ngettext(
            "%(who)s must make the colour that you demand.",
            "%(who)s must make the colour that you demand, on %(count)d turns.",
            count,
        ),
        forecast=Sentence(
            _("%(seat)s must change the colour to %(colour)s, %(times)s"),
            seat=_("You must change the colour to %(colour)s, %(times)s"),
        ),
    ),
    "swap": Words(
        label=_("Its player swaps hands with the victim"),
        rule=lambda count: gettext("%(who)s swaps hands with you."),
        forecast=Sentence(
            _("%(from)s swaps hands with %(seat)s"),
            seat=_("%(from)s swaps hands with you"),
            from_=_("You swap hands with %(seat)s"),
        ),
    ),
    "mix": Words(
        label=_("Two players shuffle their hands together"),
        rule=lambda count: gettext("Two players of your choice shuffle their hands together and share them."),
        forecast=Sentence(
            _("%(seats)s mix their hands %(times)s"), seats=_("You%(and_others)s mix your hands %(times)s")
        ),
    ),
    "rotate": Words(
        label=_("All hands move on"),
        unit=_("Seats"),
        rule=lambda count: ngettext(
            "Every hand moves on by one seat.", "Every hand moves on by %(count)d seats.", count
        ),
        forecast=_("All hands move on %(times)s"),
    ),
    "steal": Words(
        label=_("Everybody draws blind from the next player"),
        unit=_("Cards"),
        rule=lambda count: ngettext(
            "Everybody draws one card blind from the next player.",
            "Everybody draws %(count)d cards blind from the next player.",
            count,
        ),
        forecast=_("Everybody draws %(cards)s from the next player"),
    ),
    "take": Words(
        label=_("Its player takes the cards beneath"),
        unit=_("Cards"),
        rule=lambda count: ngettext(
            "Take the card beneath into your hand.", "Take the %(count)d cards beneath into your hand.", count
        ),
        forecast=Sentence(
            _("%(seat)s takes %(cards)s from the pile"), seat=_("You take %(cards)s from the pile")
        ),
    ),
    "spoil": Words(
        label=_("The cards beneath are voided and spoiled"),
        unit=_("Cards"),
        rule=lambda count: ngettext(
            "Voids the card beneath and spoils all its copies.",
            "Voids the %(count)d cards beneath and spoils all their copies.",
            count,
        ),
        forecast=_("The pile loses %(cards)s, and all copies are spoiled"),
    ),
    "direction": Words(
        label=_("Its player chooses the direction"),
        rule=lambda count: gettext("Choose the direction of play."),
        forecast=_("Play will run %(value)s"),
    ),
    "wish": Words(
        label=_("It only wishes a colour"),
        rule=lambda count: gettext("Wish a colour."),
        forecast=Sentence(
            _("For %(rounds)s it will be %(value)s after %(seat)s"),
            seat=_("For %(rounds)s it will be %(value)s after you"),
        ),
    ),
    "free": Words(
        label=_("Everybody may blitz the wished colour"),
        rule=lambda count: gettext("Everybody else may blitz a card of the colour that you wish, or a wild."),
        forecast=Sentence(
            _("For %(rounds)s %(value)s may be blitzed after %(seat)s"),
            seat=_("For %(rounds)s %(value)s may be blitzed after you"),
        ),
    ),
    "end": Words(
        label=_("The game ends, and the most points lose"),
        rule=lambda count: gettext("Ends the game, if you like. The most points lose."),
        forecast=_("The game ends, and the most points lose"),
    ),
    "undo": Words(
        label=_("An action or a lasting effect is cancelled"),
        rule=lambda count: gettext("Cancels one action or lasting effect."),
    ),
    "revive": Words(
        label=_("Whoever is about to go out draws cards"),
        unit=_("Cards"),
        rule=lambda count: ngettext(
            "Blitz it on a last card or a Joker: its player draws a card.",
            "Blitz it on a last card or a Joker: its player draws %(count)d cards.",
            count,
        ),
    ),
    "recall": Words(
        label=_("The cards beneath are sent back"),
        unit=_("Cards"),
        rule=lambda count: ngettext(
            "Blitz it to send the card beneath back. Its player must lay the colour that you wish.",
            "Blitz it to send the %(count)d cards beneath back. "
            "Their player must lay the colour that you wish.",
            count,
        ),
        forecast=Sentence(_("%(seat)s takes back %(cards)s"), seat=_("You take back %(cards)s")),
    ),
}
"""By the keys of the engine's `DESIGNS`."""


def effect_text(effect: str, amount: int = 1, hits: str = "target") -> str:
    """Say what an effect does, to the card's holder: "The next player draws 2 cards."

    `hits` is a card's own, or `victim` or `victims` for an effect that follows another's. An effect that
    says itself whom it concerns ignores it.
    """
    sentence = WORDS[effect].rule(amount)
    return sentence % {"who": gettext(_VICTIMS[hits]), "count": amount}
