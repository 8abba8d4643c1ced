"""X-Mal on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS
from games.learn.rulebook.texts import REFUSED

RULES = {
    ("number", "times"): _(
        "It changes nothing, with one exception: a 6 times 3 or more lets 666 be blitzed."
    ),
    ("zu-toll mib", "times"): _(
        "The wished colour comes back after each of the wisher's turns, as often as the number says."
    ),
    ("wuell-einer", "times"): _(
        "The colour is free for blitzing again after each of its player's turns, as often as the number says."
    ),
    ("welche-seite", "times"): _("An odd number keeps the chosen direction, and an even one turns it round."),
    ("gib-zwei", "times"): _("Two times the number are given, or the whole hand if that is less."),
    ("tauschen", "times"): _(
        "With an odd number the hands are swapped. With an even one, both keep theirs and see the other's."
    ),
    (JOKERS, "times refused"): _(
        "Not while it ends the game. If it was only a wish, that wish comes back as with zu toll."
    ),
    ("du-nicht", "times"): _(
        "The victim skips as many turns as the number says, and can't blitz in the meantime."
    ),
    ("hosen-runter", REFUSED): _("No. A hand can't be more open than open."),
    ("madig", "times refused"): _(
        "After a last card, the victim draws three times the number. After a Joker or Antijoker it "
        "is too late."
    ),
    ("du-arsch", "times"): _(
        "Specials among the new cards are traded in again, in as many goes as the number says."
    ),
    ("och", "times"): _("Everybody gives the victim as many cards as the number says."),
    ("x-trem", "times"): _("The hands move on by as many seats as the number says."),
    ("geht-eine", "times"): _(
        "Everybody draws that many cards from the next player at once, or all that there are."
    ),
    ("mischt-mal", "times"): _("The hands are mixed and shared out that many times, and both see each deal."),
    ("geht-gar-nicht", "times"): _("It voids and spoils that many cards beneath it."),
    ("dummer-fehler", "times"): _("The ban on specials lasts that many rounds."),
    ("mach-mal", "times"): _("The victim must make the colour on that many turns."),
    ("schpock", "times"): _("Schpock's player takes that many cards from the pile."),
    ("ach-noe blitzableiter na-gut whys hmpf", REFUSED): _(
        "No. That card has nothing to multiply, and X-Mal doesn't reach past it."
    ),
    ("potz-blitz", "times"): _("First add, then multiply: the sum is what counts."),
    ("x-mal", "times"): _("Two X-Mal in a row make a power. Wollig with a 3 is then 3 times 3 times 3."),
    ("bssss", "times"): _("The victim of Bssss takes that many cards back."),
    ("ba", "times"): AS_BA,
}
