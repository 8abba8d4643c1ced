"""Rule editors: players who may work on variants, and on nothing else in the admin."""

from typing import Any

from allauth.account.decorators import secure_admin_login
from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, URLResolver

GROUP = "rule editors"


def make_group(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """Make the group after each migration. `games` comes first, so its permissions exist by then."""
    try:
        groups, permissions = (apps.get_model("auth", name).objects for name in ("Group", "Permission"))
    except LookupError:
        return
    group, _created = groups.using(using).get_or_create(name=GROUP)
    group.permissions.add(
        *permissions.using(using).filter(content_type__app_label="games", content_type__model="variant")
    )


class AdminSite(admin.AdminSite):
    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        """Sends people to the site's form to sign in, since the admin's own has no rate limit."""
        if self.has_permission(request):
            return redirect("admin:index")
        response: HttpResponse = secure_admin_login(super().login)(request, extra_context)
        return response

    def get_urls(self) -> list[URLPattern | URLResolver]:
        """Leave out "View on site". It checks no right, and tells any row's address for its number.

        The address of a player's variant is all that guards it.
        """
        return [each for each in super().get_urls() if getattr(each, "name", "") != "view_on_site"]

    def has_permission(self, request: HttpRequest) -> bool:
        """Let the group in like staff, so that joining or leaving it is all there is to do."""
        user = request.user
        return super().has_permission(request) or (user.is_active and user.groups.filter(name=GROUP).exists())
