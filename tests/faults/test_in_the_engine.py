"""Faults that other card servers have shipped, ruled out in the rules."""

import random
from itertools import islice

import pytest

from games.bots.simulation.invariants import check_cards, check_not_stuck
from games.engine import PRESETS, Refusal, load, start
from games.engine.chance import secret_from_seed
from games.engine.mad.cards import CARDS, opens_a_game
from tests.engine.positions import dealt, mad, make, moments, sizes


def every_moment(games):
    for seed in range(games):
        yield from (table for table, _ in islice(moments(seed), 200) if table.waiting())
    yield from (table for table, _ in moments(0, "shithead") if table.waiting())


def situation(table):
    question = table.view(None)["table"]["question"]
    return table.waiting().kind, question and question["kind"]


def test_a_penalty_with_stock_and_pile_empty():
    table = mad("A play wollig target=B colour=blue", "settle", add={"A": "wollig wollig"}, stock="")
    assert sizes(table)["B"] == 3
    make(table, "B draw", "B pass")
    assert (sizes(table)["B"], table.waiting().seats) == (3, ("C",))


def test_every_kind_of_window_turn_and_question_can_time_out():
    seen = set()
    for table in every_moment(120):
        for seat in table.waiting().seats[:1]:
            copy = load(table.snapshot())
            copy.time_out(seat)
            check_not_stuck(copy)
            assert copy.result or copy.moment > table.moment or seat not in copy.waiting().seats
            seen.add(situation(table))
    assert seen >= {
        *(("question", kind) for kind in ("give", "pick", "swap", "throw", "colour", "face_up")),
        *(("turn", kind) for kind in (None, "factor", "duty", "demand")),
        ("window", None),
        ("window", "last_call"),
        ("look", "pick"),
        ("look", "swap"),
    }


@pytest.mark.parametrize("direction", ["clockwise", "counter"])
@pytest.mark.parametrize("leaver", "ABCD")
def test_a_seat_leaves_with_an_attack_pending(leaver, direction):
    hands = {"C": "wollig red-1"}
    table = mad("C play wollig target=A colour=red", hands=hands, turn="C", direction=direction)
    table.resign(leaver)
    make(table, "settle")
    following = {"clockwise": "DAB", "counter": "BAD"}[direction].replace(leaver, "")
    assert table.waiting().seats == (following[0],)
    assert sizes(table)["A"] == (0 if leaver == "A" else 5)


def test_any_seat_can_leave_at_any_moment():
    dice = random.Random(0)
    for table in every_moment(25):
        copy, leaver = load(table.snapshot()), dice.choice(table.state.seats_in())
        copy.resign(leaver)
        check_not_stuck(copy)
        check_cards(copy, sorted(table.all_cards()))
        assert leaver in copy.result.places if copy.result else leaver not in copy.waiting().seats


def finish(table):
    while (waiting := table.waiting()) and waiting.kind != "turn":
        table.close_window() if waiting.kind == "window" else table.time_out(waiting.seats[0])


LEAD_UPS = [
    ([], {"turn": "B", "pile": "red-3", "weekday": "friday"}),
    (["A play wollig target=B colour=red"], {}),
    (["A play red-zieh-eine"], {}),
    (["A play red-6"], {"pile": "red-6 red-6"}),
    *(
        ([f"A play wuell-einer colour={colour}"], {})
        for colour in ("red", "green", "blue", "yellow", "purple")
    ),
]
GIVE_CARDS_BACK = {"take", "swap", "rotate", "steal", "mix"}


@pytest.mark.parametrize("card", CARDS)
def test_every_card_goes_out_by_every_verb(card):
    dice, tried = random.Random(0), 0
    for moves, position in LEAD_UPS:
        table = mad(
            *moves, hands={"B": card}, add={"A": "wollig red-zieh-eine red-6 wuell-einer"}, **position
        )
        for offer in table.offers("B"):
            if "cards" in offer.move:
                copy, tried = load(table.snapshot()), tried + 1
                copy.apply("B", offer.sample(dice))
                assert set(copy.waiting().seats) == set("ACD")
                finish(copy)
                assert copy.result or ("B" in copy.state.out) == (not copy.state.hands["B"])
                if not moves and CARDS[offer.move.get("as", card)].effect not in GIVE_CARDS_BACK:
                    assert "B" in copy.state.out or copy.result.loser == "B"
    assert tried


@pytest.mark.parametrize("variant", ["mad", "mad-starter", "mad-parker"])
@pytest.mark.parametrize("card", ["666", "murks-3", "potz-blitz", "joker", "zu-toll"])
def test_a_last_card_that_may_not_be_played_does_not_freeze_the_game(card, variant):
    table = mad(hands={"A": card}, variant=variant, spoiled="zu-toll", stock="")
    while waiting := table.waiting():
        assert table.offers(waiting.seats[0])
        table.time_out(waiting.seats[0])
    assert table.result.ending == "stalemate"


def test_no_interrupt_destroys_an_open_question():
    asked = 0
    for table in every_moment(15):
        waiting = table.waiting()
        if waiting.kind in ("question", "look"):
            before, asked = table.snapshot(), asked + 1
            for seat, hand in table.state.hands.items():
                moves = [{"type": verb} for verb in ("draw", "pass", "pickup", "gamble")]
                moves += [{"type": "choose", "colour": "red"}, {"type": "look"}] * (seat not in waiting.seats)
                for verb in ("play", "blitz", "defend"):
                    moves += [{"type": verb, "cards": [card], "colour": "red"} for card in hand]
                    moves += [{"type": verb, "cards": [card]} for card in hand]
                for move in moves:
                    with pytest.raises(Refusal):
                        table.apply(seat, move)
            assert table.snapshot() == before
    assert asked > 20


@pytest.mark.parametrize("move", ["A play blue-1", "A draw", "B play red-2", "B draw"])
def test_nobody_plays_or_draws_inside_a_window(move):
    with pytest.raises(Refusal, match="window_open"):
        make(mad("A play red-1"), move)


def test_a_game_starts_with_every_kind_of_card_on_top_of_the_stock():
    unseen = set(PRESETS["mad"].deck)
    for seed in range(5000):
        table, _ = dealt(seats=2, seed=seed)
        pile = [laid.card for laid in table.state.pile]
        assert [opens_a_game(card) for card in pile] == [False] * (len(pile) - 1) + [True]
        assert table.waiting().kind == "turn"
        assert not table.state.statuses
        unseen.discard(pile[0])
        if not unseen:
            break
    assert not unseen


@pytest.mark.parametrize("name", PRESETS)
def test_interleaved_games_share_nothing(name):
    alone = [table.snapshot() for table, _ in islice(moments(1, name), 60)]
    pairs = zip(moments(1, name), moments(2, name), strict=False)
    together = []
    for (table, _), (other, _) in islice(pairs, 60):
        together.append(table.snapshot())
        check_cards(other, sorted(PRESETS[name].cards()))
    assert together == alone[: len(together)]
    assert start(PRESETS[name], 3, secret_from_seed(1), weekday="friday")[0].snapshot() == alone[0]


def test_a_second_pass_does_not_end_the_turn_that_follows_the_window():
    table = mad(
        "A play wuell-einer colour=red", "B pass", "settle", hands={"A": "wuell-einer red-1"}, stock=""
    )
    del table.state.pile[0]
    with pytest.raises(Refusal, match="draw_first"):
        make(table, "B pass")
