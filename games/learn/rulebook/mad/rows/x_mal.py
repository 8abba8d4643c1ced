"""X-Mal on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS
from games.learn.rulebook.texts import REFUSED, Rule

RULES = (
    Rule(
        "number",
        "times",
        _("It changes nothing, with one exception: a 6 times 3 or more lets 666 be blitzed."),
    ),
    Rule(
        "zu-toll mib",
        "times",
        _("The wished colour comes back after each of the wisher's turns, as often as the number says."),
    ),
    Rule(
        "wuell-einer",
        "times",
        _(
            "The colour is free for blitzing again after each of its player's turns, as often as the "
            "number says."
        ),
    ),
    Rule(
        "welche-seite",
        "times",
        _("An odd number keeps the chosen direction, and an even one turns it round."),
    ),
    Rule("gib-zwei", "times", _("Two times the number are given, or the whole hand if that is less.")),
    Rule(
        "tauschen",
        "times",
        _(
            "With an odd number the hands are swapped. With an even one, both keep theirs and see the "
            "other's."
        ),
    ),
    Rule(
        JOKERS,
        "times refused",
        _("Not while it ends the game. If it was only a wish, that wish comes back as with zu toll."),
    ),
    Rule(
        "du-nicht",
        "times",
        _("The victim skips as many turns as the number says, and can't blitz in the meantime."),
    ),
    Rule("hosen-runter", REFUSED, _("No. A hand can't be more open than open.")),
    Rule(
        "madig",
        "times refused",
        _(
            "After a last card, the victim draws three times the number. After a Joker or Antijoker it "
            "is too late."
        ),
    ),
    Rule(
        "du-arsch",
        "times",
        _("Specials among the new cards are traded in again, in as many goes as the number says."),
    ),
    Rule("och", "times", _("Everybody gives the victim as many cards as the number says.")),
    Rule("x-trem", "times", _("The hands move on by as many seats as the number says.")),
    Rule(
        "geht-eine",
        "times",
        _("Everybody draws that many cards from the next player at once, or all that there are."),
    ),
    Rule(
        "mischt-mal",
        "times",
        _("The hands are mixed and shared out that many times, and both see each deal."),
    ),
    Rule("geht-gar-nicht", "times", _("It voids and spoils that many cards beneath it.")),
    Rule("dummer-fehler", "times", _("The ban on specials lasts that many rounds.")),
    Rule("mach-mal", "times", _("The victim must make the colour on that many turns.")),
    Rule("schpock", "times", _("Schpock's player takes that many cards from the pile.")),
    Rule(
        "ach-noe blitzableiter na-gut whys hmpf",
        REFUSED,
        _("No. That card has nothing to multiply, and X-Mal doesn't reach past it."),
    ),
    Rule("potz-blitz", "times", _("First add, then multiply: the sum is what counts.")),
    Rule("x-mal", "times", _("Two X-Mal in a row make a power. Wollig with a 3 is then 3 times 3 times 3.")),
    Rule("bssss", "times", _("The victim of Bssss takes that many cards back.")),
    Rule("ba", "times", AS_BA),
)
