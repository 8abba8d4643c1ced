"""Bssss on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS

RULES = {
    ("last-card", "recall"): _(
        "The last card goes back, so its player is still in the game, and owes a green card."
    ),
    (JOKERS, "recall"): _("It goes back into its player's hand, and the game goes on."),
    ("madig", "recall refused"): _(
        "After a last card, MADig goes back and the finisher is out. After a Joker or Antijoker it "
        "is too late."
    ),
    ("dummer-fehler", "recall"): _("The card goes back and nobody is banned. Even the victim may do this."),
    ("x-mal", "recall"): _(
        "X-Mal goes back, and the action stays single. On X-Mal's number, that goes back, and its "
        "player owes a green number. With none it is times 0."
    ),
    ("bssss", "recall"): _(
        "The first Bssss goes back, and its player owes the green card. The card under it counts again."
    ),
    ("ba", "recall"): AS_BA,
}
