"""How to play Shithead, and the ranks with powers."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.texts import RESIGNING, Chapter, Paragraph

CHAPTERS: dict[Chapter, tuple[Paragraph | str, ...]] = {
    Chapter("deal", _("The deal")): (
        _("Get rid of your cards. Three lie face down before you, and nobody may look at them."),
        _("From your hand, choose three to lie face up on them, usually your best. You keep %(hand_size)d."),
        Paragraph(option="second_deck", needs="second_deck"),
        Paragraph(option="second_deck_above", needs="second_deck_above !second_deck"),
        Paragraph(option="starts"),
    ),
    Chapter("beat", _("Your turn")): (
        _(
            "Lay a card as high as the top card, or higher. Equal cards may go together. Some "
            "cards have powers, which are listed below."
        ),
        _("While there is a stock, refill your hand to %(hand_size)d."),
        _(
            "If you can't play, take the whole pile. Or gamble on the top card of the stock: if "
            "it fits it counts as played, and if not you take it with the pile."
        ),
        Paragraph(option="free_pickup"),
    ),
    Chapter("burn", _("Burning the pile")): (
        _(
            "Four equal cards in a row burn the pile: it leaves the game. Whoever laid the fourth "
            "plays again."
        ),
        Paragraph(option="complete_four", needs="complete_four"),
    ),
    Chapter("finish", _("The end")): (
        _(
            "When your hand is empty, play your face-up cards. Then flip the blind ones, one at a "
            "time. One that doesn't fit goes into your hand with the pile."
        ),
        Paragraph(option="face_up_joins_pickup", needs="face_up_joins_pickup"),
        Paragraph(option="no_special_finish", needs="no_special_finish"),
        Paragraph(option="ends_at"),
    ),
}
OPEN_QUESTIONS = (
    _(
        "All choose their face-up cards at once, and these show only when all have chosen. "
        "Play starts counter-clockwise."
    ),
    _("Face-up cards never go together with cards from the hand."),
    Paragraph(option="strict_lower"),
    Paragraph(option="burn_beats_lower"),
    Paragraph(option="invisible_breaks_row"),
    _("A failed gamble or blind card is shown to everybody."),
    _("If your time runs out, you lay your lowest card. If none fits, chance decides for you."),
    RESIGNING,
    Paragraph(option="max_turns"),
)


PAGES = {
    "4": _(
        "The one number that turns things round: whoever has to play on it needs a 4 or lower, also "
        "through an invisible card. After that it goes upwards again."
    ),
    "and": _(
        "Lay it on anything, refill your hand, and play again at once. Any card may follow, so it "
        "is a good way to lose a low one."
    ),
    "star": _("Lay it on anything. The whole pile leaves the game, and you start a new one with any card."),
    "invisible": _(
        "Lay it on anything. The next player has to beat the card beneath it, just as you had to. "
        "It doesn't break a row of four equal cards."
    ),
}
"""What the ranks with powers do in the first preset. Elsewhere a rank's short text has to say it all."""
