"""Why a move was refused."""

from django.utils.translation import gettext_noop as _

from games.engine import Refusal
from games.telling.cards import card_name
from games.telling.words import say

SENTENCES = {
    "not_a_move": _("A move must be a JSON object."),
    "unknown_type": _("A move's “type” must be one of: %(types)s."),
    "unknown_key": _("No move has the key “%(key)s”."),
    "bad_type": _("The value of “%(key)s” has the wrong form."),
    "missing_key": _("This move needs “%(key)s”."),
    "unexpected_key": _("This move takes no “%(key)s” here."),
    "bad_value": _("That is not an allowed choice for “%(key)s”."),
    "not_now": _("You can't “%(verb)s” now."),
    "no_window": _("No card is waiting for answers."),
    "not_awaited": _("Nobody is waiting for you."),
    "game_over": _("The game is over."),
    "not_playing": _("You are no longer in this game."),
    "not_your_turn": _("It isn't your turn."),
    "card_not_held": _("You don't have that to lay."),
    "does_not_fit": _("%(card)s doesn't go on the pile now."),
    "hand_first": _("Play your hand first, then the cards face up."),
    "unequal_cards": _("Only equal cards go together."),
    "no_stock": _("The stock is empty, so you can't gamble."),
    "must_play": _("You have a card that fits, so you must play."),
    "one_card": _("Lay exactly one card."),
    "window_open": _("The last card can still be answered. Wait a moment."),
    "question_open": _("A choice has to be made first."),
    "not_asked": _("There is nothing for you to choose."),
    "look_first": _("Look at the cards first."),
    "not_hit": _("The top card doesn't hit you, so you can't defend."),
    "no_defence": _("%(card)s is no defence against this."),
    "no_blitzing": _("There is no blitzing at this table."),
    "blitzing_closed": _("It is too late to blitz on this card."),
    "own_card": _("You can't blitz on your own card."),
    "barred": _("You can't blitz until you have served your skips."),
    "banned": _("Welch dummer Fehler: you may lay no specials for now."),
    "cannot_be_blitzed": _("%(card)s can't be blitzed on this card."),
    "cannot_be_played": _("%(card)s can't be played here."),
    "demanded_colour": _("Mach mal: you must make the demanded colour."),
    "only_drawn_card": _("After drawing, you may play only the card that you drew."),
    "number_wanted": _("X-Mal needs a number of the right colour from you."),
    "card_taken_back": _("You just took that card back. Lay another."),
    "duty_colour": _("After Bssss you must lay its colour, or a wild."),
    "only_madig": _("Only MADig can be laid now."),
    "game_is_ending": _("%(card)s can't answer the end of the game."),
    "already_drew": _("You have already drawn. Play that card, or pass."),
    "draw_first": _("Draw a card before you pass."),
    "must_lay": _("You have a card that is called for, so you must lay it."),
}


def refusal_text(refusal: Refusal) -> str:
    values = dict(refusal.details)
    if "card" in values:
        values["card"] = card_name(values["card"])
    if "types" in values:
        values["types"] = ", ".join(values["types"])
    return say(SENTENCES[refusal.code], **values)
