"""MAD's options in words, one row for each."""

from django.utils.translation import gettext_noop as _

from games.text.options.row import ANY_NUMBER, MAX_TURNS, OptionWords, ends_at

OPTIONS = {
    "blitzing": OptionWords(
        label=_("Blitzing"),
        help=_("Cards can be thrown in out of turn. Without it, defences stay."),
        rules={
            True: _("Cards may be blitzed: thrown in out of turn."),
            False: _("No card can be blitzed. Victims may still defend."),
        },
    ),
    "late_blitz": OptionWords(
        label=_("Late blitzing"),
        help=_("After a card's window, blitzing stays open until the next player acts."),
        rules={
            True: _(
                "You can blitz until the next player plays or draws. But an attack that has already "
                "happened can't be changed."
            ),
            False: _("Once the time for answers is over, nobody can blitz."),
        },
    ),
    "draw_until_fits": OptionWords(
        label=_("Draw until a card fits"),
        help=_("Whoever draws on turn goes on drawing until a card fits."),
        rules={
            False: _("On your turn you draw one card."),
            True: _("Whoever draws on turn goes on until a card fits, and then plays or keeps that one."),
        },
        popular=True,
    ),
    "call_last_card": OptionWords(
        label=_("Call “MAD!”"),
        help=_("Whoever is down to one card must call it, or can be caught and draws."),
        rules={
            False: _("Nobody has to announce their last card."),
            True: _("Call “MAD!” with the card that leaves you one, or anybody can catch you."),
        },
        popular=True,
    ),
    "catch_penalty": OptionWords(
        label=_("Cards for being caught"),
        help=_("It matters where “MAD!” must be called."),
        rules={ANY_NUMBER: _("Whoever is caught without having called “MAD!” draws %(value)s.")},
    ),
    "joker_max_hand": OptionWords(
        label=_("Largest hand for the Joker"),
        help=_(
            "The Joker ends the game only from a hand of at most so many cards. Leave it empty for any hand."
        ),
        rules={
            None: _("A Joker can end the game from a hand of any size."),
            ANY_NUMBER: _("A Joker ends the game only from a hand of at most %(value)s, the Joker included."),
        },
        about="joker",
        popular=True,
    ),
    "zieh_eine_hits": OptionWords(
        label=_("Zieh eine hits"),
        help=_("Who draws a card."),
        choices={"next": _("the next player"), "all": _("everybody else")},
        rules={
            "next": _("Zieh eine hits the next player."),
            "all": _(
                "Zieh eine hits every other player. One laid in defence passes that player's debt on, and "
                "hits all again."
            ),
        },
        about="zieh-eine",
    ),
    "ends_at": ends_at(
        last=_("Whoever has no cards left is out, and the others play on. The last one holding cards loses."),
        first=_("The first player with no cards left wins and ends the game. The others count their points."),
    ),
    "target_score": OptionWords(
        label=_("Match to a score of"),
        help=_(
            "Play deal after deal until somebody has so many points against them. 100 takes five to ten "
            "deals. Leave it empty for a single deal."
        ),
        rules={
            None: _("A game is a single deal."),
            ANY_NUMBER: _(
                "A match: points count against you, deal after deal, until somebody has %(value)s. "
                "The highest score loses, and the lowest wins."
            ),
        },
        popular=True,
    ),
    "spoiled_are_special": OptionWords(
        label=_("Spoiled cards stay special"),
        help=_("Du Arsch also takes spoiled coloured specials and a spoiled zu toll."),
        rules={
            False: _("Du Arsch leaves spoiled coloured specials and spoiled zu toll in the hand."),
            True: _("Du Arsch also takes spoiled coloured specials and spoiled zu toll."),
        },
    ),
    "potz_blitz_wishes": OptionWords(
        label=_("Potz Blitz wishes a colour"),
        help=_("Otherwise the colour stays as it is."),
        rules={
            True: _("Potz Blitz also wishes a colour."),
            False: _(
                "Potz Blitz wishes no colour. Where a rule speaks of its colour, the current one stays."
            ),
        },
        about="potz-blitz",
    ),
    "potz_blitz_same_victim": OptionWords(
        label=_("Potz Blitz may name the same victim"),
        help=_("Otherwise it must name another player when it is laid on a Blitzableiter."),
        rules={
            True: _("On a Blitzableiter, Potz Blitz may name the same victim again."),
            False: _("On a Blitzableiter, Potz Blitz must name a different victim."),
        },
        about="potz-blitz blitzableiter",
    ),
    "bssss_replacements": OptionWords(
        label=_("After Bssss the victim lays"),
        help=_("It matters when Bssss sends back several cards."),
        choices={"one": _("one green card"), "each": _("a green card for each one taken back")},
        rules={
            "one": _("However many cards Bssss sends back, one green card is owed."),
            "each": _("For each card that Bssss sends back, one green card is owed."),
        },
        about="bssss",
    ),
    "whys_opts_out": OptionWords(
        label=_("Whys opts out"),
        help=_("Whys leaves its player out of X-Trem and Geht eine."),
        rules={
            False: _("Whys is no defence against X-Trem Tausching and Geht eine."),
            True: _("Whys leaves its player out of X-Trem Tausching and Geht eine."),
        },
        about="whys",
    ),
    "hmpf_on_schpock": OptionWords(
        label=_("Hmpf answers Schpock"),
        help=_("Hmpf's player takes the Schpock."),
        rules={
            False: _("Hmpf doesn't go on Schpock."),
            True: _("Hmpf goes on Schpock, and its player takes the Schpock."),
        },
        about="hmpf schpock",
    ),
    "hmpf_on_na_gut": OptionWords(
        label=_("Hmpf answers Na gut"),
        help=_("Hmpf's player sees the hand of whoever picks."),
        rules={
            False: _("Hmpf doesn't go on Na gut."),
            True: _("Hmpf goes on Na gut: its player sees the picker's hand, or undoes what was named."),
        },
        about="hmpf na-gut",
    ),
    "defended_x_mal": OptionWords(
        label=_("Verteidiger straight on X-Mal"),
        help=_("The written rules can be read both ways."),
        choices={"zero": _("makes it times 0"), "reflect": _("turns the action against X-Mal's player")},
        rules={
            "zero": _("A Verteidiger straight on X-Mal makes it times 0: nothing happens."),
            "reflect": _("A Verteidiger straight on X-Mal turns the action against X-Mal's player."),
        },
        about="x-mal verteidiger",
    ),
    "peek_seconds": OptionWords(
        label=_("Seconds for Na gut's look"),
        help=_("How long its player sees the cards to pick from."),
        rules={ANY_NUMBER: _("A look through Na gut lasts %(value)s s, from when you ask for it.")},
        about="na-gut",
    ),
    "max_repeats": OptionWords(
        label=_("Most repeats"),
        help=_(
            "The most skips, rounds, repeats and throws from one action, and cards from one draw on turn."
        ),
        rules={ANY_NUMBER: _("However large X-Mal makes them, skips, rounds and repeats stop at %(value)s.")},
    ),
    "max_turns": MAX_TURNS,
}
