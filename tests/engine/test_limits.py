"""The worst chains that a player's own variant allows stay small."""

import pytest

from games.engine import Refusal
from games.engine.mad.limits import LONGEST_CHAIN, MOST_EVENTS, MOST_OWED, MOST_SHARES, MOST_TERMS
from games.text.refusals import refusal_text
from tests.engine.positions import mad, make

NEW_CARDS = {
    "slap": {"effect": "draw", "then": "skip"},
    "storm": {"effect": "draw", "hits": "others"},
    "nap": {"effect": "skip", "amount": 5, "hits": "others", "blitz": True},
    "flush": {"effect": "purge", "amount": 3, "hits": "others", "blitz": True},
    "blend": {"effect": "mix", "blitz": True},
}
TIMES_18 = ["C blitz x-mal colour=red", "D blitz 666"]
DOUBLING = (("A", "blitzableiter"), ("C", "potz-blitz"))


def stuffed(*moves, **position):
    """A table at which every seat held the cards of its moves, and two more."""
    hands = dict.fromkeys("ABCD", "red-1 blue-1")
    for seat, _verb, card, *_keys in map(str.split, moves):
        hands[seat] += f" {card}"
    cards = {kind: {"name": {"en": kind}, "emblem": "sun", **keys} for kind, keys in NEW_CARDS.items()}
    return mad(*moves, hands=hands, new_cards=cards, options={"max_repeats": 100}, **position)


def test_a_full_chain_takes_no_answer():
    wishes = [f"{'BA'[at % 2]} blitz mib colour=red" for at in range(LONGEST_CHAIN - 2)]
    table = stuffed("A play red-1", *wishes)
    table.state.hands["C"] += ["nap"]
    table.state.hands["D"] += ["mib", "verteidiger"]
    make(table, "C blitz nap colour=red")
    assert [offer.move["type"] for offer in table.offers("D")] == ["pass"]
    with pytest.raises(Refusal, match="chain_full") as refused:
        make(table, "D defend verteidiger colour=red")
    assert "no more cards" in refusal_text(refused.value)
    assert table.obstacles("D")["mib"].code == "chain_full"


def test_cards_that_hit_everybody_fill_a_chain_sooner():
    naps = [f"{'BA'[at % 2]} blitz nap colour=red" for at in range(MOST_SHARES // 3 + 1)]
    stuffed("A play red-1", *naps[:-1])
    with pytest.raises(Refusal, match="chain_full"):
        stuffed("A play red-1", *naps)


def test_doubling_an_action_again_and_again_keeps_its_account_short():
    def doubled(victim):
        aimed = [f"{seat} blitz {card} target={victim} colour=red" for seat, card in DOUBLING]
        return [*aimed, "A blitz x-mal colour=red", "C blitz red-1"]

    opening = ["A play slap target=C colour=red", "C blitz blitzableiter target=B colour=red"]
    table = stuffed(*opening, *(doubled("D") + doubled("B")) * 4)
    drawing, skipping = table.view(None)["table"]["forecast"]
    assert (drawing["due"], skipping["amount"]) == (2**8, 100)
    assert max(len(drawing["terms"]), len(skipping["terms"])) <= MOST_TERMS + 1


def test_copies_of_copies_become_one_share():
    def doubled(victim):
        return [f"{victim} defend hmpf colour=red", "A defend verteidiger colour=red"]

    table = stuffed("A play storm colour=red", *(doubled("B") + doubled("C")) * 10)
    assert table.position.reading.top.total() == 2 * 2**10 + 1
    assert len(table.position.reading.top.shares) < LONGEST_CHAIN


def test_a_seat_owes_only_so_many_skips():
    naps = [f"{seat} blitz nap colour=red" for seat in "BA"]
    table = stuffed("A play red-1", naps[0], *TIMES_18, naps[1], *TIMES_18, naps[0], *TIMES_18)
    next_seat = table.view(None)["table"]["next"]
    imposed = [event.public for event in make(table, "settle") if event.type == "imposed"]
    assert sum(each["amount"] for each in imposed if each["seat"] == "C") == MOST_OWED
    assert table.waiting().seats == (next_seat,)


@pytest.mark.parametrize("card", ["flush", "blend target=A,B"])
def test_repeats_stop_in_a_move_that_has_grown_long(card):
    table = stuffed("A play red-1", *[f"B blitz {card} colour=red", *TIMES_18 * 2] * 6, stock="mib " * 40)
    table.state.hands |= {seat: ["mib", "mib"] for seat in "ABCD"}
    assert MOST_EVENTS < len(table.close_window()) < 1.2 * MOST_EVENTS
