"""Seeded random games, with every invariant checked after every move."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.simulation import invariants
from games.bots.simulation.soak import Findings, Soaking
from games.engine import PRESETS, Refusal
from games.engine.mad import offers as mad_offers
from games.engine.mad.cards import in_order
from games.engine.mad.legality import faces
from games.engine.shapes import VERBS
from tests.engine.positions import mad


def play(variant, seats, dice):
    findings = Findings()
    game = Soaking(variant, seats, dice, findings, audit=1)
    game.play()
    assert game.table.result
    assert findings.audited == findings.moves > 0


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", PRESETS)
def test_presets(name, seed):
    play(PRESETS[name].with_options(max_turns=150), 2 + seed, random.Random(seed))


@pytest.mark.parametrize("seed", range(20))
def test_stuffed_decks(seed):
    dice = random.Random(seed)
    play(*stuffed_variant(dice), dice)


def unsieved(position, hand):
    return [(card, face) for card in in_order(set(hand)) for face in faces(position, card)]


@pytest.mark.parametrize("seed", range(12))
def test_the_sieve_holds_back_no_offer(seed, monkeypatch):
    def compare(table, deck):
        sieved = [table.offers(seat) for seat in table.state.seats]
        with monkeypatch.context() as patch:
            for sieve in ("to_play", "to_blitz", "to_defend"):
                patch.setattr(mad_offers, sieve, unsieved)
            assert [table.offers(seat) for seat in table.state.seats] == sieved
        compared.append(table.moment)

    dice, compared = random.Random(seed), []
    variant, seats = stuffed_variant(dice)
    while variant.game != "mad":
        variant, seats = stuffed_variant(dice)
    monkeypatch.setattr(invariants, "check_cards", compare)
    Soaking(variant, seats, dice, Findings(), audit=0).play()
    assert compared


WORDS = st.sampled_from(["A", "B", "Z", "red", "wollig", "ba", "red-1", "yes", "", "\0", "\ud800"])
VALUES = WORDS | st.lists(WORDS | st.none(), max_size=3) | st.integers() | st.none() | st.just({"a": []})
KEYS = st.sampled_from(["cards", "target", "colour", "as", "plain", "factor", "from", "reason", "junk"])


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(st.sampled_from("ABZ"), st.sampled_from([*sorted(VERBS), "junk", None]), st.dictionaries(KEYS, VALUES))
def test_junk_is_refused_and_changes_nothing(seat, verb, keys):
    table = mad(add={"A": "wollig ba", "B": "ba"})
    move, before = {"type": verb, **keys}, table.snapshot()
    if all(offer.faults(move) for offer in table.offers(seat)):
        with pytest.raises(Refusal):
            table.apply(seat, move)
        assert table.snapshot() == before
