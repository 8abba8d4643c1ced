"""The card-on-card rules. "You" is whoever lays the upper card.

Each upper card has its texts by the kinds beneath and the roles that it takes there, both between spaces.
"""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.texts import REFUSED, Rule

WISHES = "zu-toll mib wuell-einer"
JOKERS = "joker antijoker"
AS_BA = _("Ba counts as the card that it stands for, so that card's rule applies.")

_BLITZABLEITER = {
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

_POTZ_BLITZ = {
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

_X_MAL = {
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

_NA_GUT = {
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

_HMPF = {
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

_BSSSS = {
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

_BY_CARD = {
    "blitzableiter": _BLITZABLEITER,
    "potz-blitz": _POTZ_BLITZ,
    "x-mal": _X_MAL,
    "na-gut": _NA_GUT,
    "hmpf": _HMPF,
    "bssss": _BSSSS,
}
RULES = {
    (card, kind): Rule(roles.split(), text)
    for card, rules in _BY_CARD.items()
    for (kinds, roles), text in rules.items()
    for kind in kinds.split()
}
"""By the upper card and the kind beneath."""

ALSO_ON_THE_FACTOR = ("potz-blitz", "hmpf", "bssss")
"""Their rule for X-Mal speaks of its number too."""
