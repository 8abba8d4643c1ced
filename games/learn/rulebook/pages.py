"""The list of rulebooks, and the same three pages for a published variant and for a game."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.card_on_card import card_on_card
from games.learn.rulebook.card_page import card_page
from games.learn.rulebook.overview import overview
from games.learn.rulebook.rulebook import Rulebook
from games.pages.visitors import Page, for_players, refusal_page
from games.problems import Problem
from games.services import access, limits, variants

RulebookPage = Callable[..., HttpResponse]


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    credits = [contents.credit for contents in CONTENTS.values()]
    return render(request, "rulebook/index.html", {"variants": variants.published(), "credits": credits})


def how_to_play(request: HttpRequest, rulebook: Rulebook) -> HttpResponse:
    return render(request, "rulebook/overview.html", {"rulebook": rulebook, **overview(rulebook)})


def one_card(request: HttpRequest, rulebook: Rulebook, card: str) -> HttpResponse:
    """Renders a card's page. A kind's name stands for its first card."""
    if card not in rulebook.variant.deck:
        if card not in rulebook.contents.kinds:
            raise Http404
        card = rulebook.contents.picture(card)
    return render(request, "rulebook/card.html", {"rulebook": rulebook, **card_page(rulebook, card)})


def rows(request: HttpRequest, rulebook: Rulebook) -> HttpResponse:
    return render(request, "rulebook/rows.html", {"rulebook": rulebook, **card_on_card(rulebook)})


def of_variant(page: RulebookPage) -> Page:
    @require_safe
    def view(request: HttpRequest, name: str, **route: str) -> HttpResponse:
        try:
            limits.spend_by_address(request, "rulebook")
        except Problem as problem:
            return refusal_page(request, problem)
        if not (variant := variants.find(name)):
            raise Http404
        return page(request, Rulebook(variant.rules), **route)

    return view


def of_game(page: RulebookPage) -> Page:
    @require_safe
    @for_players
    def view(request: HttpRequest, user: User, game_id: int, **route: str) -> HttpResponse:
        limits.spend_by_address(request, "rulebook")
        return page(request, Rulebook(access.visible_game(user, game_id).rules, game_id), **route)

    return view
