import pytest
from django.utils import translation

from games.engine import NewCard
from games.engine.mad.blanks import DESIGNS
from games.text.mad.cards import new_card_rule
from games.text.mad.effects import effect_text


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
