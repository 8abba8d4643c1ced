"""The rules of numbers that have an effect, and the examples that are made up for each."""

from collections.abc import Iterator

from django.utils.translation import gettext_noop as _
from msgspec.structs import replace

from games.engine import Seat, Variant
from games.engine.moves import CardId
from games.engine.shapes import SUITS
from games.formats.cases.format import Case, write_line
from games.formats.cases.trying import filled, offers_with
from games.learn.rulebook.examples import Example, play
from games.learn.rulebook.pairs import plain_case
from games.learn.rulebook.texts import Paragraph

PAGE = _(
    "It stays a number: it goes on its colour or its number, and is no special. Its effect takes the "
    "answers that a special's would. It has none as the turned-up first card, as X-Mal's number, "
    "when it is spoiled, or if there is no victim."
)
PURPLE_AMONG_SEVENS = _("A 7 like the others, but for its colour: only a wish can bring purple.")

CHAPTER = (
    _(
        "Some numbers have an effect here, and show its sign. They stay numbers: they go on their colour "
        "or their number, and are no specials."
    ),
    _(
        "The effect is not optional. Only if there is no victim is the card a plain number. So is a last "
        "card that would move hands or take cards: you go out with it."
    ),
    _(
        "The effect can be answered like a special's. The same number in any colour defends against it, "
        "as a Verteidiger would."
    ),
    Paragraph(
        _("Blitzed on its twin, the number has its effect too. Both happen, oldest first."), needs="blitzing"
    ),
)
OPEN_QUESTIONS = (
    Paragraph(_("The number that is turned up at the start has no effect."), needs="effect-numbers"),
    Paragraph(
        _(
            "Potz Blitz on a number with an effect adds to the effect, and leaves no number on the pile. "
            "A plain number that it raises gets no effect by that."
        ),
        needs="effect-numbers potz-blitz blitzing",
    ),
    Paragraph(
        _("Potz Blitz raises a 9 to a 10, on which only its colour goes."),
        needs="further-numbers potz-blitz blitzing",
    ),
    Paragraph(
        _("On X-Mal a number multiplies by its face, whatever its points are, and has no effect of its own."),
        needs="own-numbers x-mal blitzing",
    ),
    Paragraph(
        _("A 0 on X-Mal is times 0: the action doesn't happen."), needs="further-numbers x-mal blitzing"
    ),
    Paragraph(
        _("Na gut on X-Mal may name 0 to 7 or 18, and an 8 or 9 if the deck has that number."),
        needs="further-numbers x-mal na-gut blitzing",
    ),
    Paragraph(
        _(
            "Three sixes in a row let 666 in, with or without an effect. X-Mal on a 6 that has one "
            "multiplies the effect, and makes no further sixes."
        ),
        needs="effect-numbers 666 blitzing",
    ),
)

_X_MAL_ON_WOLLIG = ("A play wollig target=B colour=red", "C blitz x-mal colour=red")


def examples(variant: Variant, card: CardId) -> Iterator[Example]:
    """Yield the card on turn, blitzed on its twin, defended by its like, and as X-Mal's number."""
    colour = card.partition("-")[0]
    start = replace(plain_case(variant), pile=f"{colour}-3" if colour in SUITS else card)
    played = _with_card(variant, start, "A", "play", card)
    cases = [played]
    if played and variant.deck[card] > 1:
        cases += [
            _with_card(variant, played, "C", "blitz", card),
            _with_card(variant, played, "B", "defend", card),
        ]
    if {"wollig", "x-mal"} <= variant.deck.keys():
        cases.append(_with_card(variant, plain_case(variant, *_X_MAL_ON_WOLLIG), "D", "blitz", card))
    return (play(case, variant) for case in cases if case)


def _with_card(variant: Variant, case: Case, seat: Seat, verb: str, card: CardId) -> Case | None:
    """Return the case with this move added, if the variant allows that."""
    table = play(replace(case, settle=False), variant).verdict.table
    offer = next((each for each in offers_with(table, seat, [card]) if each.move["type"] == verb), None)
    return replace(case, moves=[*case.moves, write_line(seat, filled(offer, seat))]) if offer else None
