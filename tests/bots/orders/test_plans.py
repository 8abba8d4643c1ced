"""Plans and forced moves, as `Away` carries them out."""

import random
from itertools import islice

import pytest
from msgspec.structs import replace

from games.bots import plans
from games.bots.away import Away
from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.order_types import BadOrder, Orders, Plan
from games.bots.orders import is_playing
from games.bots.seat_view import SeatView
from games.bots.simulation.matches import Match
from games.bots.simulation.secrecy import twin
from games.bots.simulation.visits import Habits, Visited
from games.engine import PRESETS
from tests.engine.positions import mad, make, moments
from tests.support.cases import build

FORCED = Orders(forced_moves=True)


def play(card, **keys):
    return {"type": "play", "cards": [card], **keys}


def basis_of(table, seat="A"):
    return plans.Basis.of(table.view(seat), table.variant)


def leave(table, seat="A", orders=None, **changes):
    """The suggested plan, with these changes."""
    away, basis = Away(orders or Orders()), basis_of(table, seat)
    away.leave_plan(replace(basis.fresh, **changes), basis)
    return away


def run(table, away, seat="A"):
    """Makes all moves that are due. Returns them in words, and why the plan has stopped."""
    made = []
    while instruction := away.next_move(seen := SeatView(table, seat)):
        away.note_move(seen.view, instruction.move, instruction.source)
        away.note(table.apply(seat, instruction.move), seat)
        made.append(" ".join([instruction.move["type"], *instruction.move.get("cards", ())]))
    return ", ".join(made), away.progress and away.progress.stopped


def shithead(hand, **position):
    base = {"variant": "shithead", "seats": "A B", "hands": {"A": hand, "B": "5 5 2"}, "pile": "7"}
    return build(base | position)


def test_the_suggestion_ranks_the_plain_cards_with_their_choices_and_leaves_the_wilds():
    hand = "blue-1 red-2 red-6 wollig green-gib-zwei purple-7 666 ba"
    table = mad(hands={"A": hand, "C": "red-4"})
    assert leave(table).progress.plan.cards == [
        play("purple-7"),
        play("green-gib-zwei", target="C"),
        *map(play, ("red-6", "red-2", "blue-1")),
    ]


def test_a_running_plan_is_suggested_with_the_new_cards_and_an_ended_one_is_ranked_anew():
    table = mad(hands={"A": "red-1 blue-1 zu-toll"})
    wild = play("zu-toll", colour="red")
    away = leave(table, cards=[wild, play("blue-1")], rival_cards=2)
    make(table, "A draw")
    assert away.suggest_plan(basis_of(table)).cards == [wild, play("blue-1"), play("yellow-1")]
    away.end_plan()
    anew = Plan([play("yellow-1"), play("red-1"), play("blue-1")], rival_cards=2, gives=True)
    assert away.suggest_plan(basis_of(table)) == anew


@pytest.mark.parametrize(
    ("hand", "drawn", "expected"),
    [
        ("blue-1 blue-3 red-1", "red-6", ("play blue-3", None)),
        ("blue-1 blue-2", "red-6", ("draw, play red-6", None)),
        ("blue-1 blue-2", "red-gib-zwei", ("draw, play red-gib-zwei", None)),
        ("blue-1 blue-2", "green-6", ("draw, pass", None)),
        ("blue-1 blue-2", "zu-toll", ("draw", "unranked")),
        ("blue-1 zu-toll", "red-6", ("", "unranked")),
        ("potz-blitz", "green-6", ("", "unranked")),
    ],
)
def test_a_turn_of_mad(hand, drawn, expected):
    table = mad(hands={"A": hand}, stock=drawn)
    assert run(table, leave(table)) == expected


def test_it_lasts_over_turns_and_forgets_a_wild_that_it_has_laid():
    hands = {"A": "zu-toll red-1 red-1 blue-6", "B": "red-2 red-4 red-5 red-6"}
    table = build({"variant": "mad", "seats": "A B", "pile": "red-3", "hands": hands})
    away = leave(table, cards=[play("zu-toll", colour="red"), play("red-1")])
    for expected, answer in (("play zu-toll", "red-2"), ("play red-1", "red-4"), ("play red-1", "red-5")):
        assert run(table, away) == (expected, None)
        make(table, "settle", f"B play {answer}", "settle")
    assert away.progress.plan.cards == []


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        (play("red-gib-zwei", target="C"), ("play red-gib-zwei", None)),
        (play("wollig", target="C", colour="red"), ("", "choice")),
    ],
)
def test_a_victim_who_has_gone_is_replaced_only_for_a_plain_card(move, expected):
    table = mad(hands={"A": f"{move['cards'][0]} blue-1 blue-2 blue-4"})
    away = leave(table, cards=[move])
    table.resign("C")
    assert run(table, away) == expected


@pytest.mark.parametrize(
    ("condition", "stop"),
    [
        ({"rival_cards": 2}, "rival"),
        ({"rival_cards": 1}, None),
        ({"own_cards": 2}, "own"),
        ({"own_cards": 1}, None),
    ],
)
def test_a_condition_stops_it_and_forced_moves_too(condition, stop):
    table = mad(hands={"A": "blue-1 blue-2"})
    assert run(table, leave(table, orders=FORCED, **condition)) == ("" if stop else "draw, pass", stop)


@pytest.mark.parametrize(
    ("moves", "stop"),
    [
        (["A play tauschen target=B colour=red"], "swapped"),
        (["A play x-trem colour=red"], "swapped"),
        (["A play mischt-mal target=B,C colour=red"], "mixed"),
        (["A play mischt-mal target=D,C colour=red"], None),
        (["A play wollig target=B colour=red"], None),
        (["A play wollig target=B colour=red", "C blitz potz-blitz colour=red"], "grown"),
    ],
)
def test_it_stops_for_good_when_the_hand_is_another(moves, stop):
    table = mad(add={"A": "tauschen x-trem mischt-mal wollig", "C": "potz-blitz red-1"})
    away = leave(table, "B")
    away.note(make(table, *moves, "settle"), "B")
    made, stopped = run(table, away, "B")
    assert (bool(made), stopped, away.progress.is_running) == (not stop, stop, not stop)


def test_a_plan_that_calls_goes_on_if_its_turn_is_blitzed_away():
    table = mad(hands={"A": "blue-1 zu-toll", "B": "red-3 red-2"})
    away = leave(table)
    assert run(table, away) == ("", "unranked")
    make(table, "B blitz red-3")
    assert (run(table, away), away.progress.is_running) == (("", None), True)


@pytest.mark.parametrize(("gives", "expected"), [(True, "choose 666 blue-2"), (False, "")])
def test_it_gives_away_dead_cards_and_then_its_first(gives, expected):
    table = mad(
        "A play red-gib-zwei target=B", "settle", hands={"A": "red-gib-zwei 666 blue-2 blue-1 wollig"}
    )
    assert run(table, leave(table, gives=gives))[0] == expected


@pytest.mark.parametrize(
    ("hand", "position", "choices", "expected"),
    [
        ("3 8 8 9", {}, {}, ("play 8 8", None)),
        ("3 8 8 9", {}, {"together": False}, ("play 8", None)),
        ("3 8 9", {}, {"cards": [play("9"), play("8")]}, ("play 9", None)),
        ("3 star", {}, {}, ("", "unranked")),
        ("3 5", {"stock": "9"}, {}, ("gamble", None)),
        ("3 5", {"stock": "9"}, {"stuck": "pickup"}, ("pickup", None)),
        ("3 5", {"stock": ""}, {}, ("pickup", None)),
        ("3 5", {"stock": "9"}, {"stuck": None}, ("", "stuck")),
        ("", {"stock": "", "up": {"A": "2 9"}}, {}, ("play 9", None)),
        ("", {"stock": "", "down": {"A": "9 9"}}, {}, ("flip", None)),
        ("", {"stock": "", "down": {"A": "9 9"}}, {"blind": False}, ("", "blind")),
    ],
)
def test_a_turn_of_shithead(hand, position, choices, expected):
    table = shithead(hand, **position)
    assert run(table, leave(table, **choices)) == expected


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (lambda: mad(hands={"A": "blue-1"}, stock="green-6"), "draw, pass"),
        (lambda: mad(hands={"A": "blue-1"}, stock="red-6"), "draw"),
        (lambda: mad(hands={"A": "red-1"}), ""),
        (lambda: mad(hands={"A": "potz-blitz"}), ""),
        (lambda: shithead("3 5", stock=""), "pickup"),
        (lambda: shithead("3 5", stock="9"), ""),
        (lambda: shithead("3 9", stock=""), ""),
        (lambda: shithead("", stock="", down={"A": "9 9"}), "flip"),
    ],
)
def test_forced_moves_decide_nothing_and_lay_no_card_that_the_player_can_see(table, expected):
    assert run(table(), Away(FORCED))[0] == expected


@pytest.mark.parametrize(
    ("raw", "code", "field"),
    [
        ({"cards": [play("red-1"), play("red-2")]}, "not_offered", "cards[1]"),
        ({"cards": [play("red-1"), play("red-1")]}, "ranked_twice", "cards[1]"),
        ({"cards": [{"type": "draw"}]}, "not_offered", "cards[0]"),
        ({"cards": [{"cards": 3}]}, "bad_shape", "cards[0]"),
        ({"rival_cards": 0}, "bad_shape", "rival_cards"),
    ],
)
def test_a_bad_plan_names_the_key(raw, code, field):
    table = mad()
    with pytest.raises(BadOrder) as raised:
        plans.check(raw, basis_of(table))
    assert (raised.value.code, raised.value.field) == (code, field)


@pytest.mark.parametrize("variant", [None, "shithead"])
def test_a_suggestion_is_accepted_as_it_is_and_depends_on_no_hidden_card(variant):
    dice = random.Random(0)
    for table, _ in islice(moments(5, variant), 100):
        for seat in filter(lambda seat: is_playing(table.view(seat)["table"]), table.state.seats):
            basis = basis_of(table, seat)
            assert basis == basis_of(twin(table, [seat], dice), seat)
            assert plans.check({"cards": basis.fresh.cards}, basis).cards == basis.fresh.cards


@pytest.mark.parametrize("seed", range(12))
def test_games_of_odd_variants_get_only_legal_moves_and_end(seed):
    classic = PRESETS["shithead-classic"].with_options(
        complete_four=True, face_up_joins_pickup=True, no_special_finish=seed % 2 == 0
    )
    variant, seats = stuffed_variant(random.Random(seed)) if seed % 3 else (classic, 3)
    match = Match.deal(variant.with_options(max_turns=150), ["random"] * seats, seed, 0)
    game = Visited(match, Habits(2, list(match.players), plans=True))
    assert game.play().laid.total() >= game.in_person > 0
