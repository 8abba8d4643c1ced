"""What the admin's lists and confirmation pages are made of."""

from collections.abc import Callable
from typing import Any, cast

from django import forms
from django.contrib import admin, messages
from django.db.models import Model
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html, format_html_join
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import Truncator

from accounts.admin import NeverEdited
from accounts.models import User
from games.community.moderation import rights
from games.pages.forms import add_refusal
from games.problems import Problem


def quoted(text: str) -> str:
    lines = format_html_join("", '<p dir="auto">{}</p>', ((line,) for line in text.splitlines()))
    return format_html('<div class="quoted">{}</div>', lines)


def brief(text: str) -> str:
    return format_html("<bdi>{}</bdi>", Truncator(" ".join(text.split())).chars(80))


class ReadOnly(NeverEdited):
    """For rows that nobody edits, and that are deleted only along with their account."""

    change_form_template: Any = "moderation/read_only.html"

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        page = request.resolver_match and request.resolver_match.url_name
        return page in ("accounts_user_delete", "accounts_user_changelist")


def permitted(request: HttpRequest, permission: str) -> User:
    """Return the admin, if permitted. Call it before any look-up, since the question shows its subject."""
    user = cast(User, request.user)
    rights.require(user, permission)
    return user


def back(request: HttpRequest) -> str:
    target = request.GET.get("next", "")
    return target if target.startswith("/") and url_has_allowed_host_and_scheme(target, None) else "/admin/"


def confirm(
    request: HttpRequest,
    do: Callable[..., HttpResponse | None],
    fields: dict[str, forms.Field] | None = None,
    *,
    done: str = "",
    **words: object,
) -> HttpResponse:
    """Ask for confirmation, then call `do` with the values of `fields`.

    `words` are the page's `title`, `subject`, `quote`, `effect` and `button`.
    """
    form = forms.Form(request.POST if request.method == "POST" else None)
    form.fields.update(fields or {})
    if form.is_valid():
        try:
            onward = do(**form.cleaned_data)
        except Problem as problem:
            add_refusal(form, problem)
        else:
            if done:
                messages.success(request, done)
            return onward or redirect(back(request))
    context = admin.site.each_context(request) | words | {"form": form, "back": back(request)}
    return render(request, "moderation/confirm.html", context)
