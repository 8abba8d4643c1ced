"""What must hold of both levels in every variant."""

import random
from collections import Counter

import msgspec
import pytest

from games import bots
from games.bots.mad.foresight import Foresight
from games.bots.mad.knowledge import Knowledge
from games.bots.simulation.matches import Match
from games.bots.simulation.secrecy import reveals, twin
from games.engine import PRESETS, SEATS, load
from tests.bots.players import move_of
from tests.support.random_variants import variant_with_new_cards

MIXED = ["bot", "easy", "random", "bot"] * 3


def played(kind, seed, name=None):
    """A game of a preset, or of a random variant with new cards. The engine refuses any illegal move."""
    variant, seats = (PRESETS[name], 4) if name else variant_with_new_cards(random.Random(seed))
    match = kind.deal(variant, MIXED[:seats], seed, 0)
    match.play()
    return match


class WithTwins(Match):
    """Makes each decision again at a table whose hidden cards lie elsewhere."""

    compared = 0

    def decide(self, seat, view):
        move = super().decide(seat, view)
        other, memory = twin(self.table, [seat], self.dice), self.memories.get(seat)
        assert move or seat not in view["table"]["asked"]
        for level in (bots.EASY, bots.STRONG):
            assert move_of(other, seat, level, memory) == move_of(self.table, seat, level, memory)
        if move and memory:
            remembered = [
                self._after(table, seat, move, memory) for table in (load(self.table.snapshot()), other)
            ]
            assert remembered[0] == remembered[1] or None in remembered
        self.compared += other.state.hands != self.table.state.hands
        return move

    @staticmethod
    def _after(table, seat, move, memory):
        """The memory after the move, unless the rules have shown the seat a hidden card."""
        copy = bots.recall(table.variant, msgspec.to_builtins(memory))
        for seen in (event.seen_by(seat) for event in table.apply(seat, move)):
            if reveals(seen):
                return None
            copy.note(seen, seat)
        return copy


@pytest.mark.parametrize("name", PRESETS)
def test_no_hidden_card_changes_a_decision_or_a_memory(name):
    assert played(WithTwins, 1, name).compared > 5


def test_nor_in_random_variants_with_new_cards():
    assert sum(played(WithTwins, seed).compared for seed in range(4)) > 50


class Remembering(Match):
    known = 0

    def watch(self, events):
        super().watch(events)
        state = self.table.state
        for memory in self.memories.values():
            assert not Counter(memory.pile) - Counter(self.table.variant.deck)
            # A question can stop a chain between the event and the move of its cards.
            for seat in () if state.steps or state.result else memory.held:
                assert not Counter(memory.held[seat]) - Counter(state.hands[seat])
                self.known += len(memory.held[seat])


def test_what_it_remembers_of_a_hand_is_true():
    assert sum(played(Remembering, seed).known for seed in range(12)) > 300


class Foreseeing(Match):
    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.foreseen = []

    def decide(self, seat, view):
        move = super().decide(seat, view)
        if move and move["type"] in ("play", "blitz", "defend") and seat in self.memories:
            known = Knowledge(view, self.table.variant, self.memories[seat])
            real = load(self.table.snapshot())
            real.apply(seat, move)
            expected, came = Foresight(known).after(move).forecast, real.view(seat)["table"]["forecast"]
            self.foreseen.append(gist(expected) == gist(came))
        return move


def gist(forecast):
    return [(each["effect"], each["seat"], each["amount"]) for each in forecast if each.get("amount")]


def test_the_imagined_table_nearly_always_forecasts_what_the_real_one_does():
    foreseen = [each for seed in range(100, 115) for each in played(Foreseeing, seed).foreseen]
    assert len(foreseen) > 150
    assert sum(foreseen) / len(foreseen) > 0.95


def test_a_memory_may_begin_in_the_middle_of_a_game():
    class Forgetful(Match):
        def decide(self, seat, view):
            if seat in self.memories and self.dice.random() < 0.2:
                self.memories[seat] = bots.recall(self.table.variant)
            return super().decide(seat, view)

    for name in PRESETS:
        assert played(Forgetful, 2, name).table.result.winner in SEATS
