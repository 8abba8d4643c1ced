import allauth.idp.oidc.admin  # noqa: F401 (it has to be registered first)
from allauth.idp.oidc.models import Client, Token
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from accounts.admin import NeverEdited
from games.community.oauth.models import TERMINAL, App

# On django-allauth's pages, an admin could make a token for any account, or an app that needs no consent.
admin.site.unregister([Client, Token])


@admin.register(App)
class AppAdmin(NeverEdited, admin.ModelAdmin[App]):
    """Lists and deletes apps. Their logins are among the API tokens."""

    list_display = ("__str__", "registrant", "created")
    fields = ("client_id", "name", "registrant", "created", "addresses")
    list_select_related = ("owner",)
    search_fields = ("id", "name", "owner__username", "redirect_uris")

    @admin.display(description="client_id")
    def client_id(self, app: App) -> str:
        return str(app.pk)

    @admin.display(description=_("user"), ordering="owner__username")
    def registrant(self, app: App) -> object:
        return app.owner or "-"

    @admin.display(description=_("created"), ordering="created_at")
    def created(self, app: App) -> str:
        return date_format(timezone.localdate(app.created_at))

    @admin.display(description=_("Redirect addresses"))
    def addresses(self, app: App) -> str:
        return str(app.redirect_uris)

    def has_delete_permission(self, request: HttpRequest, obj: App | None = None) -> bool:
        return not (obj and obj.pk == TERMINAL) and super().has_delete_permission(request, obj)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Refuse every filter, since one could spell out a secret's hash."""
        return False
