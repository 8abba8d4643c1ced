"""Who may moderate, and the log of what they did."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.management import create_permissions
from django.core.exceptions import PermissionDenied
from django.db.models import Model

from accounts.models import User

GROUP = "moderators"
MODERATORS_MAY = (
    *("chat.view_message", "chat.remove_message", "games.view_game", "games.view_seat"),
    *(
        "moderation.view_report",
        "moderation.close_report",
        "moderation.end_game",
        "moderation.remove_variant",
        "moderation.moderate_group",
    ),
    *("moderation.view_suspension", "moderation.suspend_account", "moderation.lift_suspension"),
)


def require(admin: User, permission: str) -> None:
    if not admin.has_perm(permission):
        raise PermissionDenied


def log(admin: User, subject: Model, what: str) -> None:
    """Write to the admin's log and the subject's history. Call it in the change's transaction."""
    LogEntry.objects.log_actions(admin.pk, [subject], CHANGE, what)


def make_group(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """Create the moderators' group after a migration. One that exists is left as it is."""
    try:
        groups, permissions = (apps.get_model("auth", name).objects for name in ("Group", "Permission"))
        apps.get_model("moderation", "Report")
    except LookupError:
        return
    group, created = groups.using(using).get_or_create(name=GROUP)
    if not created:
        return
    create_permissions(installed_apps.get_app_config("moderation"), verbosity=0, using=using, apps=apps)
    for name in MODERATORS_MAY:
        app, codename = name.split(".")
        group.permissions.add(permissions.using(using).get(content_type__app_label=app, codename=codename))
