"""Bssss on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS
from games.learn.rulebook.texts import Rule

RULES = (
    Rule(
        "last-card",
        "recall",
        _("The last card goes back, so its player is still in the game, and owes a green card."),
    ),
    Rule(JOKERS, "recall", _("It goes back into its player's hand, and the game goes on.")),
    Rule(
        "madig",
        "recall refused",
        _(
            "After a last card, MADig goes back and the finisher is out. After a Joker or Antijoker it "
            "is too late."
        ),
    ),
    Rule(
        "dummer-fehler", "recall", _("The card goes back and nobody is banned. Even the victim may do this.")
    ),
    Rule(
        "x-mal",
        "recall",
        _(
            "X-Mal goes back, and the action stays single. On X-Mal's number, that goes back, and its "
            "player owes a green number. With none it is times 0."
        ),
    ),
    Rule(
        "bssss",
        "recall",
        _("The first Bssss goes back, and its player owes the green card. The card under it counts again."),
    ),
    Rule("ba", "recall", AS_BA),
)
