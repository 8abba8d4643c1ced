"""What no case can say of a match: resigning, its limits, and whole matches."""

import random
from pathlib import Path

import msgspec
import pytest

from games.bots.mad.soak import MadSoaking
from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.simulation.matches import play_game
from games.bots.simulation.soak import Findings
from games.engine import PRESETS, Refusal, flaws, start
from games.engine.chance import secret_from_seed
from games.engine.mad.match import MOST_DEALS
from games.formats import variant_files
from tests.engine.positions import mad, make, sizes

MATCH = {"target_score": 100}
EXAMPLE = Path(__file__).parents[2] / "games/workshop/examples/mad-match.toml"


def after_a_joker(**position):
    return mad("A play joker colour=red", "settle", add={"A": "joker"}, options=MATCH, **position)


def test_a_seat_that_is_out_can_resign_the_match_and_gets_no_more_cards():
    table = mad("A play red-1", "settle", hands={"A": "red-1"}, add={"B": "joker"}, options=MATCH)
    with pytest.raises(Refusal, match="next_deal"):
        table.apply("A", {"type": "draw"})
    table.resign("A")
    assert table.waiting().seats == ("B",)
    make(table, "B play joker colour=red", "settle")
    table.close_window()
    assert sizes(table) == {"A": 0, "B": 8, "C": 8, "D": 8}
    assert len(table.all_cards()) == len(PRESETS["mad"].cards())


def test_if_the_loser_resigns_between_deals_the_next_worst_deals():
    table = after_a_joker()
    table.resign("D")
    assert table.is_between_deals
    assert table.close_window()[0].public == {"deal": 2, "dealer": "C"}


def test_a_resignation_that_leaves_one_in_the_deal_ends_only_the_deal():
    table = mad("A play red-1", "settle", hands={"A": "red-1"}, options=MATCH)
    table.resign("B")
    table.resign("D")
    assert table.is_between_deals
    assert table.view(None)["table"]["match"]["scored"] == [{"A": 0, "C": 0}]


def test_whoever_resigns_is_placed_last_whatever_the_scores():
    table = after_a_joker()
    for seat in "ABC":
        table.resign(seat)
    assert (table.result.ending, table.result.places) == ("resigned", ["D", "C", "B", "A"])


def test_a_stopped_match_has_its_scores_and_neither_winner_nor_loser():
    table = after_a_joker()
    (ended,) = table.abandon("stopped")
    assert (ended.public["winner"], ended.public["loser"]) == (None, None)
    assert ended.public["points"] == {"A": 2, "B": 4, "C": 8, "D": 10}


def test_the_last_deal_allowed_ends_the_match():
    table = mad("A play joker colour=red", add={"A": "joker"}, options=MATCH)
    table.state.match.deal = MOST_DEALS
    table.close_window()
    assert table.result.loser == "D"


def test_a_new_deal_differs_from_a_first_only_in_its_cards_and_what_is_counted():
    table = mad(
        *("A play dummer-fehler target=D colour=red", "settle", "B play joker colour=red", "settle"),
        add={"A": "dummer-fehler", "B": "joker"},
        open="C",
        spoiled="green-1",
        options=MATCH,
    )
    table.close_window()
    first, _ = start(table.variant, 4, secret_from_seed(1), weekday="wednesday", dealer=table.state.dealer)
    one, other = (msgspec.structs.asdict(each.state) for each in (table, first))
    cards = {"secret", "hands", "stock", "pile", "serial", "colour", "rewind"}
    counted = {"counter", "moment", "turns", "rounds", "last_out_at", "match"}
    assert {name for name in one if one[name] != other[name]} <= cards | counted


def test_the_next_deal_follows_from_the_secret_and_not_from_how_the_cards_lay():
    tables = after_a_joker(), after_a_joker(hands={"B": "666"}), after_a_joker(seed=1)
    for table in tables:
        table.close_window()
    assert tables[0].state.stock == tables[1].state.stock != tables[2].state.stock


@pytest.mark.parametrize(("target", "is_flawed"), [(0, True), (1, False), (500, False), (501, True)])
def test_the_target_has_limits(target, is_flawed):
    assert bool(flaws(PRESETS["mad"].with_options(target_score=target))) == is_flawed


def test_random_variants_include_matches():
    variants = [stuffed_variant(random.Random(seed))[0] for seed in range(20)]
    assert sum(bool(variant.options.get("target_score")) for variant in variants) >= 2


@pytest.mark.parametrize("ends_at", ["first", "last"])
def test_random_matches_keep_every_invariant(ends_at):
    findings = Findings()
    for seed in range(6):
        dice = random.Random(seed)
        variant = PRESETS["mad"].with_options(target_score=60, ends_at=ends_at, max_turns=120)
        MadSoaking(msgspec.structs.replace(variant, hand_size=2), 2 + seed, dice, findings, audit=0.1).play()
    assert findings.further_deals > 6


def test_the_example_lasts_a_handful_of_deals():
    rules = variant_files.read(EXAMPLE.read_bytes())[0]
    outcomes = [play_game(rules, ["easy"] * 4, 1, number) for number in range(5)]
    assert all(2 <= each.deals <= 14 and each.ending != "max_turns" for each in outcomes)
