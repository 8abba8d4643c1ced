"""Na gut on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS
from games.learn.rulebook.texts import REFUSED

RULES = {
    ("welche-seite", "name"): _("You choose the direction."),
    ("tauschen", "picker"): _("You look at the other hand, and decide whether the swap happens."),
    (f"{JOKERS} hosen-runter dummer-fehler ach-noe", REFUSED): _(
        "No. Nobody gets cards, so there is nothing to pick."
    ),
    ("du-nicht", "name"): _(
        "As the victim you have laid a card after all, and the skip is served. From anybody else it "
        "changes nothing, but the skip can no longer be sent back."
    ),
    ("madig", REFUSED): _("No, neither after a last card nor after a Joker."),
    ("du-arsch", "picker"): _(
        "You pick the victim's new cards from the stock, but none of those just handed in."
    ),
    ("och", "picker"): _(
        "You look into each giver's hand and pick the card. Each of them may defend, and then picks "
        "in your place."
    ),
    ("x-trem", "picker"): _(
        "You look at the hand that is coming to you, and pass on either that or your own."
    ),
    ("geht-eine", "picker"): _(
        "You pick the card that you take and the one that you lose. The others draw blind."
    ),
    ("mischt-mal", "picker"): _(
        "You pick up to half of the mixed cards, and the odd one if you like. The rest comes blind."
    ),
    ("geht-gar-nicht", "picker"): _("You pick the card to be spoiled from the whole pile."),
    ("mach-mal", "name"): _("You choose the colour that the victim must make."),
    ("schpock", "picker"): _("You pick from the whole pile which card Schpock's player gets."),
    ("blitzableiter", "redirect"): _(
        "You name the victim, and pick no cards. A defence brings back Blitzableiter's victim."
    ),
    ("potz-blitz", "picker"): _("You pick only the one extra card."),
    ("x-mal", "factor"): _("You name the number: 0 to 7, or 18."),
    ("na-gut", "picker"): _("You pick in place of the first Na gut's player."),
    ("whys", "picker"): _("You pick for the action under the Whys, which stays with its new victim."),
    ("hmpf", "picker"): _("You pick only the cards of the second victim, the attacker."),
    ("bssss", "picker"): _("You pick from the whole pile which card the victim of Bssss takes."),
    ("ba", "picker"): AS_BA,
}
