"""The labels and help for MAD's own options."""

from django.utils.translation import gettext_lazy as _

from games.workshop.forms.part import OptionText

HAND_SIZE_HELP = _("The cards that each player is dealt into their hand.")
OPTION_TEXTS = {
    "blitzing": OptionText(
        _("Blitzing"), _("Cards can be thrown in out of turn. Without it, defences stay.")
    ),
    "late_blitz": OptionText(
        _("Late blitzing"), _("After a card's window, blitzing stays open until the next player acts.")
    ),
    "joker_max_hand": OptionText(
        _("Largest hand for the Joker"),
        _("The Joker ends the game only from a hand of at most so many cards. Leave it empty for any hand."),
    ),
    "zieh_eine_hits": OptionText(
        _("Zieh eine hits"),
        _("Who draws a card."),
        {"next": _("the next player"), "all": _("everybody else")},
    ),
    "spoiled_are_special": OptionText(
        _("Spoiled cards stay special"),
        _("Du Arsch also takes spoiled coloured specials and a spoiled zu toll."),
    ),
    "potz_blitz_wishes": OptionText(
        _("Potz Blitz wishes a colour"), _("Otherwise the colour stays as it is.")
    ),
    "potz_blitz_same_victim": OptionText(
        _("Potz Blitz may name the same victim"),
        _("Otherwise it must name another player when it is laid on a Blitzableiter."),
    ),
    "bssss_replacements": OptionText(
        _("After Bssss the victim lays"),
        _("It matters when Bssss sends back several cards."),
        {"one": _("one green card"), "each": _("a green card for each one taken back")},
    ),
    "whys_opts_out": OptionText(_("Whys opts out"), _("Whys leaves its player out of X-Trem and Geht eine.")),
    "hmpf_on_schpock": OptionText(_("Hmpf answers Schpock"), _("Hmpf's player takes the Schpock.")),
    "hmpf_on_na_gut": OptionText(
        _("Hmpf answers Na gut"), _("Hmpf's player sees the hand of whoever picks.")
    ),
    "defended_x_mal": OptionText(
        _("Verteidiger straight on X-Mal"),
        _("The written rules can be read both ways."),
        {"zero": _("makes it times 0"), "reflect": _("turns the action against X-Mal's player")},
    ),
    "peek_seconds": OptionText(
        _("Seconds for Na gut's look"), _("How long its player sees the cards to pick from.")
    ),
    "max_repeats": OptionText(
        _("Most repeats"), _("The most skips, rounds, repeats and throws that one action can cause.")
    ),
}
