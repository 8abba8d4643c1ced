"""Why a move was refused."""

from django.utils.translation import gettext_noop as _

from games.engine import Refusal
from games.text.cards import card_name
from games.text.words import NO_NAMES, Names, say, word

MALFORMED = {
    "not_a_move": _("A move must be a JSON object."),
    "unknown_type": _("A move's “type” must be one of: %(types)s."),
    "unknown_key": _("No move has the key “%(key)s”."),
    "bad_type": _("The value of “%(key)s” has the wrong form."),
}
"""What is no move in any position."""
FORBIDDEN = {
    "missing_key": _("This move needs “%(key)s”."),
    "unexpected_key": _("This move takes no “%(key)s” here."),
    "bad_value": _("That is not an allowed choice for “%(key)s”."),
    "not_now": _("You can't “%(verb)s” now."),
    "no_window": _("No card is waiting for answers."),
    "not_awaited": _("Nobody is waiting for you."),
    "game_over": _("The game is over."),
    "not_playing": _("You are no longer in this game."),
    "next_deal": _("You play again in the next deal."),
    "not_your_turn": _("It isn't your turn."),
    "card_not_held": _("You don't have that to lay."),
    "does_not_fit": _("%(card)s doesn't go on the pile now."),
    "hand_first": _("Play your hand first, then the cards face up."),
    "unequal_cards": _("Only equal cards go together."),
    "not_a_run": _(
        "Only equal cards go together, or a run of three or more, from the lowest up. A wild can fill in for "
        "a rank that you lack, but not at either end."
    ),
    "wild_set": _("Wilds go after the cards of their rank, and make up four cards at most."),
    "no_gambling": _("There is no gambling at this table."),
    "no_stock": _("The stock is empty, so you can't gamble."),
    "no_pile": _("There is no pile to pick up."),
    "flip_first": _("You have only blind cards left, so you must flip one."),
    "must_play": _("You have a card that fits, so you must play."),
    "not_four": _("Out of turn you can only complete four of a kind on top of the pile."),
    "special_last": _("%(card)s is a special, and you can't finish on one."),
    "one_card": _("Lay exactly one card."),
    "window_open": _("The last card can still be answered. Wait a moment."),
    "question_open": _("A choice has to be made first."),
    "not_asked": _("There is nothing for you to choose."),
    "look_first": _("Look at the cards first."),
    "not_hit": _("The top card doesn't hit you, so you can't defend."),
    "own_answer": _("You can't defend against your own card."),
    "no_defence": _("%(card)s is no defence against this."),
    "indefensible": _("There is no defence against this card."),
    "no_blitzing": _("There is no blitzing at this table."),
    "blitzing_closed": _("It is too late to blitz on this card."),
    "own_card": _("You can't blitz on your own card."),
    "barred": _("You can't blitz until you have served your skips."),
    "banned": _("Welch dummer Fehler: you may lay no specials for now."),
    "still_holds": _("Your skip or ban still holds until the player on turn has played or drawn."),
    "victim_banned": _("%(card)s would bring Mach mal to a player who may lay no specials."),
    "cannot_be_blitzed": _("%(card)s can't be blitzed on this card."),
    "cannot_be_played": _("%(card)s can't be played here."),
    "no_victim": _("There is nobody whom %(card)s could hit now."),
    "demanded_colour": _("Mach mal: you must make the demanded colour."),
    "only_drawn_card": _("After drawing, you may play only the card that you drew."),
    "number_wanted": _("X-Mal needs a number of the right colour from you."),
    "card_taken_back": _("You just took that card back. Lay another."),
    "duty_colour": _("After Bssss you must lay its colour, or a wild."),
    "only_madig": _("Only MADig can be laid now."),
    "game_is_ending": _("%(card)s can't answer the end of the game."),
    "already_drew": _("You have already drawn. Play that card, or pass."),
    "draw_first": _("Draw a card before you pass."),
    "draw_on": _("Mach mal: you can't pass. Draw until you can make the demanded colour."),
    "nothing_to_draw": _("There is nothing left to draw."),
    "must_lay": _("You have a card that is called for, so you must lay it."),
    "no_calling": _("Nobody has to call “MAD!” at this table."),
    "nothing_to_call": _(
        "You owe no call now. It is due once you have laid all but one card, until you are caught."
    ),
    "nobody_to_catch": _("There is no missing call to catch. Somebody may have been quicker."),
    "catch_later": _("Nobody can be caught just now. Try again when the next card lies."),
    "chain_full": _("The chain is as long as it can get. It takes no more cards."),
    "own_catch": _("You can't blitz on your own catch."),
    "no_preview": _("Only a move that lays cards has a preview."),
}
"""What the rules don't allow now."""
_ONLY_HINTS = {
    "wrong_colour": _("It doesn't fit. You need %(colour)s, the same special or a wild."),
    "wrong_colour_and_number": _("It doesn't fit. You need %(colour)s, a %(number)d or a wild."),
    "wrong_day": _("%(card)s goes only on a %(number)d, and only on a %(day)s."),
    "spoiled": _("%(card)s is spoiled. It goes only on its like, and only on a %(day)s."),
    "spoiled_wild": _("%(card)s is spoiled, and can't be laid at all."),
    "only_blitzed": _("%(card)s is never played on turn. It can only be blitzed."),
    "only_defends": _("Keep %(card)s until a card hits you, or play it on your turn."),
    "not_blitzable": _("%(card)s can't be blitzed. Wait for your turn."),
    "not_identical": _("It isn't your turn, and a number is blitzed only on an identical card."),
    "not_freed": _("Wüll einer has freed only %(colour)s and the wilds."),
    "number_owed": _("Another player has to supply X-Mal's number."),
    "too_few_sixes": _("%(card)s needs three sixes in a row, or an X-Mal that lacks its number."),
    "nothing_to_answer": _("%(card)s can do nothing to %(top)s here."),
    "forced_pickup": _("%(top)s forces a pick-up, and this card doesn't pass that on."),
    "too_low": _("It is too low to go on %(top)s."),
    "too_high": _("It is too high. After %(top)s you must go lower."),
}
"""Why a card in hand can't be laid. No move is refused with these."""
SENTENCES = MALFORMED | FORBIDDEN | _ONLY_HINTS
HINT_CODES = (*FORBIDDEN, *_ONLY_HINTS, "paused")


def refusal_text(refusal: Refusal, names: Names = NO_NAMES) -> str:
    values = dict(refusal.details)
    values |= {key: card_name(values[key], names) for key in ("card", "top") if key in values}
    values |= {key: word(values[key]) for key in ("colour", "day") if values.get(key)}
    if "types" in values:
        values["types"] = ", ".join(values["types"])
    return say(SENTENCES[refusal.code], **values)
