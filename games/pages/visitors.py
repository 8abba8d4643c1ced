"""Who a page is for, and what they see when a service says no."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.models import User
from games.pages.dead_ends import missing_page, removed_page
from games.problems import Problem

Page = Callable[..., HttpResponseBase]


def refusal_page(request: HttpRequest, problem: Problem) -> HttpResponse:
    if problem.code == "account_needed":
        return render(request, "guests/account_needed.html", {"problem": problem}, status=problem.status)
    if problem.status == 404:
        return missing_page(request, problem)
    if problem.code == "removed" and problem.text == Problem("removed").text:
        return removed_page(request)
    return render(request, "site/refused.html", {"problem": problem}, status=problem.status)


def for_players(page: Page) -> Page:
    """Wrap a page that takes the player after the request. Anybody else signs in first."""

    @wraps(page)
    def guarded(request: HttpRequest, **route: Any) -> HttpResponseBase:
        if not isinstance(request.user, User):
            # A form can't be sent again by a redirect.
            return redirect_to_login(request.get_full_path() if request.method == "GET" else reverse("home"))
        try:
            return page(request, request.user, **route)
        except Problem as problem:
            return refusal_page(request, problem)

    return guarded


def posted_by_player(page: Page) -> Page:
    return require_POST(for_players(page))
