"""What becomes of the forms and buttons of seasons and cups."""

from collections.abc import Callable
from functools import wraps
from http import HTTPStatus

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts.models import User
from games.community.competitions.models import Competition
from games.pages.forms import add_refusal
from games.pages.visitors import Page, posted_by_player
from games.problems import Problem

Act = Callable[..., Competition | None]


def saved(form: forms.Form, save: Callable[[], Competition]) -> HttpResponse | None:
    """Save a valid form and lead to the season or cup. Return None if the form has to be shown."""
    if form.is_valid():
        try:
            with transaction.atomic():
                return redirect(save())
        except Problem as problem:
            add_refusal(form, problem)
    return None


def button(kind: str) -> Callable[[Act], Page]:
    """Make a page of what a button does. It leads back to the season or cup, or to one that is returned.

    If that has moved on since the button was shown, its page says why nothing was done.
    """

    def page_of(act: Act) -> Page:
        @wraps(act)
        def page(request: HttpRequest, user: User, **route: int) -> HttpResponse:
            try:
                with transaction.atomic():
                    if other := act(request, user, **route):
                        return redirect(other)
            except Problem as problem:
                if problem.status != HTTPStatus.CONFLICT:
                    raise
                messages.error(request, problem.text)
            return redirect(kind, route["group_id"], route[f"{kind}_id"])

        return posted_by_player(page)

    return page_of
