from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.http import HttpRequest

from accounts.models import ApiToken, User


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = ("username", "email", "is_active", "is_staff", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "email", "language", "time_zone")}),
        ("Rights", {"fields": ("is_active", "is_staff", "is_superuser", "groups", "user_permissions")}),
        ("Dates", {"fields": ("last_login", "date_joined")}),
    )

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Admins play too, and Django filters a list by any column named in its URL."""
        return not lookup.startswith("standing_orders") and super().lookup_allowed(lookup, value, request)


@admin.register(ApiToken)
class ApiTokenAdmin(admin.ModelAdmin[ApiToken]):
    """For revoking. A token made here could never be shown."""

    list_display = ("__str__", "user", "created")
    readonly_fields = ("user", "created")
    search_fields = ("user__username", "name")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
