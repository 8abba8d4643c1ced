"""How to play Shithead, and the ranks with powers."""

from django.utils.translation import gettext_noop as _

from games.learn.rulebook.texts import RESIGNING, Chapter, Paragraph

CHAPTERS: dict[Chapter, tuple[Paragraph | str, ...]] = {
    Chapter("deal", _("The deal")): (
        _("Get rid of your cards. You begin with %(hand_size)d in your hand."),
        Paragraph(option="table_cards"),
        Paragraph(
            _(
                "Nobody may look at a face-down card. You are dealt extra cards, and choose which to lay "
                "face up, usually your best."
            ),
            needs="table_cards",
        ),
        Paragraph(option="second_deck", needs="second_deck"),
        Paragraph(option="second_deck_above", needs="second_deck_above !second_deck"),
        Paragraph(option="starts"),
        Paragraph(option="direction"),
        Paragraph(option="turn_up", needs="turn_up"),
    ),
    Chapter("beat", _("Your turn")): (
        _(
            "Lay a card as high as the top card, or higher. Equal cards may go together. Some "
            "cards have powers, which are listed below."
        ),
        _("While there is a stock, refill your hand to %(hand_size)d."),
        _("If you can't play, take the whole pile."),
        Paragraph(option="free_pickup"),
        Paragraph(option="gambling"),
    ),
    Chapter("run", _("Runs"), needs="runs"): (
        Paragraph(option="runs"),
        _(
            "Lay one card of each rank, from the lowest up. Each must fit the pile as it lay before. Cards "
            "that always fit can't be in a run."
        ),
        _("Only the top card of a run acts: the others use no power, and complete no four of a kind."),
    ),
    Chapter("pickup", _("Forcing a pick-up"), needs="pickup"): (
        _(
            "After a card that forces a pick-up, the next player must take the pile. They can pass that on "
            "with another such card, a mirror or an invisible card. Nothing else fits, not even a card that "
            "otherwise always does."
        ),
        _(
            "When somebody takes the pile, the cards that forced it or passed it on leave the game. If "
            "nothing lay beneath them, that player only loses the turn."
        ),
    ),
    Chapter("mirror", _("Mirrors"), needs="mirror"): (
        _(
            "A mirror has the value and the powers of the card beneath: on a card that skips, it skips "
            "again. On an empty pile, anything goes on it."
        ),
        _("It doesn't count towards that card's four of a kind, and doesn't break the row either."),
    ),
    Chapter("wild", _("Wild cards"), needs="wild"): (
        _(
            "Lay a wild card as any other rank that fits. While it lies on the pile it is that rank, with "
            "its powers and for four of a kind. Picked up, it is wild again."
        ),
        _("Wilds can also go along with cards of a rank, to make up four cards at most."),
        Paragraph(
            _("Inside a run, but not at its ends, one can stand for a rank that you lack."), needs="runs"
        ),
        _("If you turn one over unseen, take it into your hand and go on with your turn."),
    ),
    Chapter("reverse", _("Reversing"), needs="reverse"): (Paragraph(option="reverses_cancel"),),
    Chapter("burn", _("Burning the pile")): (
        _(
            "Four equal cards in a row burn the pile: it leaves the game. Whoever laid the fourth "
            "plays again."
        ),
        Paragraph(option="complete_four", needs="complete_four"),
    ),
    Chapter("finish", _("The end")): (
        Paragraph(
            _(
                "When your hand is empty, play your face-up cards. Then flip the blind ones, one at a "
                "time. One that doesn't fit goes into your hand with the pile."
            ),
            needs="table_cards",
        ),
        Paragraph(option="face_up_joins_pickup", needs="face_up_joins_pickup"),
        Paragraph(option="no_special_finish", needs="no_special_finish"),
        Paragraph(option="ends_at"),
    ),
}
OPEN_QUESTIONS = (
    Paragraph(
        _("All choose their face-up cards at once, and these show only when all have chosen."),
        needs="table_cards",
    ),
    Paragraph(_("Face-up cards never go together with cards from the hand."), needs="table_cards"),
    Paragraph(option="strict_lower", needs="lower"),
    Paragraph(option="burn_beats_lower", needs="lower burns"),
    Paragraph(option="invisible_breaks_row", needs="invisible"),
    _("A card that is turned over unseen and doesn't fit is shown to everybody."),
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
