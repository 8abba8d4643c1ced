"""What every page of the workshop needs: a check of rights, the admin's frame, and its addresses."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import User
from games.models import Variant
from games.text import variant_texts


def allowed(request: HttpRequest, action: str) -> bool:
    """As elsewhere in the admin, whoever may change may view."""
    actions = (action, "change") if action == "view" else (action,)
    return any(request.user.has_perm(f"games.{each}_variant") for each in actions)


def require(request: HttpRequest, action: str) -> User:
    if not (isinstance(request.user, User) and allowed(request, action)):
        raise PermissionDenied
    return request.user


def title_of(variant: Variant) -> str:
    return variant_texts(variant.rules)["title"]


def can_go(variant: Variant) -> bool:
    """Whether it can be deleted. Games name their variant for good."""
    return not (variant.is_preset or variant.published or variant.games.exists())


def page(
    request: HttpRequest, name: str, title: str, variant: Variant | None = None, **context: Any
) -> HttpResponse:
    context |= admin.site.each_context(request) | {
        "opts": Variant._meta,
        "page": name,
        "title": title,
        "variant": variant,
        "variant_title": variant and title_of(variant),
        "may": {action: allowed(request, action) for action in ("add", "change", "delete")},
    }
    return TemplateResponse(request, f"workshop/{name}.html", context)


def go_to(name: str, variant: Variant) -> HttpResponseRedirect:
    return redirect(f"admin:games_variant_{name}", variant.pk, permanent=False)


def list_as_recent(user: User, variant: Variant, flag: int = CHANGE) -> None:
    """For "Recent actions" on the admin's front page."""
    LogEntry.objects.log_actions(user.pk, Variant.objects.filter(pk=variant.pk), flag)
