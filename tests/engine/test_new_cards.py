import random

import pytest
from django.utils import translation
from msgspec.structs import replace

from games.bots.mad.stuffed_variants import stuffed_variant
from games.bots.mad.worth import WORTH
from games.bots.simulation.soak import Findings, Soaking
from games.engine import PRESETS, NewCard, Refusal, flaws
from games.engine.mad.blanks import DESIGNS, SECOND_EFFECTS
from games.engine.mad.table import MadTable
from games.engine.mad.vocabulary import EFFECTS
from games.text.cards import card_texts, new_card_names
from games.text.events import event_text
from games.text.flaws import flaw_text
from games.text.table import table_with_texts
from tests.engine.positions import mad, make, sizes
from tests.support.random_variants import variant_with_new_cards

VOLLEY = NewCard(
    name={"en": "Volley", "de": "Salve"},
    text={"en": "Everyone but me draws 2.", "de": "Alle außer mir ziehen 2."},
    emblem="bomb",
    effect="draw",
    amount=2,
    hits="others",
    blitz=True,
)


def variant(kind="volley", **changes):
    new = replace(VOLLEY, **changes)
    deck = PRESETS["mad"].deck | dict.fromkeys(new.ids(kind), 2)
    return replace(PRESETS["mad"], deck=deck, new_cards={kind: new})


def table_with(add, **changes):
    """The usual four seats with two cards each, and these on top."""
    table = MadTable(variant(**changes), mad().state)
    for seat, cards in add.items():
        table.state.hands[seat] += cards.split()
    return table


def after(add, *moves, **changes):
    table = table_with(add, **changes)
    make(table, *moves, "settle")
    return "".join(str(size) for size in sizes(table).values())


@pytest.mark.parametrize(
    ("add", "answers", "hands"),
    [
        ({}, [], "4424"),
        ({"A": "potz-blitz"}, ["A blitz potz-blitz colour=red"], "5525"),
        ({"A": "x-mal", "B": "green-3"}, ["A blitz x-mal colour=red", "B blitz green-3"], "8828"),
        ({"A": "blitzableiter"}, ["A blitz blitzableiter target=C colour=red"], "2282"),
        ({"A": "verteidiger"}, ["A defend verteidiger colour=red"], "2444"),
        (
            {"A": "verteidiger", "D": "volley"},
            ["A defend verteidiger colour=red", "D defend volley colour=red"],
            "2462",
        ),
        ({"A": "hmpf", "D": "hmpf"}, ["A defend hmpf colour=red", "D defend hmpf colour=red"], "4464"),
        ({"A": "hmpf"}, ["A defend hmpf colour=red"], "4444"),
        ({"A": "volley"}, ["A defend volley colour=red"], "2444"),
        ({"A": "ach-noe"}, ["A blitz ach-noe colour=red"], "2222"),
        ({"A": "geht-gar-nicht"}, ["A blitz geht-gar-nicht colour=red"], "2222"),
        ({"A": "bssss"}, ["A blitz bssss"], "2232"),
        ({"A": "schpock"}, ["A blitz schpock colour=red"], "5424"),
        ({"A": "ba"}, ["A blitz ba as=volley colour=red"], "4646"),
    ],
)
def test_a_new_card_takes_every_answer(add, answers, hands):
    assert after(add | {"C": "volley"}, "C blitz volley colour=blue", *answers) == hands


def test_it_is_blitzed_only_if_it_says_so():
    with pytest.raises(Refusal, match="cannot_be_blitzed"):
        after({"C": "volley"}, "C blitz volley colour=blue", blitz=False)
    assert after({"A": "volley"}, "A play volley colour=blue", blitz=False) == "2444"


@pytest.mark.parametrize(
    "defence", ["verteidiger colour=red", "whys", "hmpf colour=red", "volley colour=red"]
)
def test_it_is_defended_only_if_it_says_so(defence):
    add = {"A": "volley", "B": f"{defence.split()[0]} ach-noe"}
    with pytest.raises(Refusal, match="indefensible"):
        after(add, "A play volley colour=blue", f"B defend {defence}", defend=False)
    assert after(add, "A play volley colour=blue", "B blitz ach-noe colour=red", defend=False) == "2322"


def test_a_coloured_one_goes_on_its_colour_or_its_kind():
    add, colours = {"B": "blue-volley", "C": "red-volley"}, {"colours": ["red", "blue"], "hits": "next"}
    with pytest.raises(Refusal, match="cannot_be_blitzed"):
        after(add, "B blitz blue-volley", **colours)
    assert after(add, "C blitz red-volley", "B blitz blue-volley", **colours) == "2244"
    assert table_with(add, **colours).view("C")["hand"] == ["red-4", "red-volley", "blue-4"]


def test_du_nicht_is_no_defence_against_a_new_skip():
    add = {"A": "volley", "B": "red-du-nicht"}
    with pytest.raises(Refusal, match="no_defence"):
        after(add, "A play volley colour=red", "B defend red-du-nicht", effect="skip", hits="next")


@pytest.mark.parametrize(
    ("language", "laid", "forecast"),
    [
        ("en", "C blitzes Volley (wishes blue).", "D draws 2"),
        ("de", "C blitzt Salve (wünscht Blau).", "D zieht 2"),
    ],
)
def test_it_is_told_by_its_name(language, laid, forecast):
    table = table_with({"C": "volley"})
    (event,) = make(table, "C blitz volley colour=blue")
    with translation.override(language):
        names = {seat: seat for seat in "ABCD"} | new_card_names(table.variant)
        assert event_text(event.seen_by(None), names) == laid
        assert table_with_texts(table.view(None)["table"], names)["forecast"][0]["text"] == forecast
        assert VOLLEY.text[language] in card_texts(table.variant)["volley"]["text"]


def test_every_effect_but_the_number_can_be_a_new_card():
    assert EFFECTS.keys() - DESIGNS.keys() == {"number"}
    assert WORTH.keys() == EFFECTS.keys()


@pytest.mark.parametrize(
    ("broken", "place", "code"),
    [
        (replace(variant(), name="a b"), "name", "bad_name"),
        (replace(variant(), based_on="shithead"), "based_on", "not_one_of"),
        (replace(variant(), title={"de": " "}), "title.en", "missing"),
        (replace(variant(), max_seats=11), "max_seats", "out_of_range"),
        (replace(variant(), min_seats=5, max_seats=4), "max_seats", "out_of_range"),
        (replace(variant(), hand_size=19), "hand_size", "too_few_cards"),
        (replace(PRESETS["mad"], deck={"mib": 40}, max_seats=2), "deck", "no_opening_number"),
        (replace(PRESETS["mad"], deck=dict.fromkeys(PRESETS["mad"].deck, 9)), "deck", "too_many_cards"),
        (replace(variant(), new_cards={}), "deck.volley", "no_such_card"),
        (replace(variant(), deck=PRESETS["mad"].deck), "new_cards.volley.copies", "no_copies"),
        (replace(PRESETS["shithead"], new_cards={"volley": VOLLEY}), "new_cards", "other_game"),
        (variant().with_options(max_turns=10**6), "options.max_turns", "out_of_range"),
        (variant().with_options(ends_at="never"), "options.ends_at", "bad_option"),
        (variant().with_options(blitzing=False), "new_cards.volley.blitz", "no_blitzing"),
        (variant("Volley"), "new_cards.Volley", "bad_card_id"),
        (variant("gib-zwei"), "new_cards.gib-zwei", "card_id_taken"),
        (variant("red-alert"), "new_cards.red-alert", "card_id_taken"),
        (variant(name={"en": "x" * 31, "de": "x"}), "new_cards.volley.name.en", "too_long"),
        (variant(text={"en": "a\nb", "de": "x"}), "new_cards.volley.text.en", "not_one_line"),
        (variant(emblem="../x"), "new_cards.volley.emblem", "not_one_of"),
        (variant(colours=["pink"]), "new_cards.volley.colours", "bad_colours"),
        (variant(effect="open"), "new_cards.volley.amount", "no_amount"),
        (variant(effect="collect"), "new_cards.volley.hits", "cannot_hit"),
        (variant(effect="wish", amount=1, colours=["red"]), "new_cards.volley.colours", "wild_only"),
        (variant(then="swap"), "new_cards.volley.then", "not_one_of"),
        (variant(then="draw"), "new_cards.volley.then", "same_effect"),
        (variant(effect="rotate", then="skip"), "new_cards.volley.then", "nobody_to_follow"),
        (variant(then="skip", then_amount=6), "new_cards.volley.then_amount", "out_of_range"),
        (variant(then_amount=2), "new_cards.volley.then", "missing"),
        (variant(effect="revive", blitz=False), "new_cards.volley.blitz", "blitz_only"),
    ],
)
def test_a_variant_that_cannot_work_is_refused_at_its_key(broken, place, code):
    (flaw,) = flaws(broken)
    assert (flaw.place, flaw.code) == (place, code)
    with translation.override("de"):
        german = flaw_text(flaw)
    assert german != flaw_text(flaw)


@pytest.mark.parametrize(("seeds", "audit"), [(range(150), 0.05), (range(150, 160), 1)], ids=str)
def test_random_variants_with_new_cards_keep_the_invariants(seeds, audit):
    findings = Findings()
    for seed in seeds:
        dice = random.Random(seed)
        rules, seats = variant_with_new_cards(dice)
        assert flaws(rules) == [], seed
        Soaking(rules.with_options(max_turns=20), seats, dice, findings, audit).play()
    assert findings.moves > 20 * len(seeds)


def test_the_soaks_variants_have_every_second_effect():
    variants = [stuffed_variant(random.Random(seed))[0] for seed in range(200)]
    assert {new.then for each in variants for new in each.new_cards.values()} == {"", *SECOND_EFFECTS}


def refused(table, move):
    with pytest.raises(Refusal) as raised:
        make(table, move)
    return raised.value.code


@pytest.mark.parametrize("effect", ["draw", "give", "swap", "ban", "demand"])
def test_a_new_card_names_no_finisher(effect):
    table = table_with({"C": "volley"}, effect=effect, hits="target", amount=1)
    table.state.hands["A"] = ["red-1"]
    make(table, "A play red-1")
    assert refused(table, "C blitz volley target=A colour=red") == "bad_value"
    make(table, "C blitz volley target=B colour=red")


def test_a_new_ending_leaves_a_finisher_out_of_its_count():
    table = table_with({"C": "volley"}, effect="end", amount=1)
    table.state.hands["A"] = ["red-1"]
    make(table, "A play red-1", "C blitz volley colour=red")
    assert table.view(None)["table"]["forecast"][0]["hits"] == ["B", "D"]
    make(table, "settle")
    assert (table.result.places, table.result.points) == (list("ABCD"), {"B": 4, "C": 8, "D": 10})


def test_a_new_ending_counts_a_finisher_who_draws_first():
    table = table_with({"B": "verteidiger", "C": "volley"}, effect="end", amount=1)
    table.state.hands["A"] = ["wollig"]
    make(
        table,
        "A play wollig target=B colour=red",
        "B defend verteidiger colour=red",
        "C blitz volley colour=red",
    )
    assert table.view(None)["table"]["forecast"][-1]["hits"] == ["A", "B", "D"]
    make(table, "settle")
    assert table.result.points["A"] == 6


def test_a_new_ban_that_is_sent_on_has_a_round_for_each_victim():
    table = table_with({"A": "volley", "C": "hmpf"}, effect="ban", amount=1)
    make(table, "A play volley colour=red", "C defend hmpf colour=red", "settle", "D play red-5", "settle")
    make(table, "A play red-1")
    assert [seat for seat, shown in table.view(None)["table"]["seats"].items() if shown["banned"]] == ["A"]


def test_na_gut_on_a_card_that_takes_no_defence_can_be_defended():
    table = table_with(
        {"A": "volley", "B": "verteidiger", "C": "na-gut"}, effect="demand", hits="target", defend=False
    )
    make(table, "A play volley target=B colour=green")
    assert refused(table, "B defend verteidiger colour=red") == "indefensible"
    make(table, "C blitz na-gut demand=blue colour=red", "B defend verteidiger colour=red", "settle")
    assert table.view(None)["table"]["seats"]["B"]["demands"] == ["green", "green"]


@pytest.mark.parametrize(
    ("effect", "answers"), [("spoil", True), ("undo", True), ("take", False), ("draw", False)]
)
def test_a_victim_of_mach_mal_wishes_freely_only_with_a_new_card_that_answers_it(effect, answers):
    table = table_with({"A": "mach-mal", "B": "volley"}, effect=effect, amount=1)
    make(table, "A play mach-mal target=B colour=green")
    colours = {
        colour for offer in table.offers("B") if offer.fields for colour in offer.fields["colour"].one_of
    }
    assert (colours != {"green"}) == answers
