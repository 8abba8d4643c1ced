"""Na gut on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS
from games.learn.rulebook.texts import REFUSED, Rule

RULES = (
    Rule("welche-seite", "name", _("You choose the direction.")),
    Rule("tauschen", "picker", _("You look at the other hand, and decide whether the swap happens.")),
    Rule(
        f"{JOKERS} hosen-runter dummer-fehler ach-noe",
        REFUSED,
        _("No. Nobody gets cards, so there is nothing to pick."),
    ),
    Rule(
        "du-nicht",
        "name",
        _(
            "As the victim you have laid a card after all, and the skip is served. From anybody else it "
            "changes nothing, but the skip can no longer be sent back."
        ),
    ),
    Rule("madig", REFUSED, _("No, neither after a last card nor after a Joker.")),
    Rule(
        "du-arsch",
        "picker",
        _("You pick the victim's new cards from the stock, but none of those just handed in."),
    ),
    Rule(
        "och",
        "picker",
        _(
            "You look into each giver's hand and pick the card. Each of them may defend, and then picks "
            "in your place."
        ),
    ),
    Rule(
        "x-trem",
        "picker",
        _("You look at the hand that is coming to you, and pass on either that or your own."),
    ),
    Rule(
        "geht-eine",
        "picker",
        _("You pick the card that you take and the one that you lose. The others draw blind."),
    ),
    Rule(
        "mischt-mal",
        "picker",
        _("You pick up to half of the mixed cards, and the odd one if you like. The rest comes blind."),
    ),
    Rule("geht-gar-nicht", "picker", _("You pick the card to be spoiled from the whole pile.")),
    Rule("mach-mal", "name", _("You choose the colour that the victim must make.")),
    Rule("schpock", "picker", _("You pick from the whole pile which card Schpock's player gets.")),
    Rule(
        "blitzableiter",
        "redirect",
        _("You name the victim, and pick no cards. A defence brings back Blitzableiter's victim."),
    ),
    Rule("potz-blitz", "picker", _("You pick only the one extra card.")),
    Rule("x-mal", "factor", _("You name the number: 0 to 7, or 18.")),
    Rule("na-gut", "picker", _("You pick in place of the first Na gut's player.")),
    Rule("whys", "picker", _("You pick for the action under the Whys, which stays with its new victim.")),
    Rule("hmpf", "picker", _("You pick only the cards of the second victim, the attacker.")),
    Rule("bssss", "picker", _("You pick from the whole pile which card the victim of Bssss takes.")),
    Rule("ba", "picker", AS_BA),
)
