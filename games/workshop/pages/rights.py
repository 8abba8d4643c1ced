"""Who may do what with variants."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from accounts.models import User
from games.models import Variant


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
