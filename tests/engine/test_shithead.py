"""What the cases can't say about Shithead's variants: dealing, windows, events and flaws."""

import random
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from games.bots.simulation.soak import Findings, Soaking
from games.engine import PRESETS, Rank, Refusal, flaws, start
from games.engine.chance import secret_from_seed
from games.engine.shithead.cards import POWERS
from games.engine.shithead.checks import CLASHES
from games.engine.shithead.options import Options
from games.formats.cases.format import BadCase
from tests.engine.positions import dealt, make
from tests.support.cases import build
from tests.support.random_variants import shithead_variant

SHITHEAD, CLASSIC = PRESETS["shithead"], PRESETS["shithead-classic"]
WITH_RUNS = {"options": SHITHEAD.options | {"runs": True}}


def blitzing(*moves, **changes):
    position = {
        "variant": "shithead",
        "options": {"complete_four": True},
        "seats": "A B C D",
        "direction": "clockwise",
        "hands": {"A": "8 1", "B": "9 2", "C": "8 8 3", "D": "5 5"},
        "pile": "8",
    }
    table = build(position | changes)
    make(table, *moves)
    return table


def choose_first_three(table):
    events = []
    for seat in table.waiting().seats:
        events += table.apply(seat, {"type": "choose", "cards": table.state.hands[seat][:3]})
    return events


@pytest.mark.parametrize("seed", range(40))
def test_random_variants_keep_the_invariants(seed):
    dice, findings = random.Random(seed), Findings()
    game = Soaking(*shithead_variant(dice), dice, findings, audit=0.15)
    game.play()
    assert game.table.result


def test_the_random_variants_use_every_option_and_power():
    variants = [shithead_variant(random.Random(seed))[0] for seed in range(40)]
    assert all(len({each.options[name] for each in variants}) > 1 for name in Options.__struct_fields__)
    ranks = [each.shithead_rules.ranks[card] for each in variants for card in each.deck]
    assert {power for rank in ranks for power in rank.powers} == set(POWERS)
    assert {each.options["table_cards"] for each in variants} >= {0, 1, 5}


def fold(events, places):
    """Move the cards as the events say, knowing no rule."""
    for event in events:
        said = event.public | event.sealed | next(iter(event.private.values()), {})
        seat, cards = said.get("seat"), said.get("cards") or [said.get("card")]
        turned_onto = ("hand", seat) if said.get("to_hand") else "pile"
        ways = {
            "dealt": [("stock", ("hand", seat), cards), ("stock", ("down", seat), said.get("down"))],
            "drew": [("stock", ("hand", seat), cards)],
            "faced_up": [(("hand", seat), ("up", seat), cards)],
            "played": [((said.get("source"), seat), "pile", cards)],
            "gambled": [("stock", turned_onto, cards)],
            "flipped": [(("down", seat), turned_onto, cards)],
            "picked_up": [("pile", ("hand", seat), cards)],
            "burned": [("pile", "gone", cards)],
            "spent": [("pile", "gone", cards)],
            "turned_up": [("stock", "pile", cards)],
        }
        for source, target, moved in ways.get(event.type, ()):
            assert not Counter(moved) - places[source]
            places[source] -= Counter(moved)
            places.setdefault(target, Counter()).update(moved)


@pytest.mark.parametrize("seed", range(25))
def test_the_events_tell_where_every_card_went(seed):
    dice = random.Random(seed)
    variant, seats = shithead_variant(dice)
    table, events = start(variant, seats, secret_from_seed(seed), weekday="monday")
    while table.waiting():
        moves = [(seat, offer) for seat in table.state.seats for offer in table.offers(seat)]
        seat, offer = dice.choice(moves) if moves else (None, None)
        events += table.apply(seat, offer.sample(dice)) if offer else table.close_window()
    places, state = {"stock": Counter(table.variant.cards())}, table.state
    fold(events, places)
    truth = {"stock": state.stock, "pile": state.pile, "gone": state.gone}
    for seat in state.seats:
        truth |= {("hand", seat): state.hands[seat], ("up", seat): state.up[seat]}
        truth["down", seat] = filter(None, state.down[seat])
    assert {key: places.get(key, Counter()) for key in truth} == {key: Counter(truth[key]) for key in truth}


@pytest.mark.parametrize("seed", range(20))
def test_the_lowest_hand_card_starts_and_only_its_seat_is_told(seed):
    table, _ = dealt("shithead-classic", seed=seed, dealer="B")
    events = choose_first_three(table)
    order = [*"3456789", "jack", "queen", "king", "ace", "2", "10"]
    first = min("BADC", key=lambda seat: min(map(order.index, table.state.hands[seat])))
    assert table.waiting().seats == (first,)
    assert msgspec.to_builtins(events[-1]) == {"type": "begins", "public": {"seat": first}}


def test_a_time_out_lays_the_lowest_card_and_keeps_the_2():
    table = build({"variant": "shithead-classic", "seats": "A B", "hands": {"A": "2 10 ace 9", "B": "3"}})
    table.time_out("A")
    assert table.state.pile == ["9"]


@pytest.mark.parametrize("variant", [SHITHEAD, CLASSIC])
@pytest.mark.parametrize(("seats", "count"), [(5, 52), (6, 104), (10, 104)])
def test_the_second_deck_joins_above_five_seats(variant, seats, count):
    table, _ = start(variant, seats, secret_from_seed(0), weekday="monday")
    assert sorted(table.all_cards()) == sorted(table.variant.cards())
    assert (len(table.all_cards()), len(table.state.stock)) == (count, count - 9 * seats)


@pytest.mark.parametrize("seats", [2, 9])
def test_a_second_deck_that_is_asked_for_is_the_only_one_to_join(seats):
    table, _ = start(SHITHEAD.with_options(second_deck=True), seats, secret_from_seed(0), weekday="monday")
    assert len(table.all_cards()) == 104


@pytest.mark.parametrize(("seats", "count"), [(4, 52), (5, 104)])
def test_the_second_deck_also_joins_if_one_is_too_few_to_deal(seats, count):
    assert len(SHITHEAD.with_options(table_cards=4).for_seats(seats).cards()) == count


def test_a_second_deck_that_joined_by_itself_leaves_a_smaller_table():
    assert len(SHITHEAD.for_seats(9).for_seats(4).cards()) == 52
    assert len(SHITHEAD.with_options(second_deck=True).for_seats(9).for_seats(4).cards()) == 104


def test_a_second_deck_with_jokers_seats_ten():
    variant = replace(CLASSIC, deck=CLASSIC.deck | {"joker": 2}).with_options(second_deck_above=None)
    assert [flaw.code for flaw in flaws(variant)] == ["too_few_cards"]
    variant = variant.with_options(second_deck=True)
    assert flaws(variant) == []
    table, _ = start(variant, 10, secret_from_seed(0), weekday="monday")
    assert (len(table.all_cards()), table.all_cards().count("joker"), len(table.state.stock)) == (108, 4, 18)


@pytest.mark.parametrize("move", ["B play 9", "B pickup", "B gamble", "A play 1"])
def test_nobody_takes_a_turn_inside_a_window(move):
    with pytest.raises(Refusal, match="window_open"):
        blitzing("A play 8", move)


def test_the_window_is_the_same_whether_or_not_anybody_can_use_it():
    able, unable = (
        blitzing("A play 8"),
        blitzing("A play 8", hands={"A": "8 1", "B": "9 2", "C": "7 7 3", "D": "5 5"}),
    )
    assert able.offers("C")
    assert not unable.offers("C")
    assert able.view("B") == unable.view("B")
    assert (able.view("B")["table"]["phase"], able.view("B")["table"]["next"]) == ("window", "B")


def test_the_moment_outlasts_a_window_but_not_a_blitz():
    table = blitzing("A play 8")
    moment = table.moment
    assert table.close_window() == []
    assert table.moment == moment
    make(table, "C blitz 8 8")
    assert (table.moment, table.state.turns) == (moment + 1, 1)


@pytest.mark.parametrize(("leaver", "then"), [("A", "B"), ("B", "C"), ("D", "B")])
def test_a_resignation_leaves_the_window_open(leaver, then):
    table = blitzing("A play 8")
    moment = table.moment
    table.resign(leaver)
    assert (table.waiting().kind, table.moment) == ("window", moment)
    table.close_window()
    assert table.waiting().seats == (then,)


def test_a_last_card_that_may_not_be_laid_times_out_as_a_pass():
    hands = {"A": "star", "B": "5 5"}
    table = blitzing(seats="A B", hands=hands, pile="", options={"no_special_finish": True})
    assert [event.type for event in table.time_out("A")] == ["timed_out", "passed"]
    assert table.waiting().seats == ("B",)


@pytest.mark.parametrize(
    ("changes", "place", "code"),
    [
        ({"max_seats": 6, "options": {}}, "hand_size", "too_few_cards"),
        ({"deck": dict.fromkeys(SHITHEAD.deck, 20)}, "options.second_deck_above", "too_many_cards"),
        ({"deck": SHITHEAD.deck | {"mib": 4}}, "deck.mib", "no_such_card"),
        ({"ranks": {"11": Rank(11)}}, "ranks.11", "no_such_card"),
        ({"ranks": {"7": Rank(0)}}, "ranks.7.value", "out_of_range"),
        (
            {"deck": dict.fromkeys(SHITHEAD.deck, 20), "options": {"second_deck": True}},
            "options.second_deck",
            "too_many_cards",
        ),
        (
            {"deck": {"star": 30, "4": 30}, "max_seats": 5, "options": {"no_special_finish": True}},
            "options.no_special_finish",
            "nothing_to_finish_on",
        ),
        (
            {
                "deck": dict.fromkeys(SHITHEAD.deck, 3) | {"star": 20},
                "options": {"complete_four": True, "second_deck_above": 5},
            },
            "options.complete_four",
            "no_four_of_a_kind",
        ),
        ({"ranks": {"7": Rank(7, wild=True, skip=True)}}, "ranks.7", "clash_wild"),
        ({"ranks": {"7": Rank(7, mirror=True, lower=True)}}, "ranks.7", "clash_mirror"),
        ({"ranks": {"7": Rank(7, pickup=True, burns=True)}}, "ranks.7", "clash_pickup"),
        ({"ranks": {"7": Rank(7, wild=True), "8": Rank(8, wild=True)}}, "ranks.8", "second_wild"),
        ({"deck": {"7": 40}, "max_seats": 4, "ranks": {"7": Rank(7, wild=True)}}, "deck", "nothing_to_name"),
        (WITH_RUNS | {"ranks": {"7": Rank(8)}}, "options.runs", "run_of_equals"),
        (WITH_RUNS | {"deck": {"1": 20, "2": 20, "4": 20}}, "options.runs", "no_run"),
        ({"options": SHITHEAD.options | {"table_cards": 4}}, "hand_size", "too_few_cards"),
        ({"options": {"table_cards": 6}}, "options.table_cards", "bad_option"),
        ({"max_seats": 4, "hand_size": 7, "options": {"turn_up": True}}, "hand_size", "too_few_cards"),
        *(
            ({"ranks": {"7": Rank(7, **dict.fromkeys(pair, True))}}, "ranks.7", "clash_" + "_".join(pair))
            for pair in CLASHES
        ),
    ],
)
def test_a_flaw_is_named_at_its_place(changes, place, code):
    assert [(flaw.place, flaw.code) for flaw in flaws(replace(SHITHEAD, **changes))] == [(place, code)]


@pytest.mark.parametrize(
    ("ranks", "cause"),
    [
        ({"11": {}}, "'11' is no card"),
        ({"7": {"skips": True}}, "A rank has: value, always"),
        ({"4": {"reset": True}}, "reset and lower clash"),
    ],
)
def test_a_case_with_bad_ranks_is_told_why(ranks, cause):
    with pytest.raises(BadCase, match=cause):
        blitzing(ranks=ranks)
