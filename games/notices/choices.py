"""Which notices a player wants, and by which way."""

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import ApiToken, User
from games.engine import Json
from games.notices import keys, logins, mail, subscriptions
from games.notices.models import Preferences, Subscription, Topic

FIELDS = ("mail", "digest_hour", "push", "reminders", "invitations")


def describe(user: User) -> Json:
    chosen = Preferences.objects.filter(user=user).first() or Preferences(user=user)
    return {name: getattr(chosen, name) for name in FIELDS} | {
        "reachable_by_mail": mail.can_reach(user),
        "browsers": [_browser(each) for each in user.push_subscriptions.order_by("pk")],
        "push_key": keys.public_key(),
    }


@transaction.atomic
def change(request: HttpRequest, user: User, choices: Json) -> None:
    """`choices` are some of `FIELDS`, with values that the caller has checked."""
    Preferences.objects.update_or_create(user=user, defaults=choices)
    _learn_language(request, user)
    # What was held for the daily mail is judged afresh.
    user.notices.filter(outcome="").exclude(topic=Topic.HURRY).update(due=timezone.now())


@transaction.atomic
def add_browser(
    request: HttpRequest, user: User, endpoint: str, p256dh: str, auth: str, token: ApiToken | None = None
) -> Json:
    """It turns push on, until the token is revoked or, with none, the player signs out."""
    subscription = subscriptions.subscribe(user, endpoint, p256dh, auth, token)
    if not token:
        request.session[logins.SESSION_KEY] = subscription.pk
    Preferences.objects.update_or_create(user=user, defaults={"push": True})
    _learn_language(request, user)
    return _browser(subscription)


def _browser(subscription: Subscription) -> Json:
    service = subscriptions.service_of(subscription.endpoint)
    return {"id": subscription.pk, "service": service, "created": subscription.created}


def _learn_language(request: HttpRequest, user: User) -> None:
    """A program that names no language must not undo what the player's browser has said."""
    if "Accept-Language" in request.headers:
        logins.learn_language(request, user)
