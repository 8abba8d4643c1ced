"""The same three pages, for a published variant and for a table."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.learn.rulebook.card_on_card import card_on_card
from games.learn.rulebook.card_page import card_page
from games.learn.rulebook.edition import Edition
from games.learn.rulebook.overview import overview
from games.pages.visitors import Page, for_players, refusal_page
from games.problems import Problem
from games.services import access, limits, variants

EditionPage = Callable[..., HttpResponse]


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "rulebook/index.html", {"variants": variants.published()})


def how_to_play(request: HttpRequest, edition: Edition) -> HttpResponse:
    return render(request, "rulebook/overview.html", {"edition": edition, **overview(edition)})


def one_card(request: HttpRequest, edition: Edition, card: str) -> HttpResponse:
    """A kind's name leads to its first card."""
    if card not in edition.variant.deck and card not in edition.deck.kinds:
        raise Http404
    shown = card if card in edition.variant.deck else edition.deck.picture(card)
    return render(request, "rulebook/card.html", {"edition": edition, **card_page(edition, shown)})


def rows(request: HttpRequest, edition: Edition) -> HttpResponse:
    return render(request, "rulebook/rows.html", {"edition": edition, **card_on_card(edition)})


def of_variant(page: EditionPage) -> Page:
    @require_safe
    def view(request: HttpRequest, name: str, **route: str) -> HttpResponse:
        try:
            limits.spend_by_address(request, "rulebook")
        except Problem as problem:
            return refusal_page(request, problem)
        if not (variant := variants.find(name)):
            raise Http404
        return page(request, Edition(variant.rules), **route)

    return view


def of_table(page: EditionPage) -> Page:
    @require_safe
    @for_players
    def view(request: HttpRequest, user: User, game_id: int, **route: str) -> HttpResponse:
        limits.spend_by_address(request, "rulebook")
        return page(request, Edition(access.visible_game(user, game_id).rules, game_id), **route)

    return view
