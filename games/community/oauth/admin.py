import allauth.idp.oidc.admin  # noqa: F401 (it has to be registered first)
from allauth.idp.oidc.models import Client, Token
from django.contrib import admin
from django.http import HttpRequest

from accounts.admin import NeverEdited
from games.community.oauth.models import TERMINAL, App

# On django-allauth's pages, an admin could make a token for any account, or an app that needs no consent.
admin.site.unregister([Client, Token])


@admin.register(App)
class AppAdmin(NeverEdited, admin.ModelAdmin[App]):
    """Lists and deletes apps. Their logins are among the API tokens."""

    list_display = ("name", "owner", "type", "created_at")
    fields = ("id", *list_display, "redirect_uris")
    search_fields = ("id", "name", "owner__username", "redirect_uris")

    def has_delete_permission(self, request: HttpRequest, obj: App | None = None) -> bool:
        return not (obj and obj.pk == TERMINAL) and super().has_delete_permission(request, obj)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Refuse every filter, since one could spell out a secret's hash."""
        return False
