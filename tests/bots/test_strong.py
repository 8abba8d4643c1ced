"""How the strong MAD player judges: defences, memory, wishes, the Joker, and new cards."""

import random

import pytest

from games.bots.mad import weights
from games.bots.mad.easy import fill
from games.bots.mad.memory import Memory
from games.engine.mad.view import PILE_SHOWN
from tests.bots.players import having_seen, move_of
from tests.engine.positions import mad, make
from tests.engine.test_new_cards import table_with

YELLOW = "yellow-1 yellow-2 yellow-4"
BIG = "green-6 green-5 green-4 blue-6 blue-5"
LEVELS = ("easy", "strong")


def attacked(card, keys="", hand=f"verteidiger {YELLOW}"):
    return mad(f"D play {card} {keys}", turn="D", add={"D": card}, hands={"A": hand})


def test_it_keeps_its_verteidiger_for_more_than_one_card():
    assert move_of(attacked("red-zieh-eine"), "A") == {"type": "pass"}
    assert move_of(attacked("red-zieh-eine"), "A", "easy")["type"] == "defend"
    assert move_of(attacked("wollig", "target=A colour=red"), "A")["type"] == "defend"


def test_it_defends_with_the_card_that_it_can_best_spare():
    table = attacked("wollig", "target=A colour=red", f"verteidiger wollig {YELLOW}")
    assert move_of(table, "A")["cards"] == ["wollig"]


def test_it_lets_a_swap_happen_that_brings_a_better_hand():
    assert move_of(attacked("tauschen", "target=A", f"verteidiger 666 {BIG}"), "A") == {"type": "pass"}


@pytest.mark.parametrize(
    ("ender", "hand", "answer"),
    [
        ("joker", BIG, "defend"),
        ("joker", "green-6 green-6 blue-6 blue-5 green-5", "pass"),  # 33 with the Verteidiger
        ("antijoker", BIG, "pass"),
    ],
)
def test_it_stops_a_count_only_if_it_would_lose(ender, hand, answer):
    assert move_of(attacked(ender, "colour=red", f"verteidiger {hand}"), "A")["type"] == answer


def ends_the_game(hand, rivals="red-6 red-6 blue-6", memory=None):
    table = mad(hands={"A": hand} | dict.fromkeys("BCD", rivals))
    move = move_of(table, "A", memory=memory)
    return "joker" in move.get("cards", [""])[0] and "plain" not in move


def test_it_times_its_joker():
    assert ends_the_game("joker green-1 yellow-1 yellow-2")
    assert not ends_the_game(f"joker {BIG}")
    assert ends_the_game("joker 666 green-6 green-5 green-4")  # 33
    assert not ends_the_game("antijoker green-1 yellow-1")


def test_it_does_not_end_a_game_that_has_hardly_begun():
    assert not ends_the_game("antijoker 666 purple-7 " + BIG, rivals=f"{BIG} {YELLOW}")


def test_it_does_not_count_on_a_rival_who_is_known_to_have_33():
    hands = {"A": "joker green-6 green-5", "C": "red-1", "D": "red-2"}
    for last, ends in (("green-3", True), ("green-4", False)):
        table = mad(hands=hands | {"B": f"666 red-6 red-5 {last}"}, open="B C D")
        move = move_of(table, "A")
        assert (move.get("cards") == ["joker"] and "plain" not in move) == ends


def test_it_ends_a_game_that_drags_on_even_at_its_own_cost():
    assert ends_the_game(f"joker {BIG}", memory=Memory(turns=weights.PATIENCE))


def test_the_easy_player_neither_spoils_for_nothing_nor_sits_out_a_deadlock():
    assert move_of(mad(hands={"A": "geht-gar-nicht green-1"}), "A", "easy")["plain"] == "yes"
    table = mad(hands={"A": "joker 666", "C": "", "D": ""})
    assert move_of(table, "A", "easy").keys() == {"type", "cards", "colour"}


@pytest.mark.parametrize("level", LEVELS)
def test_of_equal_rivals_it_hits_the_next_to_play_and_not_always_the_host(level):
    table = mad(hands={"C": f"wollig {YELLOW}"}, turn="C")
    assert move_of(table, "C", level)["target"] == "D"


@pytest.mark.parametrize("colour", ["green", "blue"])
def test_it_wishes_the_colour_on_which_the_next_rival_had_to_pass(colour):
    hands = {"A": "zu-toll green-1 blue-1", "B": YELLOW, "C": "zu-toll red-4", "D": "red-5 red-6"}
    table = mad(hands=hands, pile=f"{colour}-3", turn="B")
    events = make(table, "B draw", "B pass", "C play zu-toll colour=red", "settle", "D play red-5", "settle")
    memory = Memory(colour=colour)
    for event in events:
        memory.note(event.seen_by("A"), "A")
    assert move_of(table, "A", memory=memory)["colour"] == colour


def test_it_does_not_attack_a_rival_whom_it_saw_take_a_verteidiger():
    hands = {
        "A": f"wollig {YELLOW}",
        "B": "verteidiger red-1 red-2 red-6",
        "C": "schpock red-4",
        "D": "red-5 red-6 blue-6 blue-5",
    }
    table = mad(hands=hands, turn="B")
    moves = (
        "B play verteidiger colour=red",
        "C blitz schpock colour=red",
        "settle",
        "D play red-5",
        "settle",
    )
    memory = having_seen(table, "A", make(table, *moves))
    assert memory.held["C"] == ["verteidiger"]
    assert move_of(table, "A")["target"] == "C"
    assert move_of(table, "A", memory=memory)["target"] != "C"


@pytest.mark.parametrize("level", LEVELS)
def test_it_blitzes_a_new_attack_and_defends_against_one(level):
    table = table_with({"B": "volley", "D": f"verteidiger {YELLOW}"}, amount=4)
    make(table, "A play red-1")
    move = move_of(table, "B", level)
    assert (move["type"], move["cards"]) == ("blitz", ["volley"])
    table.apply("B", move)
    assert move_of(table, "D", level)["type"] == "defend"


@pytest.mark.parametrize("level", LEVELS)
def test_it_swaps_with_a_new_card_only_for_a_better_hand(level):
    swap = {"effect": "swap", "amount": 1, "hits": "target", "colours": ["red"], "blitz": False}
    behind = table_with({"A": f"red-volley {BIG}"}, **swap)
    ahead = table_with({"A": "red-volley", "B": BIG, "C": BIG, "D": BIG}, **swap)
    assert move_of(behind, "A", level)["cards"] == ["red-volley"]
    assert move_of(ahead, "A", level)["cards"] == ["red-1"]


def test_orders_fill_in_a_new_card_without_knowing_the_variant():
    view = table_with({"A": "volley blue-3"}).view("A")
    offer = next(offer for offer in view["offers"] if offer["move"].get("cards") == ["volley"])
    assert fill(view, offer, random.Random(0))["colour"] == "blue"


def test_it_copes_with_a_chain_that_hides_the_card_on_which_du_arsch_was_blitzed():
    wishes = [f"{'DB'[at % 2]} blitz mib colour=red" for at in range(PILE_SHOWN - 1)]
    hands = {"A": "red-zieh-eine mib blue-1", "B": "mib " * 8, "C": "du-arsch red-4", "D": "mib " * 8}
    opening = ["A play red-zieh-eine", "settle", "C blitz du-arsch reason=Why colour=red"]
    table = mad(*opening, *wishes, hands=hands)
    assert any(offer.takes(move_of(table, "A")) for offer in table.offers("A"))
