"""How to play, for a friend who has five minutes."""

from dataclasses import dataclass

from django.utils.translation import gettext_noop as _


@dataclass(frozen=True)
class Point:
    text: str = ""
    option: str = ""
    """In place of a text: this option's sentence."""
    needs: str = ""
    """Kinds of card, and options that must be on, between spaces."""


@dataclass(frozen=True)
class Chapter:
    name: str
    title: str
    points: tuple[Point, ...]
    """Its example is the case `how-to-NAME`, if there is one."""
    needs: str = ""


_RESIGNING = _("If you resign, you are placed last and your cards leave the game.")

_MAD = (
    Chapter(
        "turn",
        _("Your turn"),
        (
            Point(_("Get rid of your cards. Everybody starts with %(hand_size)d.")),
            Point(
                _(
                    "Play one card: colour on colour, number on number, or a coloured special on its "
                    "like. A wild goes on anything, and wishes the next colour."
                )
            ),
            Point(_("Or draw one, even if you could play. Then play that card, or pass.")),
        ),
    ),
    Chapter(
        "blitz",
        _("Blitzing"),
        (
            Point(
                _(
                    "You needn't wait for your turn. If you hold the very card that lies on top, same "
                    "number and same colour, throw it in. That is a blitz."
                )
            ),
            Point(
                _(
                    "Play goes on after you, and those in between miss out. You can never blitz on your "
                    "own card."
                )
            ),
            Point(
                _(
                    "Some wilds are made for blitzing. Blitzableiter, for one, aims an attack at somebody "
                    "else."
                ),
                needs="blitzableiter",
            ),
        ),
        needs="blitzing",
    ),
    Chapter(
        "defend",
        _("Defending"),
        (
            Point(
                _(
                    "When the top card hits you, you get time to answer before anything happens. Most "
                    "attacks can be answered with a card of the same kind."
                )
            ),
            Point(
                _("A Verteidiger turns the attack on the attacker, who may then defend too."),
                needs="verteidiger",
            ),
            Point(
                _("Whys passes it on to the next player. With Hmpf you take it, and so does the attacker."),
                needs="whys hmpf",
            ),
        ),
    ),
    Chapter(
        "chain",
        _("The chain"),
        (
            Point(
                _(
                    "Answers can be answered. The cards pile up as a chain, and each one answers the card "
                    "on top."
                )
            ),
            Point(
                _(
                    "Nobody draws, gives or swaps until the answers stop. Then the chain closes and it "
                    "all happens, oldest first."
                )
            ),
            Point(_("Play goes on after whoever laid the last card. Drawing a penalty costs no turn.")),
        ),
    ),
    Chapter(
        "end",
        _("The end"),
        (
            Point(option="ends_at"),
            Point(
                _("A Joker can end the game for all at once. Then the hand with the most points loses."),
                needs="joker",
            ),
            Point(_("Numbers count their value, and specials count 5. Exactly 33 points never lose.")),
        ),
    ),
)
_MAD_CHOICES = (
    Point(
        _(
            "The lot picks the dealer. In a rematch a newcomer deals, or else the last loser. Both "
            "neighbours are on turn, and whoever moves first sets the direction, away from the dealer."
        )
    ),
    Point(
        _(
            "The pile starts with an ordinary number. An empty stock is refilled from the pile. "
            "If nothing is left to draw and all pass, the hands are counted."
        )
    ),
    Point(
        _(
            "A chain waits for the players that it hits, whatever they hold. So the wait never "
            "gives a card away."
        )
    ),
    Point(
        _("Of two blitzes, the one that reaches the site first counts. The other card stays in its hand."),
        needs="blitzing",
    ),
    Point(option="late_blitz", needs="blitzing"),
    Point(_("The attacker, whom a defence hits, is whoever last aimed the action.")),
    Point(_("The last wish for a colour stands, even if that card's action is cancelled.")),
    Point(
        _(
            "A tie for the loss goes against whoever ended the game. Otherwise the number of "
            "cards decides, then cards drawn by the site, then the lot. Whoever reaches exactly 33 that "
            "way is safe."
        )
    ),
    Point(
        _(
            "Once you have laid your last card, answers to it can still hit you. But no new card can "
            "name you as its victim, and another player's Joker doesn't count you: you are out."
        )
    ),
    Point(
        _(
            "If your time runs out, you let the chain happen, or draw and pass. Other choices are "
            "made for you at random."
        )
    ),
    Point(_RESIGNING),
    Point(option="max_turns"),
)
_SHITHEAD = (
    Chapter(
        "deal",
        _("The deal"),
        (
            Point(_("Get rid of your cards. Three lie face down before you, and nobody may look at them.")),
            Point(
                _(
                    "From your hand, choose three to lie face up on them, usually your best. You keep "
                    "%(hand_size)d."
                )
            ),
            Point(option="second_deck", needs="second_deck"),
            Point(option="starts"),
        ),
    ),
    Chapter(
        "beat",
        _("Your turn"),
        (
            Point(
                _(
                    "Lay a card as high as the top card, or higher. Equal cards may go together. Some "
                    "cards have powers, which are listed below."
                )
            ),
            Point(_("While there is a stock, refill your hand to %(hand_size)d.")),
            Point(
                _(
                    "If you can't play, take the whole pile. Or gamble on the top card of the stock: if "
                    "it fits it counts as played, and if not you take it with the pile."
                )
            ),
            Point(option="free_pickup"),
        ),
    ),
    Chapter(
        "burn",
        _("Burning the pile"),
        (
            Point(
                _(
                    "Four equal cards in a row burn the pile: it leaves the game. Whoever laid the fourth "
                    "plays again."
                )
            ),
            Point(option="complete_four", needs="complete_four"),
        ),
    ),
    Chapter(
        "finish",
        _("The end"),
        (
            Point(
                _(
                    "When your hand is empty, play your face-up cards. Then flip the blind ones, one at a "
                    "time. One that doesn't fit goes into your hand with the pile."
                )
            ),
            Point(option="face_up_joins_pickup", needs="face_up_joins_pickup"),
            Point(option="no_special_finish", needs="no_special_finish"),
            Point(option="ends_at"),
        ),
    ),
)
_SHITHEAD_CHOICES = (
    Point(
        _(
            "All choose their face-up cards at once, and these show only when all have chosen. "
            "Play starts counter-clockwise."
        )
    ),
    Point(_("Face-up cards never go together with cards from the hand.")),
    Point(option="strict_lower"),
    Point(option="burn_beats_lower"),
    Point(option="invisible_breaks_row"),
    Point(_("A failed gamble or blind card is shown to everybody.")),
    Point(_("If your time runs out, you lay your lowest card. If none fits, chance decides for you.")),
    Point(_RESIGNING),
    Point(option="max_turns"),
)

CHAPTERS = {"mad": _MAD, "shithead": _SHITHEAD}
OPEN_QUESTIONS = {"mad": _MAD_CHOICES, "shithead": _SHITHEAD_CHOICES}
"""What this site chose where the written rules are silent."""
