import pytest
from django.utils import translation
from msgspec.structs import replace

from games.engine import PRESETS, NewCard
from games.engine.mad.blanks import DESIGNS
from games.text.mad.cards import card_text, new_card_rule
from games.text.mad.effects import effect_text
from games.text.options.values import missing_kinds


@pytest.mark.parametrize("effect", DESIGNS)
def test_each_amount_aim_and_language_reads_differently(effect):
    design = DESIGNS[effect]
    cards = [(amount, hits) for amount in range(1, design.most + 1) for hits in design.hits or ["target"]]
    texts = set()
    for language in ("en", "de"):
        with translation.override(language):
            texts |= {effect_text(effect, amount, hits) for amount, hits in cards}
    assert len(texts) == 2 * len(cards)


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"effect": "skip", "hits": "others", "colours": ["red"]}, "Every other player skips a turn."),
        ({"effect": "swap"}, "A player of your choice swaps hands with you. Wish a colour."),
        (
            {"effect": "draw", "amount": 2, "hits": "next", "then": "skip", "colours": ["red"]},
            "The next player draws 2 cards. The victim skips a turn.",
        ),
        ({"effect": "wish", "blitz": True, "defend": False}, "Wish a colour. Can be blitzed."),
    ],
)
def test_a_new_cards_rule_says_only_what_applies(keys, rule):
    assert new_card_rule(NewCard(name={"en": "A"}, emblem="sun", **keys)) == rule


def with_new_card(preset, **keys):
    cards = {"own": NewCard(name={"en": "Own"}, emblem="sun", **keys)}
    return replace(PRESETS[preset], new_cards=cards, deck=PRESETS[preset].deck | {"own": 1})


def test_in_a_match_a_new_card_ends_only_the_deal():
    variant = with_new_card("mad", effect="end")
    assert card_text(variant, "own").startswith("Ends the game")
    assert card_text(variant.with_options(target_score=100), "own").startswith("Ends the deal")


def test_an_option_is_of_use_for_a_new_card_with_the_effect_that_it_is_about():
    assert "bssss_replacements" in missing_kinds(PRESETS["mad-starter"])
    assert "bssss_replacements" not in missing_kinds(
        with_new_card("mad-starter", effect="recall", blitz=True)
    )
