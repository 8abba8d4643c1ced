"""The list of rulebooks, and the same pages for a published variant and for a game."""

from collections.abc import Callable

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.engine import Json
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.search import search
from games.pages.visitors import Page, for_players, refusal_page
from games.problems import Problem
from games.services import access, limits, variants

RulebookPage = Callable[..., Json]
"""Takes a `Rulebook` and the rest of the route, and gives the context of the template of its own name.

`search` takes what was typed instead.
"""


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    credits = [contents.credit for contents in CONTENTS.values()]
    return render(request, "rulebook/index.html", {"variants": variants.published(), "credits": credits})


def _render(request: HttpRequest, page: RulebookPage, rulebook: Rulebook, route: Json) -> HttpResponse:
    if page is search:
        route = {"text": request.GET.get("q", "")}
    context = {"rulebook": rulebook, **page(rulebook, **route)}
    return render(request, f"rulebook/{page.__name__}.html", context)


def of_variant(page: RulebookPage) -> Page:
    @require_safe
    def view(request: HttpRequest, name: str, **route: str) -> HttpResponse:
        try:
            limits.spend_by_address(request, "rulebook")
        except Problem as problem:
            return refusal_page(request, problem)
        if not (variant := variants.find(name)):
            raise Http404
        return _render(request, page, Rulebook(variant.rules), route)

    return view


def of_game(page: RulebookPage) -> Page:
    @require_safe
    @for_players
    def view(request: HttpRequest, user: User, game_id: int, **route: str) -> HttpResponse:
        limits.spend_by_address(request, "rulebook")
        return _render(request, page, Rulebook(access.visible_game(user, game_id).rules, game_id), route)

    return view
