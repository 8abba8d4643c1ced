"""The list of rulebooks, and the same pages for a variant, a game and its invite link."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.engine import Json
from games.learn.rulebook import sources
from games.learn.rulebook.by_game import CONTENTS
from games.learn.rulebook.rulebook import Rulebook
from games.learn.rulebook.search import search
from games.learn.rulebook.sources import Address
from games.pages.visitors import Page, for_players, refusal_page
from games.problems import Problem
from games.services import access, descriptions, limits, variants

RulebookPage = Callable[..., Json]
"""Takes a `Rulebook` and the rest of the route, and gives the context of the template of its own name.

`search` takes what was typed instead.
"""


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    credits = [contents.credit for contents in CONTENTS.values()]
    return render(request, "rulebook/index.html", {"variants": descriptions.published(), "credits": credits})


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
        if not (source := sources.find(Address.read(name))):
            return refusal_page(request, variants.missing())
        return _render(request, page, Rulebook(source), route)

    return view


def of_invite(page: RulebookPage) -> Page:
    @require_safe
    def view(request: HttpRequest, code: str, **route: str) -> HttpResponse:
        try:
            limits.spend_by_address(request, "rulebook")
            source = sources.of_game(access.game_by_invite(code), by_invite=True)
        except Problem as problem:
            return refusal_page(request, problem)
        return _render(request, page, Rulebook(source), route)

    return view


def of_game(page: RulebookPage) -> Page:
    @require_safe
    @for_players
    def view(request: HttpRequest, user: User, game_id: int, **route: str) -> HttpResponse:
        limits.spend_by_address(request, "rulebook")
        source = sources.of_game(access.visible_game(user, game_id))
        return _render(request, page, Rulebook(source), route)

    return view
