import pytest
from django.template.loader import render_to_string

from games.engine import GAMES, PRESETS
from games.pages.by_game import BY_GAME


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_shown_with_cards_of_its_own(game):
    pages = BY_GAME[game]
    deck = {card for variant in PRESETS.values() if variant.game == game for card in variant.deck}
    assert {pages.emblem, *pages.fan.split()} <= deck


@pytest.mark.parametrize("template", ["lists/emblem.html", "table/keys.html"])
def test_an_unknown_game_is_not_taken_for_another(template):
    with pytest.raises(KeyError, match="skat"):
        render_to_string(template, {"game": "skat", "kind": "skat"})
