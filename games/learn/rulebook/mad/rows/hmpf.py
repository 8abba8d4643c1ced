"""Hmpf on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS
from games.learn.rulebook.texts import REFUSED

RULES = {
    ("gib-zwei", "mirror"): _("You get two cards, and give two others back."),
    ("tauschen", "mirror"): _(
        "Both keep their hands, and see the other's. A second Tauschen doesn't bring the swap back."
    ),
    (f"{JOKERS} x-trem geht-eine", REFUSED): _(
        "No. It concerns the whole table already, the attacker included."
    ),
    ("du-nicht", "mirror"): _(
        "Laying Hmpf serves your skip. The attacker skips next, and can't blitz until then."
    ),
    ("hosen-runter du-arsch dummer-fehler", "mirror"): _("It hits you first, and then the attacker as well."),
    ("madig", REFUSED): _("No. The victim has no card left, or the game is ending."),
    ("och", "mirror"): _(
        "First everybody gives you a card, then everybody gives the attacker one. You may pass on "
        "one that you just got."
    ),
    ("mischt-mal", "mirror refused"): _(
        "The attacker has to mix too. If the attacker already does, Hmpf doesn't go."
    ),
    ("geht-gar-nicht schpock ach-noe na-gut", REFUSED): _(
        "No. It is no attack that the two of you could share."
    ),
    ("mach-mal", "mirror"): _(
        "You wish the demanded colour, which settles your debt. You may demand a colour from the "
        "attacker in return."
    ),
    ("blitzableiter whys", "mirror"): _("It hits you, and also the player who sent it your way."),
    ("potz-blitz", "mirror"): _("Potz Blitz's player shares only the one extra card. You still take it all."),
    ("x-mal", "mirror refused"): _(
        "Not before the number is there. After that, whoever blitzed the number takes the full amount too."
    ),
    ("hmpf", "cancel"): _("It cancels the first Hmpf. Only the first victim is hit."),
    ("bssss", "mirror"): _(
        "You take your card back, but owe no green one. Bssss goes back too, and its player owes "
        "the colour that you wish."
    ),
    ("ba", "mirror"): AS_BA,
}
