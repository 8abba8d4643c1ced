"""What can keep a variant of Shithead from being played."""

from collections.abc import Iterator

from games.engine.flaw import Flaw, outside
from games.engine.shapes import MAX_MOVE_CARDS
from games.engine.shithead.cards import BURNING_ROW, RANKS, Rank, Rules
from games.engine.shithead.together import SHORTEST_RUN
from games.engine.variant import Variant

HIGHEST_VALUE = 99
CLASHES = (
    ("burns", "invisible"),
    ("burns", "lower"),
    ("burns", "skip"),
    ("reset", "invisible"),
    ("reset", "lower"),
    ("invisible", "lower"),
    ("again", "skip"),
)
"""Powers of which one would undo the other."""
GOES_ONLY_WITH = {"wild": ("always",), "mirror": ("always", "reverse"), "pickup": ("always", "reverse")}
"""Powers that decide all that the next seat meets, and the few that they leave room for."""


def flaws(variant: Variant) -> Iterator[Flaw]:
    found = [Flaw(f"deck.{card}", "no_such_card") for card in variant.deck if card not in RANKS]
    yield from [*found, *_ranks(variant)] or _deck(variant, variant.shithead_rules)


def clashes(rank: Rank) -> list[tuple[str, str]]:
    powers = rank.powers
    for power, allowed in GOES_ONLY_WITH.items():
        if power in powers:
            return [(power, other) for other in powers if other not in (power, *allowed)][:1]
    return [pair for pair in CLASHES if set(pair) <= set(powers)]


def _ranks(variant: Variant) -> Iterator[Flaw]:
    for card, rank in variant.ranks.items():
        place = f"ranks.{card}"
        if card not in RANKS:
            yield Flaw(place, "no_such_card")
        yield from outside(f"{place}.value", rank.value, 1, HIGHEST_VALUE)
        for first, second in clashes(rank):
            yield Flaw(place, f"clash_{first}" if first in GOES_ONLY_WITH else f"clash_{first}_{second}")


def _deck(variant: Variant, rules: Rules) -> Iterator[Flaw]:
    options = rules.options
    for seats in range(variant.max_seats, variant.min_seats - 1, -1):
        count = len(variant.for_seats(seats).cards())
        if count < (needed := options.cards_dealt(seats, variant.hand_size)):
            yield Flaw("hand_size", "too_few_cards", {"seats": seats, "needed": needed, "count": count})
            break
    if (count := len(variant.for_seats(variant.max_seats).cards())) > MAX_MOVE_CARDS:
        place = "options.second_deck" if options.second_deck else "options.second_deck_above"
        yield Flaw(place, "too_many_cards", {"count": count, "most": MAX_MOVE_CARDS})
    if options.no_special_finish and all(rules.ranks[card].special for card in variant.deck):
        yield Flaw("options.no_special_finish", "nothing_to_finish_on")
    smallest = variant.for_seats(variant.min_seats)
    rows = [smallest.copies(card) for card in variant.deck if not rules.ranks[card].burns]
    if options.complete_four and max(rows, default=0) < BURNING_ROW:
        yield Flaw("options.complete_four", "no_four_of_a_kind")
    wilds = [card for card in variant.deck if card in rules.wilds]
    yield from (Flaw(f"ranks.{card}", "second_wild") for card in wilds[1:])
    if wilds and not rules.nameable:
        yield Flaw("deck", "nothing_to_name")
    if options.runs:
        yield from _runs(rules)


def _runs(rules: Rules) -> Iterator[Flaw]:
    values = [rules.ranks[card].value for card in rules.deck if not rules.ranks[card].trump]
    if len(set(values)) < len(values):
        yield Flaw("options.runs", "run_of_equals")
    elif not any(set(range(value, value + SHORTEST_RUN)) <= set(values) for value in values):
        yield Flaw("options.runs", "no_run")
