"""Variants and their cards."""

from typing import Any

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.models import Scope
from games.api.router import Call, Router
from games.models import Variant
from games.problems import Problem
from games.services import access, descriptions, limits, variants
from games.services.descriptions import VariantDetails, VariantSummary
from games.services.paging import Page


class VariantCall(Call):
    """Anybody may read the public variants. Credentials that are sent must be good all the same."""

    permission_classes = (AllowAny,)
    sees_unlisted = False

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if request.user.is_authenticated:
            super().initial(request, *args, **kwargs)
            self.sees_unlisted = self.scope.includes(Scope.READ)
        else:
            APIView.initial(self, request, *args, **kwargs)
            limits.spend_by_address(request._request, "variants")

    def scope_for(self, method: str) -> Scope:
        return Scope.NOTICES

    def variant(self, name: str) -> Variant:
        if found := variants.named(name, variants.playable() if self.sees_unlisted else variants.public()):
            return found
        if self.sees_unlisted:
            raise Problem("not_found")
        text = _("No published variant has that name. An unlisted one needs a token that can read.")
        raise Problem("not_found", text)


route, for_anybody = Router("rules"), Router("rules", VariantCall)


class Deck(Struct):
    cards: descriptions.Cards


@route("GET", "games/<int:game_id>/cards/")
def list_game_cards(call: Call, game_id: int) -> Deck:
    """Describe the cards of a game's deck."""
    game = access.visible_game(call.player, game_id)
    return Deck(descriptions.cards(game.rules.for_seats(game.size)))


@for_anybody("GET", "variants/", lists=("VariantList", "variants"))
def list_variants(call: Call) -> Page[VariantSummary]:
    """List the published variants."""
    return descriptions.published_page(call.wanted_page())


@for_anybody("GET", "variants/<str:name>/")
def get_variant(call: VariantCall, name: str) -> VariantDetails:
    """Describe a variant and its cards.

    An unlisted one needs a token with the scope `read`.
    """
    return descriptions.details(call.variant(name))
