"""MAD's kinds of card, which each have a page, and what they do where no option has a say."""

from django.utils.translation import gettext_noop as _

from games.engine.mad.cards import CARDS

NUMBERS = frozenset(card for card, row in CARDS.items() if not row.special)
"""With the three odd ones, which have pages of their own but are numbers to the card-on-card rules."""
SITUATIONS = {"last-card": _("a last card"), "factor": _("X-Mal's number")}
"""What can lie on top, and has rules of its own, though it is no kind of card."""


PAGES = {
    "number": _(
        "A number does nothing but leave your hand. It goes on a card of its colour, or on the same "
        "number in any colour. The same number in the same colour is an identical card."
    ),
    "welche-seite": _(
        "You choose which way play runs from now on, and you may keep it as it is. With only two "
        "players left, the other one skips a turn instead, and can defend against that with a "
        "Welche Seite of their own."
    ),
    "zieh-eine": _(
        "The victim draws a card, and doesn't lose a turn over it. A victim with a Zieh eine of any "
        "colour may lay that instead: the debt grows by one and moves on, until somebody has to "
        "draw it all."
    ),
    "gib-zwei": _(
        "Name a player, and give them two cards of your choice once the chain has closed. If those "
        "were your last, you are out. The victim can call it off with a Gib zwei of any colour, or "
        "use a Verteidiger and give you two instead."
    ),
    "du-nicht": _(
        "The next player misses their next turn. They can pass the skip on with a Du nicht of any "
        "colour. A victim who lays any card in the same chain has served the skip with that."
    ),
    "purple-7": _(
        "An ordinary number with hardly a friend. It goes on purple, which only a wish can bring, "
        "or on a 7, which only Potz Blitz or Ba can make. It is no special, so Du Arsch won't rid "
        "you of it."
    ),
    "murks-3": _(
        "It goes only on a 3, only on your turn, and only on a Friday. It has no colour, so the "
        "colour before it stays. The day is that of the table's time zone, unless somebody has "
        "wished another with Ach Nö. It is no special."
    ),
    "666": _(
        "You can never play it on your turn. Blitz it on three or more sixes in a row, if the last "
        "wasn't yours, or on a 6 that X-Mal has multiplied by 3 or more. As X-Mal's number it "
        "counts 18. It has no colour, matches no number, and is no special."
    ),
    "zu-toll": _(
        "The plain wild. Lay it on anything, and wish red, green, blue, yellow or purple. Purple is "
        "mean: the next player will most likely need a wild too."
    ),
    "wollig": _(
        "Wish a colour and name another player, who draws three. You can't leave the victim out. A "
        "victim who answers with a Wollig sends six back to you, you can make that nine, and so on."
    ),
    "tauschen": _(
        "Swap your whole hand with a player of your choice. You may leave your wish for a colour "
        "until you have seen the new cards. The victim can stop the swap with a Tauschen or a "
        "Verteidiger."
    ),
    "verteidiger": _(
        "When the top card hits you, this turns it on the attacker, who may defend in turn. What "
        "can't be turned round, such as a swap or a Joker, is cancelled, and the attacker can "
        "restore it with another Verteidiger. It answers only the top card, so be quick."
    ),
    "joker": _(
        "It ends the game for everybody. All count their hands, and the most points lose, but "
        "exactly 33 never do. If you are among those tied for the loss, you lose. Any other player "
        "can stop it with a Verteidiger or a second Joker."
    ),
    "mib": _(
        "A wish that you can blitz on almost any card of another player. Play then goes on after "
        "you. On an attack it helps the attacker: the attack is no longer on top, so the victim "
        "can't defend."
    ),
    "wuell-einer": _(
        "Wish a colour and throw it open. Anybody else may now blitz a card of that colour or a "
        "wild, with its action. Only Potz Blitz stays out. If nobody does, the next player goes on "
        "as after any wish."
    ),
    "hosen-runter": _(
        "Name a player, who lays their hand open for the rest of the game. It sticks to the player, "
        "not the cards: after a swap, the new hand lies open and the old one is hidden. Only Ach Nö "
        "ends it."
    ),
    "madig": _(
        "Blitz it straight on a last card, and its player draws three and is back in. On a Joker, "
        "its player draws three before the count; on an Antijoker, they give up their three highest "
        "cards. If an action empties a hand, there is a last call for MADig too."
    ),
    "du-arsch": _(
        "The victim shuffles all their specials into the stock, and draws as many new cards. On "
        "your turn you name anybody. Blitzed, it hits whoever laid the card beneath, and you must "
        "tell the table why that card annoyed you."
    ),
    "och": _(
        "Name a victim. Everybody else, you included, chooses one of their cards and gives it to "
        "the victim. Nobody may refuse, however good their cards are."
    ),
    "x-trem": _(
        "Every hand moves on to the next player in the direction of play. An empty hand moves too: "
        "if this was your last card, your neighbour is out and you are not. Any other player can "
        "stop it with a Verteidiger."
    ),
    "geht-eine": _(
        "All at once, everybody draws one card blind from the next player. So no card travels two "
        "seats. Any other player can stop it with a Verteidiger."
    ),
    "mischt-mal": _(
        "Name two players; you may be one of them. Their hands are shuffled together and dealt out "
        "evenly. An odd card is shown to all, and goes to the loser of rock, paper, scissors."
    ),
    "geht-gar-nicht": _(
        "The card beneath doesn't act, and all its copies are spoiled until an Ach Nö says "
        "otherwise. A spoiled number or coloured special loses its colour and its action, can't be "
        "blitzed, and goes only on its like on a Monday. A spoiled wild only wishes a colour, and a "
        "spoiled zu toll can't be laid at all. Spoiled cards keep their points. You may also lay it, "
        "or blitz it, for the wish alone."
    ),
    "dummer-fehler": _(
        "Name a victim, who may lay no specials until the turn reaches or passes you again. That "
        "covers blitzes and defences too. The victim may still answer this card itself, though not "
        "with a Verteidiger. If another player aims it at somebody, that victim's round runs until "
        "that player's turn. Whoever is blitzed over has not had a turn."
    ),
    "antijoker": _(
        "It ends the game like a Joker, but upside down: the fewest points lose. Exactly 33 never "
        "do, and if you are among those tied for the loss, you lose. A Verteidiger stops it, and a "
        "Joker doesn't."
    ),
    "mach-mal": _(
        "Name a victim and demand a colour: the one that you wish, or another. On their next turn "
        "they must make that colour with a card that fits, and draw until they can. A special that "
        "they draw must be laid, or goes under the pile if it can't make the colour. Until then "
        "they blitz only in that colour, a number on X-Mal too, unless a wild answers the Mach mal "
        "itself. No card can bring it to somebody under Welch dummer Fehler."
    ),
    "schpock": _(
        "You must take the card beneath into your hand, so lay it on a good one. That card still "
        "does what it was laid for, and its victim can no longer defend against it."
    ),
    "ach-noe": _(
        "It cancels one pending action with everything that was laid to change it, even deep in the "
        "chain. Or it ends one lasting effect: an open hand, a spoiled card, a skip, a ban or a "
        "demand. Besides the colour you may wish a weekday, which holds until somebody wishes "
        "another. With nothing to cancel, you may still blitz it for your wishes."
    ),
    "blitzableiter": _(
        "Blitz it to aim the action on top at somebody else, whether or not you were the victim. "
        "From then on you are the attacker, so a defence hits you. On a card that hits nobody, you "
        "name who goes next."
    ),
    "potz-blitz": _(
        "It adds one to the card beneath: one more card, one more victim, or one more on a number. "
        "Where there is nothing to add to, it doesn't go. The extra is yours to answer for: a "
        "defence against it concerns only that part, and hits you."
    ),
    "x-mal": _(
        "Blitz it on an action. Now everybody else may race to blitz a number, and the first one "
        "multiplies the action. Any number but Murks 3 will do, and 666 counts 18. With no number "
        "the action stays as it was. A Verteidiger on the number only strikes that out, and the "
        "race starts again."
    ),
    "na-gut": _(
        "Blitz it when somebody is about to get cards, be it you or another. They still get them, "
        "but you have a quick look at the stock or the hand that they come from, and pick which. "
        "Whatever you don't pick in time comes blind. A defence against it concerns only the Na gut: "
        "it takes or moves the pick, or undoes what you named."
    ),
    "whys": _(
        "When the top card hits you, this passes it on to the player after you, who may defend "
        "against you in turn. As a comfort, that player wishes the colour. They do so too when you "
        "play it on your turn."
    ),
    "hmpf": _(
        "When the top card hits you, this doesn't save you. But the attacker suffers the same, "
        "right after you."
    ),
    "bssss": _(
        "Blitz it, and the card beneath goes back to its player without acting. They are then on "
        "turn, and must lay another green card if they have one. A wild will do too; otherwise they "
        "draw. Played on your turn, Bssss just makes it green."
    ),
    "ba": _(
        "Say which card of the deck it stands for, and it is that card in every way while it lies "
        "on the pile: when it may be laid, what it does and what answers it. You can't invent a "
        "card. Back in a hand it is Ba again."
    ),
}

OPTIONS_ON_PAGES = {
    "number": ("blitzing",),
    "zieh-eine": ("zieh_eine_hits",),
    "joker": ("joker_max_hand",),
    "du-arsch": ("spoiled_are_special",),
    "potz-blitz": ("potz_blitz_wishes", "potz_blitz_same_victim"),
    "x-mal": ("defended_x_mal", "max_repeats"),
    "na-gut": ("peek_seconds",),
    "whys": ("whys_opts_out",),
    "hmpf": ("hmpf_on_schpock", "hmpf_on_na_gut"),
    "bssss": ("bssss_replacements",),
}
"""By kind: the options whose sentences follow its text."""
