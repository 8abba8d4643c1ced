"""For each house card, a position in which the strong player puts it to use. It is always seat A."""

from collections import Counter

import pytest

from games.bots.simulation.matches import play_game
from games.engine import PRESETS
from games.engine.mad.cards import HOUSE_WILDS
from tests.bots.players import move_of
from tests.engine.positions import mad, make, sizes

YELLOW = "yellow-1 yellow-2 yellow-4"
MANY = "green-1 green-2 green-4 green-5 blue-1 blue-2 blue-6"
WOLLIG_ON_A = ("C", "wollig", "C play wollig target=A colour=red")
WOLLIG_ON_B = ("C", "wollig", "C play wollig target=B colour=red")


def holding(card, rest=YELLOW, lead=("A", ""), **position):
    """`lead` is who is on turn, a card that they hold besides, and the moves so far."""
    turn, extra, *moves = lead
    hands = {"A": f"{card} {rest}"} | position.pop("hands", {})
    return mad(*moves, hands=hands, add={turn: extra}, turn=turn, **position)


def hands_of(a, b, c, d):
    return lambda table: sizes(table) == {"A": a, "B": b, "C": c, "D": d}


def lies_on(seat, key, value):
    return lambda table: table.view(None)["table"]["seats"][seat][key] == value


USES = {
    "mib": ("goes out before its turn", holding("mib", "", ("B", "", "B play red-2")), hands_of(0, 1, 2, 2)),
    "wuell-einer": (
        "changes to its own colour",
        holding("wuell-einer"),
        lambda table: table.state.colour == "yellow",
    ),
    "hosen-runter": (
        "opens the smallest hand",
        holding("hosen-runter", hands={"C": "red-4"}),
        lies_on("C", "open", ["red-4"]),
    ),
    "madig": (
        "keeps a rival from going out",
        holding("madig", lead=("B", "", "B play red-2"), hands={"B": "red-2"}),
        hands_of(3, 3, 2, 2),
    ),
    "du-arsch": (
        "takes the wilds from an open hand",
        holding("du-arsch", hands={"C": "wollig joker zu-toll"}, open="C"),
        lambda table: all(card.startswith("yellow") for card in table.state.hands["C"]),
    ),
    "och": (
        "passes 666 to the leader",
        holding("och", f"666 {YELLOW}", hands={"C": "red-4"}),
        lambda table: "666" in table.state.hands["C"] and sizes(table)["C"] == 4,
    ),
    "x-trem": ("passes a big hand on", holding("x-trem", MANY), hands_of(2, 7, 2, 2)),
    "geht-eine": (
        "may lose its 666 that way",
        holding("geht-eine", "666"),
        lambda table: "666" in table.state.hands["D"],
    ),
    "mischt-mal": (
        "shares a big hand with the leader",
        holding("mischt-mal", MANY, hands={"C": "red-4"}),
        hands_of(4, 2, 4, 2),
    ),
    "geht-gar-nicht": ("voids an attack", holding("geht-gar-nicht", lead=WOLLIG_ON_A), hands_of(3, 2, 2, 2)),
    "dummer-fehler": (
        "bans the leader's specials",
        holding("dummer-fehler", hands={"C": "red-4"}),
        lies_on("C", "banned", 1),
    ),
    "antijoker": (
        "ends a game in which it is far behind",
        holding("antijoker", MANY),
        lambda table: table.result.loser == "B",
    ),
    "mach-mal": (
        "demands the rarest colour of the leader",
        holding("mach-mal", hands={"C": "red-4"}),
        lies_on("C", "demands", ["purple"]),
    ),
    "schpock": (
        "takes a Verteidiger from the pile",
        holding("schpock", lead=("C", "verteidiger", "C play verteidiger colour=red")),
        lambda table: "verteidiger" in table.state.hands["A"],
    ),
    "ach-noe": ("cancels an attack", holding("ach-noe", lead=WOLLIG_ON_A), hands_of(3, 2, 2, 2)),
    "blitzableiter": (
        "sends an attack to the leader",
        holding("blitzableiter", lead=WOLLIG_ON_A, hands={"D": "red-5"}),
        hands_of(3, 2, 2, 4),
    ),
    "potz-blitz": (
        "adds to a rival's penalty",
        holding("potz-blitz", lead=WOLLIG_ON_B),
        hands_of(3, 6, 2, 2),
    ),
    "x-mal": (
        "multiplies a rival's penalty",
        holding("x-mal", lead=WOLLIG_ON_B),
        lambda table: table.state.pile[-1].card == "x-mal" and sizes(table)["B"] == 5,
    ),
    "na-gut": (
        "picks its own penalty",
        holding("na-gut", lead=WOLLIG_ON_A, stock=f"{MANY} joker ba verteidiger"),
        lambda table: {"joker", "ba", "verteidiger"} < set(table.state.hands["A"]),
    ),
    "whys": ("passes an attack on", holding("whys", lead=WOLLIG_ON_A), hands_of(3, 5, 2, 2)),
    "hmpf": ("makes the attacker draw too", holding("hmpf", lead=WOLLIG_ON_A), hands_of(6, 2, 5, 2)),
    "bssss": ("sends an attack back into the hand", holding("bssss", lead=WOLLIG_ON_A), hands_of(3, 2, 3, 2)),
    "ba": (
        "stands for the Gib zwei with which it goes out",
        holding("ba", "666 yellow-1"),
        lambda table: table.state.out == ["A"],
    ),
}


def play_out(table):
    """Nobody answers, and the strong player makes every choice."""
    while (waiting := table.waiting()) and waiting.kind != "turn":
        if waiting.kind == "window":
            table.close_window()
        else:
            table.apply(waiting.seats[0], move_of(table, waiting.seats[0]))


@pytest.mark.parametrize("card", HOUSE_WILDS)
def test_it_has_a_use_for(card):
    purpose, table, is_achieved = USES[card]
    move = move_of(table, "A")
    assert (move or {}).get("cards") == [card], move
    table.apply("A", move)
    play_out(table)
    assert is_achieved(table), (purpose, move, table.state.hands)


def test_it_supplies_the_highest_number_against_a_rival_and_the_lowest_for_itself():
    for victim, number in (("B", "666"), ("A", "yellow-1")):
        table = holding("666", lead=("C", "wollig"), hands={"D": "x-mal red-5"})
        make(table, f"C play wollig target={victim} colour=red", "D blitz x-mal colour=red")
        assert move_of(table, "A") == {"type": "blitz", "cards": [number]}


def test_strong_players_lay_every_house_card_in_play():
    laid = sum((play_game(PRESETS["mad"], ["bot"] * 4, 1, game).laid for game in range(25)), Counter())
    assert set(HOUSE_WILDS) <= set(laid)
