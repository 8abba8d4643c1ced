"""Why a variant can't be played."""

from django.utils.translation import gettext_noop as _

from games.engine.flaw import Flaw
from games.text.words import say

SENTENCES = {
    "out_of_range": _("This must be from %(least)d to %(most)d."),
    "not_one_of": _("This must be one of: %(choices)s."),
    "missing": _("This is missing."),
    "too_long": _("This may have at most %(most)d characters."),
    "not_one_line": _("This must be one line of text, with no control characters."),
    "bad_name": _("A name has 1 to 50 letters from a to z, digits, hyphens and underscores."),
    "other_game": _("This belongs to the other game."),
    "bad_option": _("This option can't have that value."),
    "no_such_card": _("This game has no such card."),
    "too_many_cards": _("The deck has %(count)d cards, and may have at most %(most)d."),
    "too_few_cards": _(
        "Dealing to %(seats)d seats takes %(needed)d cards, but the deck has %(count)d. "
        "Add cards, or lower the hand size or the seats."
    ),
    "no_opening_number": _("A game opens on an ordinary number, and the deck has none."),
    "number_not_in_deck": _("The deck has no %(number)s. Add some, or take back its points and effect."),
    "too_many_new_cards": _("A variant has at most %(most)d new cards."),
    "bad_card_id": _(
        "An id starts with a letter, and has at most %(most)d small letters from a to z, digits and hyphens."
    ),
    "card_id_taken": _("The id “%(id)s” is taken, or starts with a colour. Choose another."),
    "bad_colours": _("Name each colour at most once, out of: %(choices)s."),
    "no_copies": _("A new card needs at least one copy in the deck."),
    "no_amount": _("This effect has no amount. Leave it at 1."),
    "cannot_hit": _("This effect can't be aimed like that. Choose a player that is named."),
    "nobody_to_follow": _("The first effect leaves no victim for a second one to follow."),
    "same_effect": _("The two effects must differ. For more of the first, raise its amount."),
    "wild_only": _("This effect needs a wild, so choose no colour."),
    "blitz_only": _("This effect works only out of turn, so the card must be one that can be blitzed."),
    "no_blitzing": _("Blitzing is switched off in this variant."),
    "clash_burns_invisible": _("A card that burns the pile can't be invisible: no card is left beneath it."),
    "clash_burns_lower": _("A card that burns the pile can't ask for a lower one: it leaves with the pile."),
    "clash_burns_skip": _("A card that burns the pile can't skip anybody: its player starts the new pile."),
    "clash_reset_invisible": _(
        "A card can't both reset and be invisible: either anything goes on it, or the card beneath counts."
    ),
    "clash_reset_lower": _(
        "A card can't both reset and ask for a lower one: either anything goes on it, or only lower cards."
    ),
    "clash_invisible_lower": _("An invisible card can't ask for a lower one: the card beneath counts."),
    "clash_again_skip": _("A card can't both let its player play again and skip the next one."),
    "clash_wild": _("A wild card can't have powers of its own: it has those of the rank that it is laid as."),
    "clash_mirror": _(
        "A mirror has the powers of the card beneath, so it can't have others, except to always fit and to "
        "reverse."
    ),
    "clash_pickup": _(
        "A card that forces a pick-up decides the next turn, so it can't have other powers, except to always "
        "fit and to reverse."
    ),
    "second_wild": _("Only one rank can be wild. Give that one more copies."),
    "nothing_to_name": _("A wild card needs another rank in the deck to be laid as."),
    "run_of_equals": _("Runs need a clear order, but two ranks have the same value."),
    "no_run": _("Runs need three ranks whose values follow each other, and that don't always fit."),
    "nothing_to_finish_on": _("Every rank in the deck has a power, so nobody could ever finish."),
    "no_four_of_a_kind": _("Completing four of a kind needs four copies of a rank that doesn't burn anyway."),
}


def flaw_text(flaw: Flaw) -> str:
    values = {key: ", ".join(each) if isinstance(each, list) else each for key, each in flaw.details.items()}
    return say(SENTENCES[flaw.code], **values)
