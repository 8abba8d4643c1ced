"""A new card with the effect of a printed one takes the same answers, and they come to the same."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine import PRESETS
from games.engine.mad.cards import CARDS
from games.formats.cases.format import as_case
from games.formats.cases.outcome import outcome
from games.formats.cases.position import set_up
from games.formats.cases.referee import settle
from tests.engine.test_new_cards import VOLLEY

PRINTED = (
    *("wollig", "red-zieh-eine", "red-gib-zwei", "och", "red-du-nicht", "dummer-fehler", "hosen-runter"),
    *("du-arsch", "mach-mal", "tauschen", "mischt-mal", "x-trem", "geht-eine", "red-welche-seite"),
    *("zu-toll", "wuell-einer", "joker"),
)
ANSWERS = (
    *("verteidiger", "whys", "hmpf", "blitzableiter", "potz-blitz", "x-mal", "na-gut"),
    *("bssss", "schpock", "geht-gar-nicht", "ach-noe", "madig", "mib", "green-3"),
)
COMPARED = ("turn", "asked", "sizes", "colour", "direction", "open", "out", "over", "loser", "shown")


def with_twin_of(card):
    row = CARDS[card]
    hits, colours = "next" if row.aim == "next" else "target", [row.colour] if row.colour else []
    new = replace(VOLLEY, effect=row.effect, amount=row.amount, hits=hits, colours=colours, blitz=False)
    return new.ids("twin")[0], replace(PRESETS["mad"], new_cards={"twin": new})


def answers(table):
    offers = [(seat, offer) for seat in "ABCD" for offer in table.offers(seat)]
    return [(seat, offer) for seat, offer in offers if offer.move["type"] in ("blitz", "defend")]


def course(card, variant, seed):
    """What was on offer at each step of a chain that begins with the card, and what came of it."""
    dice = Random(seed)
    hands = {seat: " ".join(["blue-1", *dice.sample(ANSWERS, 7)]) for seat in "ABCD"}
    position = {"seats": "A B C D", "hands": hands, "pile": "blue-3 red-3", "stock": "yellow-6 " * 40}
    table = set_up(as_case({"variant": "mad", "add": {"A": card}, **position}), variant)
    lead = next(offer for offer in table.offers("A") if offer.move == {"type": "play", "cards": [card]})
    table.apply("A", lead.sample(dice))
    steps = []
    while len(steps) < 4 and (choices := answers(table)):
        steps.append((table.waiting(), [(seat, offer.move, list(offer.fields)) for seat, offer in choices]))
        seat, offer = dice.choice(choices)
        table.apply(seat, offer.sample(dice))
    result = outcome(table, settle(table, supplied=True))
    lasting = [(status.kind, status.seat, status.count) for status in table.state.statuses]
    return steps, lasting, {key: result[key] for key in COMPARED}


@pytest.mark.parametrize("card", PRINTED)
def test_a_twin_takes_the_answers_of_its_printed_card(card):
    twin, variant = with_twin_of(card)
    for seed in range(12):
        assert course(twin, variant, seed) == course(card, PRESETS["mad"], seed), seed
