"""Variants and their cards."""

from msgspec import Struct

from games.api.router import Call, Router
from games.problems import Problem
from games.services import access, descriptions, variants
from games.services.descriptions import VariantDetails, VariantSummary
from games.services.paging import Page

route = Router("rules")


class Deck(Struct):
    cards: descriptions.Cards


@route("GET", "games/<int:game_id>/cards/")
def list_game_cards(call: Call, game_id: int) -> Deck:
    """Describe the cards of a game's deck."""
    game = access.visible_game(call.player, game_id)
    return Deck(descriptions.cards(game.rules.for_seats(game.size)))


@route("GET", "variants/", lists=("VariantList", "variants"))
def list_variants(call: Call) -> Page[VariantSummary]:
    """List the published variants."""
    return descriptions.published_page(call.wanted_page())


@route("GET", "variants/<str:name>/")
def get_variant(call: Call, name: str) -> VariantDetails:
    """Describe a variant and its cards."""
    variant = variants.find(name)
    if not variant:
        raise Problem("not_found")
    return descriptions.details(variant)
