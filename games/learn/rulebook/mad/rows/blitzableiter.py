"""Blitzableiter on each card."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad.rows.recurring import AS_BA, JOKERS, WISHES
from games.learn.rulebook.texts import REFUSED

RULES = {
    (f"number {WISHES}", "send"): _("Nobody is hit, so you name who goes next. You can't name yourself."),
    ("welche-seite", "send"): _(
        "You name who goes next, though not yourself. The direction stays as it was just chosen."
    ),
    ("zieh-eine wollig", "redirect"): _("You name another player, who draws all the cards instead."),
    ("du-nicht hosen-runter du-arsch dummer-fehler", "redirect"): _(
        "You name a new victim, and the old one gets off."
    ),
    ("gib-zwei", "redirect"): _("You name who gets the cards. The giver stays the same."),
    ("tauschen", "redirect"): _("Tauschen's player swaps with whoever you name. That may be you."),
    (JOKERS, "send refused"): _("Not while it ends the game. If it was only a wish, you name who goes next."),
    ("madig", "redirect refused"): _(
        "After a last card, you name who draws the three instead. After a Joker or Antijoker it is too late."
    ),
    ("och", "redirect"): _("You name a new victim. The old one now gives a card like everybody else."),
    ("x-trem geht-eine", REFUSED): _("No. It hits the whole table, so there is nobody else to aim it at."),
    ("mischt-mal", "redirect"): _("You replace one of the two who mix. The other stays."),
    ("geht-gar-nicht", REFUSED): _("No. It is aimed at a card, and that can't be changed."),
    ("mach-mal", "redirect"): _("You name a new victim, who owes the colour that was first demanded."),
    ("schpock", "hand_over"): _("You name who gets the card under the Schpock. That may be you."),
    ("ach-noe", "rewish"): _(
        "If it hides an open hand or unspoils a card, you may move that to another hand or card. "
        "Otherwise the wish for colour and weekday goes to you, or to a player you name."
    ),
    ("blitzableiter", "redirect"): _("You aim it once more. The later word counts."),
    ("potz-blitz", "redirect"): _("You move only the one extra card. The rest stays where it was."),
    ("x-mal", "bind"): _(
        "You name the one player who must supply the number, in the colour that you wish. They may "
        "draw once. With no number it is times 0."
    ),
    ("na-gut", "picker"): _(
        "You name who picks the cards, and that may be you. They still go to the same victim."
    ),
    ("whys", "redirect"): _("You name the victim, who also gets to wish the colour. Play goes on after you."),
    ("hmpf", "redirect"): _(
        "You name the second victim, and the first stays. Name the first again, and it is hit twice."
    ),
    ("bssss", "redirect"): _("You name who takes the card and owes a green one. That may be you."),
    ("ba", "redirect"): AS_BA,
}
