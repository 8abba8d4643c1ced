"""Each option of Shithead as the rule that it makes."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.texts import ANY_NUMBER, MAX_TURNS, OptionTexts

OPTIONS: OptionTexts = {
    "free_pickup": {
        False: _("If you have a card that fits, you must play."),
        True: _("You may take the pile or gamble even if you have a card that fits."),
    },
    "ends_at": {
        "first": _(
            "The first player with no cards wins and ends the game. The others are placed by the cards "
            "they have left."
        ),
        "last": _("Whoever has no cards is out, and the others play on. The last one left is the Shithead."),
    },
    "starts": {
        "dealer": _("The dealer begins."),
        "lowest": _("Whoever holds the lowest card in hand begins."),
    },
    "second_deck": {False: _("One deck is used."), True: _("Two decks are shuffled together.")},
    "complete_four": {
        False: _("Cards are laid only on your turn."),
        True: _("If you can make it four of a kind on the pile, you may blitz those cards out of turn."),
    },
    "strict_lower": {
        False: _("Where a card asks for a lower one, an equal card will do."),
        True: _("Where a card asks for a lower one, an equal card won't do."),
    },
    "burn_beats_lower": {
        True: _("A burning card that always fits also goes on a card that asks for a lower one."),
        False: _("On a card that asks for a lower one, a burning card counts by its value."),
    },
    "invisible_breaks_row": {
        False: _("Invisible cards between equal ones don't break the row."),
        True: _("An invisible card between equal ones breaks the row."),
    },
    "face_up_joins_pickup": {
        False: _("If you take the pile, your face-up cards stay where they are."),
        True: _("If you take the pile with an empty hand, one of your face-up cards goes with it."),
    },
    "no_special_finish": {
        False: _("Any card can be your last."),
        True: _("A card with a power can't be your last."),
    },
    "max_turns": {ANY_NUMBER: MAX_TURNS},
}
