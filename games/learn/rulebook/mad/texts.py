"""How to play MAD, for a friend who has five minutes."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.mad import numbers
from games.learn.rulebook.texts import RESIGNING, Chapter, Paragraph
from games.text.mad.numbers import points_rule

CHAPTERS: dict[Chapter, tuple[Paragraph | str, ...]] = {
    Chapter("turn", _("Your turn")): (
        _("Get rid of your cards. Everybody starts with %(hand_size)d."),
        _(
            "Play one card: colour on colour, number on number, or a coloured special on its "
            "like. A wild goes on anything, and wishes the next colour."
        ),
        Paragraph(
            _("Or draw one, even if you could play. Then play that card, or pass."), needs="!draw_until_fits"
        ),
    ),
    Chapter("draw", _("Drawing"), needs="draw_until_fits"): (
        Paragraph(option="draw_until_fits"),
        _("You may draw even if you could play. The cards come all at once."),
        _("You stop after %(max_repeats)d cards, or when there are none left."),
        Paragraph(_("After Bssss you still draw only one card."), needs="bssss blitzing"),
        Paragraph(_("For X-Mal's number you still draw only one card."), needs="x-mal blitzing"),
    ),
    Chapter("numbers", _("Numbers with an effect"), needs="effect-numbers"): numbers.CHAPTER,
    Chapter("blitz", _("Blitzing"), needs="blitzing"): (
        _(
            "You needn't wait for your turn. If you hold the very card that lies on top, same "
            "number and same colour, throw it in. That is a blitz."
        ),
        _("Play goes on after you, and those in between miss out. You can never blitz on your own card."),
        Paragraph(
            _("Some wilds are made for blitzing. Blitzableiter, for one, aims an attack at somebody else."),
            needs="blitzableiter",
        ),
    ),
    Chapter("defend", _("Defending")): (
        _(
            "When the top card hits you, you get time to answer before anything happens. Most "
            "attacks can be answered with a card of the same kind."
        ),
        Paragraph(
            _("A Verteidiger turns the attack on the attacker, who may then defend too."), needs="verteidiger"
        ),
        Paragraph(
            _("Whys passes it on to the next player. With Hmpf you take it, and so does the attacker."),
            needs="whys hmpf",
        ),
    ),
    Chapter("chain", _("The chain")): (
        _("Answers can be answered. The cards pile up as a chain, and each one answers the card on top."),
        _(
            "Nobody draws, gives or swaps until the answers stop. Then the chain closes and it "
            "all happens, oldest first."
        ),
        _("Play goes on after whoever laid the last card. Drawing a penalty costs no turn."),
    ),
    Chapter("call", _("Calling “MAD!”"), needs="call_last_card"): (
        Paragraph(option="call_last_card"),
        _(
            "If you forget, you can still call until somebody catches you. They can do so out of turn, "
            "after any card that is laid, for as long as you hold that one card."
        ),
        Paragraph(option="catch_penalty"),
        _(
            "That is an attack in the chain, and can be answered like any other. But a catch is no card: "
            "nothing can take it from the pile, and nobody loses a turn or a defence by it."
        ),
        _("If giving or swapping leaves you with one card, you needn't call."),
    ),
    Chapter("end", _("The end")): (
        Paragraph(option="ends_at"),
        Paragraph(
            _("A Joker can end the game for all at once. Then the hand with the most points loses."),
            needs="joker",
        ),
        Paragraph(
            _("Numbers count their value, and specials count 5. Exactly 33 points never lose."),
            needs="!own-points",
        ),
        Paragraph(made_by=points_rule, needs="own-points"),
        Paragraph(_("Specials count 5. Exactly 33 points never lose."), needs="own-points"),
    ),
    Chapter("match", _("The match"), needs="target_score"): (
        Paragraph(option="target_score"),
        _(
            "What would end a game ends only the deal. Each hand that is counted scores its points, and so "
            "does the last one left holding cards. Whoever is out, or has exactly 33, scores nothing."
        ),
        Paragraph(
            _("After the Antijoker, you score what your hand lacks to the highest one."), needs="antijoker"
        ),
        _(
            "The loser of a deal shuffles all cards and deals the next. Nothing carries over but the scores. "
            "Of equal scores at the end, the one that did worse in the last deal is placed lower."
        ),
    ),
}
ON_PAPER: dict[Chapter, tuple[Paragraph | str, ...]] = {
    Chapter("deal", _("The deal")): (
        _(
            "The last loser shuffles and deals. An ordinary number starts the pile, and the rest is the "
            "stock. Whichever neighbour of the dealer moves first sets the direction."
        ),
    ),
}
OPEN_QUESTIONS = (
    _(
        "The lot picks the dealer. In a rematch a newcomer deals, or else the last loser. Both "
        "neighbours are on turn, and whoever moves first sets the direction, away from the dealer."
    ),
    _(
        "The pile starts with an ordinary number. An empty stock is refilled from the pile. "
        "If nothing is left to draw and all pass, the hands are counted."
    ),
    _("A chain waits for the players that it hits, whatever they hold. So the wait never gives a card away."),
    Paragraph(
        _("Of two blitzes, the one that reaches the site first counts. The other card stays in its hand."),
        needs="blitzing",
    ),
    Paragraph(option="late_blitz", needs="blitzing"),
    _("The attacker, whom a defence hits, is whoever last aimed the action."),
    _("The last wish for a colour stands, even if that card's action is cancelled."),
    _(
        "A tie for the loss goes against whoever ended the game. Otherwise the number of "
        "cards decides, then cards drawn by the site, then the lot. Whoever reaches exactly 33 that "
        "way is safe."
    ),
    _(
        "Once you have laid your last card, answers to it can still hit you. But no new card can "
        "name you as its victim, and another player's Joker doesn't count you: you are out."
    ),
    _(
        "If your time runs out, you let the chain happen, or draw and pass. Other choices are "
        "made for you at random."
    ),
    *numbers.OPEN_QUESTIONS,
    RESIGNING,
    Paragraph(option="max_turns"),
    Paragraph(
        _(
            "In a match, the turns of all deals count towards that limit, and the 30th deal is the last. "
            "Whoever resigns leaves the whole match. If that leaves one player in the deal, nobody scores."
        ),
        needs="target_score",
    ),
)
SECOND_EFFECT = _(
    "The second effect follows the victim. Whatever turns, passes on, shares or cancels the first effect "
    "does the same to the second. Potz Blitz and X-Mal make only the first one bigger, but times 0 stops "
    "both. As with Du nicht, a victim who lays a card in the chain has served one skip by that."
)
