"""Shithead's options in words, one row for each."""

from django.utils.translation import gettext_noop as _

from games.text.options.row import ANY_NUMBER, MAX_TURNS, OptionWords, ends_at

OPTIONS = {
    "free_pickup": OptionWords(
        label=_("Free pick-up"),
        help=_("A player may pick up the pile even with a card that fits."),
        rules={
            False: _("If you have a card that fits, you must play."),
            True: _("You may take the pile even if you have a card that fits."),
        },
        popular=True,
    ),
    "ends_at": ends_at(
        first=_(
            "The first player with no cards wins and ends the game. The others are placed by the cards "
            "they have left."
        ),
        last=_("Whoever has no cards is out, and the others play on. The last one left is the Shithead."),
    ),
    "starts": OptionWords(
        label=_("The first turn goes to"),
        help=_("The lot picks the dealer. In a rematch the last loser deals."),
        choices={"dealer": _("the dealer"), "lowest": _("whoever holds the lowest card")},
        rules={
            "dealer": _("The dealer begins."),
            "lowest": _("Whoever holds the lowest card in hand begins."),
        },
    ),
    "second_deck": OptionWords(
        label=_("Always two decks"),
        help=_("Doubles every copy, however few play."),
        rules={False: _("A small table plays with one deck."), True: _("Two decks are shuffled together.")},
    ),
    "second_deck_above": OptionWords(
        label=_("Most players for one deck"),
        help=_("With more, a second deck joins by itself. Left empty, it never does."),
        rules={
            None: _("No second deck joins by itself."),
            ANY_NUMBER: _(
                "With more than %(value)s players, or too few cards to deal, a second deck is shuffled in."
            ),
        },
    ),
    "complete_four": OptionWords(
        label=_("Complete four of a kind out of turn"),
        help=_("Anybody may throw in the cards that make four in a row, which burns the pile."),
        rules={
            False: _("Cards are laid only on your turn."),
            True: _("If you can make it four of a kind on the pile, you may blitz those cards out of turn."),
        },
        popular=True,
    ),
    "strict_lower": OptionWords(
        label=_("“Lower” is strict"),
        help=_("An equal card doesn't go on a “lower” card."),
        rules={
            False: _("Where a card asks for a lower one, an equal card will do."),
            True: _("Where a card asks for a lower one, an equal card won't do."),
        },
        about="lower",
    ),
    "burn_beats_lower": OptionWords(
        label=_("The burn card beats “lower”"),
        help=_("Otherwise it counts by its value on a “lower” card."),
        rules={
            True: _("A burning card that always fits also goes on a card that asks for a lower one."),
            False: _("On a card that asks for a lower one, a burning card counts by its value."),
        },
        about="lower burns",
    ),
    "invisible_breaks_row": OptionWords(
        label=_("Invisible cards break a row"),
        help=_("Four of a kind don't burn with an invisible card between them."),
        rules={
            False: _("Invisible cards between equal ones don't break the row."),
            True: _("An invisible card between equal ones breaks the row."),
        },
        about="invisible",
    ),
    "face_up_joins_pickup": OptionWords(
        label=_("A face-up card joins a pick-up"),
        help=_("Whoever picks up the pile while playing face-up cards takes one of those along."),
        rules={
            False: _("If you take the pile, your face-up cards stay where they are."),
            True: _("If you take the pile with an empty hand, one of your face-up cards goes with it."),
        },
    ),
    "no_special_finish": OptionWords(
        label=_("No finishing on a special card"),
        help=_("A card with a power can't be a player's last."),
        rules={
            False: _("Any card can be your last."),
            True: _("A card with a power can't be your last."),
        },
    ),
    "gambling": OptionWords(
        label=_("Gambling"),
        help=_("Instead of taking the pile, a player may try the top card of the stock."),
        rules={
            True: _(
                "Instead of taking the pile, you may gamble on the top card of the stock: if it fits it "
                "counts as played, and if not you take it with the pile."
            ),
            False: _("There is no gambling on the stock."),
        },
        popular=True,
    ),
    "table_cards": OptionWords(
        label=_("Cards on the table"),
        help=_("So many lie face down before each player, and as many face up. From 0 to 5."),
        rules={
            0: _("No cards lie on the table: you play from your hand alone."),
            1: _("One card lies face down before you, and one face up on it."),
            ANY_NUMBER: _("%(value)s cards lie face down before you, and %(value)s face up on them."),
        },
    ),
    "direction": OptionWords(
        label=_("Play starts"),
        help=_("A card that reverses can turn it round later."),
        choices={"counter": _("counter-clockwise"), "clockwise": _("clockwise")},
        rules={"counter": _("Play starts counter-clockwise."), "clockwise": _("Play starts clockwise.")},
    ),
    "turn_up": OptionWords(
        label=_("Turn up a first card"),
        help=_("The top card of the stock starts the pile, and the first player has to beat it."),
        rules={
            False: _("The first player starts the pile with any card."),
            True: _(
                "The top card of the stock is turned up to start the pile, and the first player has to play "
                "on it. It doesn't skip, reverse or burn."
            ),
        },
    ),
    "reverses_cancel": OptionWords(
        label=_("Two reverses cancel"),
        help=_("Each card that reverses counts, so a pair leaves the direction as it is."),
        rules={
            False: _("Cards that reverse do so once, however many are laid together."),
            True: _("Each card that reverses counts: two laid together cancel out, and three reverse."),
        },
        about="reverse",
    ),
    "runs": OptionWords(
        label=_("Runs"),
        help=_("Three or more cards in a row, such as 5, 6, 7, go together."),
        rules={
            False: _("Only equal cards go together."),
            True: _("Three or more cards whose values follow each other may go together, as a run."),
        },
        popular=True,
    ),
    "max_turns": MAX_TURNS,
}
