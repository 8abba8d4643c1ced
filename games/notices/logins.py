"""What notices learn from signing in and out."""

from typing import Any

from django.http import HttpRequest
from django.utils.translation import get_language_from_request

from accounts.models import User
from games.notices.models import Preferences, Subscription

SESSION_KEY = "push_subscription"


def learn_language(request: HttpRequest, user: User, **signal: Any) -> None:
    language = get_language_from_request(request)
    Preferences.objects.update_or_create(user=user, defaults={"browser_language": language})


def forget_browser(request: HttpRequest, user: User | None, **signal: Any) -> None:
    """Whoever uses this browser next must not get the player's notices."""
    if user and (subscription := request.session.get(SESSION_KEY)):
        Subscription.objects.filter(user=user, pk=subscription).delete()
