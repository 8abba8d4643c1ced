"""What the page that prints a deck is given. tests/browser/test_printing.py looks at the paper."""

from pathlib import Path

import pytest
from django.utils import translation

from games import workshop
from games.engine import PRESETS
from games.engine.options import options_of
from games.formats.variant_files import read
from games.learn.rulebook.print_deck import print_deck
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.sources import Address, Source


def paper(rules, **source):
    return print_deck(Rulebook(Source(rules=rules, key=rules.name, address=Address(rules.name), **source)))


def summary_of(rules):
    return [line for chapter in paper(rules)["chapters"] for line in chapter["paragraphs"]]


@pytest.mark.parametrize("preset", PRESETS.values(), ids=lambda preset: preset.name)
def test_every_card_is_there_as_often_as_in_the_deck(preset):
    assert {card["id"]: card["copies"] for card in paper(preset)["cards"]} == preset.deck


def test_only_specials_carry_a_rule_and_it_is_the_variants():
    with translation.override("de"):
        rules = {card["id"]: card["rule"] for card in paper(PRESETS["mad-parker"])["cards"]}
    assert (rules["red-1"], rules["red-zieh-eine"]) == ("", "Alle anderen ziehen eine Karte.")
    classic = paper(PRESETS["shithead-classic"])
    assert [card["id"] for card in classic["specials"]] == ["2", "10"]


@pytest.mark.parametrize("game", ["mad", "shithead"])
def test_each_switch_changes_the_page_of_rules_and_nothing_is_said_twice(game):
    preset = PRESETS[game]
    for name, value in options_of(preset).items():
        if isinstance(value, bool):
            changed = summary_of(preset.with_options(**{name: not value}))
            assert changed != summary_of(preset), name
            assert len(set(changed)) == len(changed), name


def test_the_second_deck_is_offered_only_where_it_can_join():
    shithead = PRESETS["shithead"]
    variants = (shithead, shithead.with_options(second_deck=True), PRESETS["mad"])
    assert [paper(each)["second_deck_above"] for each in variants] == [5, None, None]


def test_a_tables_address_is_not_printed():
    assert paper(PRESETS["mad"])["address"].endswith("/rules/mad/")
    assert not paper(PRESETS["mad"], route="invite-rules", table_url="/invite/secret/")["address"]


def test_a_number_with_an_effect_carries_it_and_is_in_the_summary():
    seven_zero = read((Path(workshop.__file__).parent / "examples/mad-seven-zero.toml").read_bytes())[0]
    specials = {card["name"]: card["rule"] for card in paper(seven_zero)["specials"]}
    assert any(rule.startswith("A player of your choice swaps hands") for rule in specials.values())
    assert "Number card" not in specials
