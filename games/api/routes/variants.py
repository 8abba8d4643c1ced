"""Variants and their cards."""

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api.endpoint import Endpoint, declare
from games.problems import Problem
from games.services import access, variants
from games.services.shapes import Next
from games.services.variants import VariantDetails, VariantSummary


class VariantList(Struct):
    variants: list[VariantSummary]
    next: Next


class Deck(Struct):
    cards: variants.Cards


class Cards(Endpoint):
    @declare(Deck, tag="rules")
    def get(self, request: Request, game_id: int) -> Response:
        """Describe the cards of a game's deck."""
        return Response(Deck(variants.cards(access.visible_game(self.player, game_id).rules)))


class Variants(Endpoint):
    @declare(VariantList, paged=True, tag="rules")
    def get(self, request: Request) -> Response:
        """List the variants that tables can be opened with."""
        return Response(variants.published_page(self.wanted_page()).into(VariantList))


class VariantDetail(Endpoint):
    @declare(VariantDetails, tag="rules")
    def get(self, request: Request, name: str) -> Response:
        """Describe a variant and its cards."""
        variant = variants.find(name)
        if not variant:
            raise Problem("not_found")
        return Response(variants.details(variant))
