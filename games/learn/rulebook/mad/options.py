"""Each option of MAD as the rule that it makes."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.texts import ANY_NUMBER, MAX_TURNS, OptionTexts

OPTIONS: OptionTexts = {
    "blitzing": {
        True: _("Cards may be blitzed: thrown in out of turn."),
        False: _("No card can be blitzed. Victims may still defend."),
    },
    "late_blitz": {
        True: _(
            "You can blitz until the next player plays or draws. But an attack that has already "
            "happened can't be changed."
        ),
        False: _("Once the time for answers is over, nobody can blitz."),
    },
    "joker_max_hand": {
        None: _("A Joker can end the game from a hand of any size."),
        ANY_NUMBER: _("A Joker ends the game only from a hand of at most %(value)s, the Joker included."),
    },
    "zieh_eine_hits": {
        "next": _("Zieh eine hits the next player."),
        "all": _(
            "Zieh eine hits every other player. One laid in defence passes that player's debt on, and "
            "hits all again."
        ),
    },
    "ends_at": {
        "last": _(
            "Whoever has no cards left is out, and the others play on. The last one holding cards loses."
        ),
        "first": _(
            "The first player with no cards left wins and ends the game. The others count their points."
        ),
    },
    "spoiled_are_special": {
        False: _("Du Arsch leaves spoiled coloured specials and spoiled zu toll in the hand."),
        True: _("Du Arsch also takes spoiled coloured specials and spoiled zu toll."),
    },
    "potz_blitz_wishes": {
        True: _("Potz Blitz also wishes a colour."),
        False: _("Potz Blitz wishes no colour. Where a rule speaks of its colour, the current one stays."),
    },
    "potz_blitz_same_victim": {
        True: _("On a Blitzableiter, Potz Blitz may name the same victim again."),
        False: _("On a Blitzableiter, Potz Blitz must name a different victim."),
    },
    "bssss_replacements": {
        "one": _("However many cards Bssss sends back, one green card is owed."),
        "each": _("For each card that Bssss sends back, one green card is owed."),
    },
    "whys_opts_out": {
        False: _("Whys is no defence against X-Trem Tausching and Geht eine."),
        True: _("Whys leaves its player out of X-Trem Tausching and Geht eine."),
    },
    "hmpf_on_schpock": {
        False: _("Hmpf doesn't go on Schpock."),
        True: _("Hmpf goes on Schpock, and its player takes the Schpock."),
    },
    "hmpf_on_na_gut": {
        False: _("Hmpf doesn't go on Na gut."),
        True: _("Hmpf goes on Na gut: its player sees the picker's hand, or undoes what was named."),
    },
    "defended_x_mal": {
        "zero": _("A Verteidiger straight on X-Mal makes it times 0: nothing happens."),
        "reflect": _("A Verteidiger straight on X-Mal turns the action against X-Mal's player."),
    },
    "peek_seconds": {ANY_NUMBER: _("A look through Na gut lasts %(value)s s, from when you ask for it.")},
    "max_repeats": {
        ANY_NUMBER: _("However large X-Mal makes them, skips, rounds and repeats stop at %(value)s.")
    },
    "max_turns": {ANY_NUMBER: MAX_TURNS},
}
