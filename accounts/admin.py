"""Accounts, groups and API tokens in the admin."""

from collections.abc import Callable
from datetime import datetime
from functools import partial, wraps
from typing import Any

import allauth.account.admin
import allauth.mfa.admin  # noqa: F401 (both have to be registered first)
from allauth.account.adapter import get_adapter
from allauth.account.models import EmailAddress
from allauth.mfa.models import Authenticator
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.contrib.auth.models import Group
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied, ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import addresses, alerts, reauthentication, resets
from accounts.models import ApiToken, User
from accounts.names import check_new_name

ACCOUNT = (
    "username",
    "password",
    "is_guest",
    "email",
    "address_confirmed",
    "language",
    "time_zone",
    "is_bot",
)
RIGHTS = ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")
RULE_EDITORS = _(
    "The group “rule editors” is all that a player needs to work on variants. Staff status can stay off."
)

# django-allauth's page edits an address in place, and links that went to the old one would confirm the new.
# The keys on its page for authenticators would let an admin sign in as anybody.
admin.site.unregister([EmailAddress, Authenticator, Group])

FILLING_IN_SECONDS = 600
"""Extra time for a form that was opened in time. It can hold a password, so it can't wait in the session."""

View = Callable[..., HttpResponseBase]


class NeverEdited:
    """Forbids adding and changing. Deleting stays, or an account with such rows couldn't be deleted."""

    def has_add_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: object = None) -> bool:
        return False


class AddAccount(AdminUserCreationForm):
    """Holds the name to the same rules as sign-up does."""

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        check_new_name(name)
        return name


class ChangeAccount(UserChangeForm[User]):
    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if "username" in self.changed_data:
            check_new_name(name, self.instance)
        return name

    def clean_email(self) -> str:
        address: str = self.cleaned_data["email"]
        if not address or "email" not in self.changed_data:
            return address
        address = get_adapter().clean_email(address.lower())
        if EmailAddress.objects.filter(email=address, verified=True).exclude(user=self.instance).exists():
            raise ValidationError(gettext("Another account has this address."), "taken")
        return address


class Guarded(admin.ModelAdmin[Any]):
    """Asks for the password again, on pages on which an account can be taken or given rights."""

    def get_urls(self) -> list[URLPattern]:
        patterns = super().get_urls()
        for pattern in patterns:
            pattern.callback = self.guarded(pattern.callback)
        return patterns

    def guarded(self, view: View) -> View:
        @wraps(view)
        def ask_first(request: HttpRequest, *args: Any, **route: Any) -> HttpResponseBase:
            sends_form = request.method == "POST"
            fresh = reauthentication.is_fresh(request, extra_seconds=FILLING_IN_SECONDS if sends_form else 0)
            if fresh or not self.admin_site.has_permission(request):
                return view(request, *args, **route)
            if sends_form:
                messages.error(request, _("Nothing was saved. Give your password, then send the form again."))
            return redirect_to_login(request.get_full_path(), "account_reauthenticate")

        return ask_first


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
    list_display = ("username", "email", "is_active", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", *auth_admin.UserAdmin.list_filter)
    readonly_fields = ("is_guest", "address_confirmed", "last_day", "date_joined")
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

    list_display = ("__str__", "user", "scope", "created", "expires", "last_day")
    readonly_fields = ("user", "scope", "created", "expires", "last_day")
    search_fields = ("user__username", "name")

    @admin.display(description=_("last used"))
    def last_day(self, token: ApiToken) -> str:
        return _day(token.last_used)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        private = ("last_used", "secret_expires", "grant_id", "app__")
        return not lookup.startswith(private) and super().lookup_allowed(lookup, value, request)
