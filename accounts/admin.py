"""Accounts, groups and API tokens in the admin."""

from datetime import datetime
from functools import partial
from typing import Any

import allauth.account.admin  # noqa: F401 (it has to be registered first)
from allauth.account.models import EmailAddress
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import addresses, alerts, resets
from accounts.admin_forms import AddAccount, ChangeAccount
from accounts.admin_guard import Guarded
from accounts.models import ApiToken, User

ACCOUNT = ("username", "password", "email", "address_confirmed", "language", "time_zone", "is_bot")
RIGHTS = ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")
RULE_EDITORS = _(
    "The group “rule editors” is all that a player needs to work on variants. Staff status can stay off."
)

# django-allauth's page edits an address in place, and links that went to the old one would confirm the new.
admin.site.unregister([EmailAddress, Group])


def _day(time: datetime | None) -> str:
    """Show only the day. Admins play too, and the minute would betray an opponent's standing order."""
    return date_format(timezone.localdate(time)) if time else "-"


@admin.register(Group)
class GroupAdmin(Guarded, auth_admin.GroupAdmin):
    pass


@admin.register(User)
class UserAdmin(Guarded, auth_admin.UserAdmin[User]):
    actions = ("confirm_addresses",)
    form, add_form = ChangeAccount, AddAccount
    list_display = ("username", "email", "is_active", "is_staff", "date_joined")
    readonly_fields = ("address_confirmed", "last_day", "date_joined")
    # Django's two-box picker fails screen readers.
    filter_horizontal = ()
    fieldsets = (
        (None, {"fields": ACCOUNT}),
        (_("Rights"), {"description": RULE_EDITORS, "fields": RIGHTS}),
        (_("Dates"), {"fields": ("last_day", "date_joined")}),
    )

    def get_urls(self) -> list[URLPattern]:
        view = self.guarded(self.admin_site.admin_view(self.reset_link))
        return [path("<int:pk>/reset-link/", view, name="reset-link"), *super().get_urls()]

    @admin.display(description=_("Address is confirmed"), boolean=True)
    def address_confirmed(self, user: User) -> bool:
        return bool(addresses.confirmed(user))

    @admin.display(description=_("last login"))
    def last_day(self, user: User) -> str:
        return _day(user.last_login)

    @admin.action(description=_("Confirm their addresses without a mail"), permissions=["change"])
    def confirm_addresses(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users:
            if addresses.confirm_without_mail(user):
                self.log_change(request, user, gettext("Confirmed the address."))
                messages.success(request, gettext("The address of %(name)s is confirmed.") % {"name": user})
            else:
                text = gettext(
                    "The account %(name)s has no address, or one that another account has confirmed."
                )
                messages.error(request, text % {"name": user})

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        old = addresses.confirmed(obj)
        if "email" in form.changed_data and (obj.email != old or not old):
            addresses.replace(obj, obj.email)
            what = "address" if obj.email else "no address"
            transaction.on_commit(partial(alerts.tell, obj, what, at=old, new=obj.email))

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        response = super().user_change_password(request, id, form_url)
        if isinstance(response, HttpResponseRedirect) and response.url != request.get_full_path():
            text = gettext(
                "The account's other logins have ended, its API tokens are revoked, and push is off."
            )
            messages.success(request, text)
        return response

    def reset_link(self, request: HttpRequest, pk: int) -> HttpResponse:
        """Make a link for a new password, and show it in this answer only."""
        if not self.has_change_permission(request):
            raise PermissionDenied
        user, link = get_object_or_404(User, pk=pk), ""
        if request.method == "POST":
            link = resets.link(user)
            self.log_change(request, user, gettext("Made a link for a new password."))
            alerts.tell(user, "reset link")
        context = {"title": gettext("Link for a new password"), "account": user, "link": link}
        return render(request, "accounts/reset_link.html", self.admin_site.each_context(request) | context)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        # A suspension is lifted by its own button, which needs its own permission.
        fixed = tuple(super().get_readonly_fields(request, obj))
        return (*fixed, "is_active") if hasattr(obj, "suspension") else fixed

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Refuse filters on private columns. Admins play too, and Django filters by any that a URL names."""
        return not lookup.startswith(("standing_orders", "last_login")) and super().lookup_allowed(
            lookup, value, request
        )


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin[ApiToken]):
    """Lists and revokes tokens. One made here could never be shown."""

    list_display = ("__str__", "user", "scope", "created", "last_day")
    readonly_fields = ("user", "scope", "created", "last_day")
    search_fields = ("user__username", "name")

    @admin.display(description=_("last used"))
    def last_day(self, token: ApiToken) -> str:
        return _day(token.last_used)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return not lookup.startswith("last_used") and super().lookup_allowed(lookup, value, request)
