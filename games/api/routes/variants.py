"""Variants and their cards."""

from msgspec import Struct

from games.api.router import Call, Router
from games.problems import Problem
from games.services import access, variants
from games.services.paging import Page
from games.services.variants import VariantDetails, VariantSummary

route = Router("rules")


class Deck(Struct):
    cards: variants.Cards


@route("GET", "games/<int:game_id>/cards/")
def cards(call: Call, game_id: int) -> Deck:
    """Describe the cards of a game's deck."""
    game = access.visible_game(call.player, game_id)
    return Deck(variants.cards(game.rules.for_seats(game.size)))


@route("GET", "variants/", lists=("VariantList", "variants"))
def published(call: Call) -> Page[VariantSummary]:
    """List the published variants."""
    return variants.published_page(call.wanted_page())


@route("GET", "variants/<str:name>/")
def details(call: Call, name: str) -> VariantDetails:
    """Describe a variant and its cards."""
    variant = variants.find(name)
    if not variant:
        raise Problem("not_found")
    return variants.details(variant)
