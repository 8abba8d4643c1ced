from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from accounts.admin_forms import AddAccount, ChangeAccount
from accounts.models import ApiToken, User

RULE_EDITORS = _(
    "The group “rule editors” is all that a player needs to work on variants. Staff status can stay off."
)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    form, add_form = ChangeAccount, AddAccount
    list_display = ("username", "email", "is_active", "is_staff", "date_joined")
    readonly_fields = ("last_login", "date_joined")
    # Django's two-box picker fails screen readers.
    filter_horizontal = ()
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "language", "time_zone", "is_bot")}),
        (
            _("Rights"),
            {
                "description": RULE_EDITORS,
                "fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions"),
            },
        ),
        (_("Dates"), {"fields": ("last_login", "date_joined")}),
    )

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        """A suspension is lifted by its own button, which needs its own permission."""
        fixed = tuple(super().get_readonly_fields(request, obj))
        return (*fixed, "is_active") if hasattr(obj, "suspension") else fixed

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Admins play too, and Django filters a list by any column named in its URL."""
        return not lookup.startswith("standing_orders") and super().lookup_allowed(lookup, value, request)


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin[ApiToken]):
    """For revoking. A token made here could never be shown."""

    list_display = ("__str__", "user", "scope", "created", "last_used")
    readonly_fields = ("user", "scope", "created", "last_used")
    search_fields = ("user__username", "name")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
