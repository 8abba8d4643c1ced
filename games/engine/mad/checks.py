"""What can keep a variant of MAD from being played."""

import re
from collections.abc import Iterator

from games.engine.flaw import Flaw, bad_words, outside
from games.engine.mad.blanks import DESIGNS, EMBLEMS, FIRST_EFFECTS, SECOND_EFFECTS, NewCard, rows
from games.engine.mad.cards import CARDS, opens_a_game
from games.engine.mad.numbers import MOST_POINTS, NUMBER_CARDS, NUMBER_DESIGNS, Number
from games.engine.mad.options import Options
from games.engine.shapes import COLOURS, SUITS
from games.engine.variant import Variant

MOST_NEW_CARDS = 20
LONGEST_NAME = 30
LONGEST_TEXT = 300
_KIND = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_TAKEN = {
    *CARDS,
    *(row.kind for row in CARDS.values()),
    # Shithead's ranks, the terms of a forecast and the rulebook's situations stand where card ids do.
    *("and", "star", "invisible", "jack", "queen", "king", "ace", "plus", "times", "power"),
    *("factor", "last-card"),
}


def flaws(variant: Variant) -> Iterator[Flaw]:
    found = [flaw for kind, new in variant.new_cards.items() for flaw in _new_card(variant, kind, new)]
    if len(variant.new_cards) > MOST_NEW_CARDS:
        found.append(Flaw("new_cards", "too_many_new_cards", {"most": MOST_NEW_CARDS}))
    found += [flaw for face, number in variant.numbers.items() for flaw in _number(variant, face, number)]
    yield from found or _deck(variant)


def _deck(variant: Variant) -> Iterator[Flaw]:
    known = rows(variant.new_cards)
    for card in variant.deck:
        if card not in known:
            yield Flaw(f"deck.{card}", "no_such_card")
    dealt, cards = variant.max_seats * variant.hand_size, variant.cards()
    sizes = {"seats": variant.max_seats, "count": len(cards)}
    if len(cards) <= dealt:
        yield Flaw("hand_size", "too_few_cards", sizes | {"needed": dealt + 1})
    if not any(map(opens_a_game, cards)):
        yield Flaw("deck", "no_opening_number")


def id_flaws(kind: str) -> list[Flaw]:
    """Return what keeps this from being a new card's id."""
    place = f"new_cards.{kind}"
    if not _KIND.fullmatch(kind) or len(kind) > LONGEST_NAME:
        return [Flaw(place, "bad_card_id", {"most": LONGEST_NAME})]
    if kind in _TAKEN or kind.partition("-")[0] in COLOURS:
        return [Flaw(place, "card_id_taken", {"id": kind})]
    return []


def _new_card(variant: Variant, kind: str, new: NewCard) -> Iterator[Flaw]:
    place = f"new_cards.{kind}"
    yield from id_flaws(kind)
    yield from bad_words(f"{place}.name", new.name, LONGEST_NAME)
    if any(new.text.values()):
        yield from bad_words(f"{place}.text", new.text, LONGEST_TEXT)
    if new.emblem not in EMBLEMS:
        yield Flaw(f"{place}.emblem", "not_one_of", {"choices": list(EMBLEMS)})
    if len(set(new.colours) & set(SUITS)) < len(new.colours):
        yield Flaw(f"{place}.colours", "bad_colours", {"choices": list(SUITS)})
    elif not all(card in variant.deck for card in new.ids(kind)):
        yield Flaw(f"{place}.copies", "no_copies")
    if new.effect in DESIGNS:
        yield from _effect(variant, place, new)
        yield from _second_effect(place, new)
    else:
        yield Flaw(f"{place}.effect", "not_one_of", {"choices": list(DESIGNS)})


def _number(variant: Variant, face: str, number: Number) -> Iterator[Flaw]:
    place = f"numbers.{face}"
    if face not in NUMBER_CARDS:
        yield Flaw(place, "not_one_of", {"choices": list(NUMBER_CARDS)})
    elif not any(card in variant.deck for card in NUMBER_CARDS[face]):
        yield Flaw(place, "number_not_in_deck", {"number": face})
    yield from outside(f"{place}.points", number.points or 0, 0, MOST_POINTS)
    if number.effect in NUMBER_DESIGNS:
        yield from _amount_and_victims(place, number)
    elif number.effect:
        yield Flaw(f"{place}.effect", "not_one_of", {"choices": list(NUMBER_DESIGNS)})
    elif number != Number(points=number.points):
        yield Flaw(f"{place}.effect", "missing")


def _amount_and_victims(place: str, new: NewCard | Number) -> Iterator[Flaw]:
    design = DESIGNS[new.effect]
    yield from _amount(f"{place}.amount", new.amount, design.most)
    if design.hits and new.hits not in design.hits:
        yield Flaw(f"{place}.hits", "cannot_hit")


def _effect(variant: Variant, place: str, new: NewCard) -> Iterator[Flaw]:
    design = DESIGNS[new.effect]
    yield from _amount_and_victims(place, new)
    if design.wild_only and new.colours:
        yield Flaw(f"{place}.colours", "wild_only")
    if design.blitz_only and not new.blitz:
        yield Flaw(f"{place}.blitz", "blitz_only")
    elif new.blitz and not variant.read_options(Options).blitzing:
        yield Flaw(f"{place}.blitz", "no_blitzing")


def _second_effect(place: str, new: NewCard) -> Iterator[Flaw]:
    if not new.then:
        if new.then_amount != 1:
            yield Flaw(f"{place}.then", "missing")
    elif new.then not in SECOND_EFFECTS:
        yield Flaw(f"{place}.then", "not_one_of", {"choices": list(SECOND_EFFECTS)})
    elif new.effect not in FIRST_EFFECTS:
        yield Flaw(f"{place}.then", "nobody_to_follow")
    elif new.then == new.effect:
        yield Flaw(f"{place}.then", "same_effect")
    else:
        yield from _amount(f"{place}.then_amount", new.then_amount, DESIGNS[new.then].most)


def _amount(place: str, amount: int, most: int) -> Iterator[Flaw]:
    if most == 1 != amount:
        yield Flaw(place, "no_amount")
    else:
        yield from outside(place, amount, 1, most)
