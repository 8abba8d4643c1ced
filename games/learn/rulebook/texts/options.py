"""Each option as the rule that it makes. Pages quote the sentence for the variant's value."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _

ANY_NUMBER = "any number"


@dataclass(frozen=True)
class Option:
    cards: str
    """The kinds on whose pages it belongs, between spaces."""
    says: dict[object, str]
    """By value."""


_MAX_TURNS = Option(
    "", {ANY_NUMBER: _("A game that is still going after %(value)s turns is scored as it stands.")}
)

_MAD = {
    "blitzing": Option(
        "number",
        {
            True: _("Cards may be blitzed: thrown in out of turn."),
            False: _("No card can be blitzed. Victims may still defend."),
        },
    ),
    "late_blitz": Option(
        "",
        {
            True: _(
                "You can blitz until the next player plays or draws. But an attack that has already "
                "happened can't be changed."
            ),
            False: _("Once the time for answers is over, nobody can blitz."),
        },
    ),
    "joker_max_hand": Option(
        "joker",
        {
            None: _("A Joker can end the game from a hand of any size."),
            ANY_NUMBER: _("A Joker ends the game only from a hand of at most %(value)s, the Joker included."),
        },
    ),
    "zieh_eine_hits": Option(
        "zieh-eine",
        {
            "next": _("Zieh eine hits the next player."),
            "all": _(
                "Zieh eine hits every other player. One laid in defence passes that player's debt on, and "
                "hits all again."
            ),
        },
    ),
    "ends_at": Option(
        "",
        {
            "last": _(
                "Whoever has no cards left is out, and the others play on. The last one holding cards loses."
            ),
            "first": _(
                "The first player with no cards left wins and ends the game. The others count their points."
            ),
        },
    ),
    "spoiled_are_special": Option(
        "du-arsch",
        {
            False: _("Du Arsch leaves spoiled coloured specials and spoiled zu toll in the hand."),
            True: _("Du Arsch also takes spoiled coloured specials and spoiled zu toll."),
        },
    ),
    "potz_blitz_wishes": Option(
        "potz-blitz",
        {
            True: _("Potz Blitz also wishes a colour."),
            False: _(
                "Potz Blitz wishes no colour. Where a rule speaks of its colour, the current one stays."
            ),
        },
    ),
    "potz_blitz_same_victim": Option(
        "potz-blitz",
        {
            True: _("On a Blitzableiter, Potz Blitz may name the same victim again."),
            False: _("On a Blitzableiter, Potz Blitz must name a different victim."),
        },
    ),
    "bssss_replacements": Option(
        "bssss",
        {
            "one": _("However many cards Bssss sends back, one green card is owed."),
            "each": _("For each card that Bssss sends back, one green card is owed."),
        },
    ),
    "whys_opts_out": Option(
        "whys",
        {
            False: _("Whys is no defence against X-Trem Tausching and Geht eine."),
            True: _("Whys leaves its player out of X-Trem Tausching and Geht eine."),
        },
    ),
    "hmpf_on_schpock": Option(
        "hmpf",
        {
            False: _("Hmpf doesn't go on Schpock."),
            True: _("Hmpf goes on Schpock, and its player takes the Schpock."),
        },
    ),
    "hmpf_on_na_gut": Option(
        "hmpf",
        {
            False: _("Hmpf doesn't go on Na gut."),
            True: _("Hmpf goes on Na gut: its player sees the picker's hand, or undoes what was named."),
        },
    ),
    "defended_x_mal": Option(
        "x-mal",
        {
            "zero": _("A Verteidiger straight on X-Mal makes it times 0: nothing happens."),
            "reflect": _("A Verteidiger straight on X-Mal turns the action against X-Mal's player."),
        },
    ),
    "peek_seconds": Option(
        "na-gut", {ANY_NUMBER: _("A look through Na gut lasts %(value)s s, from when you ask for it.")}
    ),
    "max_repeats": Option(
        "x-mal",
        {ANY_NUMBER: _("However large X-Mal makes them, skips, rounds and repeats stop at %(value)s.")},
    ),
    "max_turns": _MAX_TURNS,
}
_SHITHEAD = {
    "free_pickup": Option(
        "",
        {
            False: _("If you have a card that fits, you must play."),
            True: _("You may take the pile or gamble even if you have a card that fits."),
        },
    ),
    "ends_at": Option(
        "",
        {
            "first": _(
                "The first player with no cards wins and ends the game. The others are placed by the cards "
                "they have left."
            ),
            "last": _(
                "Whoever has no cards is out, and the others play on. The last one left is the Shithead."
            ),
        },
    ),
    "starts": Option(
        "",
        {
            "dealer": _("The dealer begins."),
            "lowest": _("Whoever holds the lowest card in hand begins."),
        },
    ),
    "second_deck": Option(
        "",
        {False: _("One deck is used."), True: _("Two decks are shuffled together.")},
    ),
    "complete_four": Option(
        "",
        {
            False: _("Cards are laid only on your turn."),
            True: _("If you can make it four of a kind on the pile, you may blitz those cards out of turn."),
        },
    ),
    "strict_lower": Option(
        "",
        {
            False: _("Where a card asks for a lower one, an equal card will do."),
            True: _("Where a card asks for a lower one, an equal card won't do."),
        },
    ),
    "burn_beats_lower": Option(
        "",
        {
            True: _("A burning card that always fits also goes on a card that asks for a lower one."),
            False: _("On a card that asks for a lower one, a burning card counts by its value."),
        },
    ),
    "invisible_breaks_row": Option(
        "",
        {
            False: _("Invisible cards between equal ones don't break the row."),
            True: _("An invisible card between equal ones breaks the row."),
        },
    ),
    "face_up_joins_pickup": Option(
        "",
        {
            False: _("If you take the pile, your face-up cards stay where they are."),
            True: _("If you take the pile with an empty hand, one of your face-up cards goes with it."),
        },
    ),
    "no_special_finish": Option(
        "",
        {
            False: _("Any card can be your last."),
            True: _("A card with a power can't be your last."),
        },
    ),
    "max_turns": _MAX_TURNS,
}

OPTIONS = {"mad": _MAD, "shithead": _SHITHEAD}
