"""Potz Blitz on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS, WISHES
from games.learn.rulebook.texts import REFUSED

RULES = {
    ("number", "raise"): _(
        "The number goes up by one, and takes the colour that you wish. It counts as that card in every way."
    ),
    (WISHES, REFUSED): _("No. A wish has nothing that could grow by one."),
    ("welche-seite", "more"): _("Play runs the other way than was chosen, starting after you."),
    ("zieh-eine wollig", "more"): _("The victim draws one card more."),
    ("gib-zwei", "more give_one"): _(
        "Three cards are given. If a second Gib zwei has just cancelled the first, its player gives "
        "one card to the other."
    ),
    ("tauschen", "another"): _("You name a third player. The three hands move on clockwise."),
    (JOKERS, REFUSED): _("No, neither when it ends the game nor when it is a wish."),
    ("du-nicht", "more"): _("The victim skips twice, and can't blitz in the meantime."),
    ("hosen-runter du-arsch dummer-fehler", "another"): _("You name a second victim, who suffers the same."),
    ("madig", "more refused"): _(
        "After a last card, the victim draws four. After a Joker or Antijoker it is too late."
    ),
    ("och", "more"): _("Everybody gives the victim two cards."),
    ("x-trem", "more"): _("The hands move on by two seats."),
    ("geht-eine", "more"): _("Everybody draws two cards from the next player."),
    ("mischt-mal", "another"): _(
        "You name a third player, who mixes too. Odd cards go to the losers of a throw."
    ),
    ("geht-gar-nicht", "more"): _("It voids and spoils the two cards beneath it."),
    ("mach-mal", "more"): _(
        "The victim owes two colours on two turns: first the demanded one, then the one that you wish."
    ),
    ("schpock", "more"): _("Schpock's player takes two cards from the pile."),
    ("ach-noe", "extend refused"): _(
        "A wished weekday becomes the day after. If it hides a hand or unspoils a card, you add a "
        "second one. On an Ach Nö that only cancels, it doesn't go."
    ),
    ("blitzableiter", "duplicate"): _(
        "The whole action happens twice: to the Blitzableiter's victim, and to one that you name."
    ),
    ("potz-blitz", "more"): _("One more again, of whatever the first one added."),
    ("x-mal", "factor raise"): _(
        "Straight on X-Mal it is the number 1. On X-Mal's number it raises that by one."
    ),
    ("na-gut", REFUSED): _("No. Picking cards can't grow by one."),
    ("whys", "redirect"): _(
        "The action moves on by one more seat. That player wishes the colour, and you don't."
    ),
    ("hmpf", "duplicate"): _("You name a third victim for the whole action."),
    ("bssss", "more"): _("Its victim takes two cards back."),
    ("ba", "more"): AS_BA,
}
