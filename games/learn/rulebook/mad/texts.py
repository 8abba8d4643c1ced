"""How to play MAD, for a friend who has five minutes, and each option as the rule that it makes."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.texts import ANY_NUMBER, MAX_TURNS, RESIGNING, Chapter, OptionTexts, Paragraph

CHAPTERS: dict[Chapter, tuple[Paragraph | str, ...]] = {
    Chapter("turn", _("Your turn")): (
        _("Get rid of your cards. Everybody starts with %(hand_size)d."),
        _(
            "Play one card: colour on colour, number on number, or a coloured special on its "
            "like. A wild goes on anything, and wishes the next colour."
        ),
        _("Or draw one, even if you could play. Then play that card, or pass."),
    ),
    Chapter("blitz", _("Blitzing"), needs="blitzing"): (
        _(
            "You needn't wait for your turn. If you hold the very card that lies on top, same "
            "number and same colour, throw it in. That is a blitz."
        ),
        _("Play goes on after you, and those in between miss out. You can never blitz on your own card."),
        Paragraph(
            _("Some wilds are made for blitzing. Blitzableiter, for one, aims an attack at somebody else."),
            needs="blitzableiter",
        ),
    ),
    Chapter("defend", _("Defending")): (
        _(
            "When the top card hits you, you get time to answer before anything happens. Most "
            "attacks can be answered with a card of the same kind."
        ),
        Paragraph(
            _("A Verteidiger turns the attack on the attacker, who may then defend too."), needs="verteidiger"
        ),
        Paragraph(
            _("Whys passes it on to the next player. With Hmpf you take it, and so does the attacker."),
            needs="whys hmpf",
        ),
    ),
    Chapter("chain", _("The chain")): (
        _("Answers can be answered. The cards pile up as a chain, and each one answers the card on top."),
        _(
            "Nobody draws, gives or swaps until the answers stop. Then the chain closes and it "
            "all happens, oldest first."
        ),
        _("Play goes on after whoever laid the last card. Drawing a penalty costs no turn."),
    ),
    Chapter("end", _("The end")): (
        Paragraph(option="ends_at"),
        Paragraph(
            _("A Joker can end the game for all at once. Then the hand with the most points loses."),
            needs="joker",
        ),
        _("Numbers count their value, and specials count 5. Exactly 33 points never lose."),
    ),
}
OPEN_QUESTIONS = (
    _(
        "The lot picks the dealer. In a rematch a newcomer deals, or else the last loser. Both "
        "neighbours are on turn, and whoever moves first sets the direction, away from the dealer."
    ),
    _(
        "The pile starts with an ordinary number. An empty stock is refilled from the pile. "
        "If nothing is left to draw and all pass, the hands are counted."
    ),
    _("A chain waits for the players that it hits, whatever they hold. So the wait never gives a card away."),
    Paragraph(
        _("Of two blitzes, the one that reaches the site first counts. The other card stays in its hand."),
        needs="blitzing",
    ),
    Paragraph(option="late_blitz", needs="blitzing"),
    _("The attacker, whom a defence hits, is whoever last aimed the action."),
    _("The last wish for a colour stands, even if that card's action is cancelled."),
    _(
        "A tie for the loss goes against whoever ended the game. Otherwise the number of "
        "cards decides, then cards drawn by the site, then the lot. Whoever reaches exactly 33 that "
        "way is safe."
    ),
    _(
        "Once you have laid your last card, answers to it can still hit you. But no new card can "
        "name you as its victim, and another player's Joker doesn't count you: you are out."
    ),
    _(
        "If your time runs out, you let the chain happen, or draw and pass. Other choices are "
        "made for you at random."
    ),
    RESIGNING,
    Paragraph(option="max_turns"),
)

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
