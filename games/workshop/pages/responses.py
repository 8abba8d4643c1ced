"""Rendering a page of the workshop inside the admin, and redirecting to one."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.template.response import TemplateResponse

from accounts.models import User
from games.models import Variant
from games.text import variant_texts
from games.workshop.pages.rights import allowed


def title_of(variant: Variant) -> str:
    return variant_texts(variant.rules)["title"]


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
    """Adds the variant to "Recent actions" on the admin's front page."""
    LogEntry.objects.log_actions(user.pk, Variant.objects.filter(pk=variant.pk), flag)
