"""What the workshop's pages share: who may do what with variants, and answering inside the admin."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import User
from games.models import Variant
from games.text.variants import variant_title


def allowed(request: HttpRequest, action: str) -> bool:
    """Whether the user has this permission. As elsewhere in the admin, whoever may change may view."""
    actions = (action, "change") if action == "view" else (action,)
    return any(request.user.has_perm(f"games.{each}_variant") for each in actions)


def require(request: HttpRequest, action: str) -> User:
    if not (isinstance(request.user, User) and allowed(request, action)):
        raise PermissionDenied
    return request.user


def can_delete(variant: Variant) -> bool:
    """Whether it is no preset, not published, and the variant of no game."""
    return not (variant.is_preset or variant.published or variant.games.exists())


def title_of(variant: Variant) -> str:
    return variant_title(variant.rules)


def render_page(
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


def redirect_to(name: str, variant: Variant) -> HttpResponseRedirect:
    return redirect(f"admin:games_variant_{name}", variant.pk, permanent=False)


def log_recent_action(user: User, variant: Variant, flag: int = CHANGE) -> None:
    """Add the variant to "Recent actions" on the admin's front page."""
    LogEntry.objects.log_actions(user.pk, Variant.objects.filter(pk=variant.pk), flag)
