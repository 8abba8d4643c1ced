"""Which notices a player wants, and by which way."""

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from games.engine import Json
from games.notices import logins, mail, subscriptions
from games.notices.models import Preferences, Topic

FIELDS = ("mail", "digest_hour", "push", "reminders", "invitations")


def describe(user: User) -> Json:
    chosen = Preferences.objects.filter(user=user).first() or Preferences(user=user)
    browsers = [
        {"id": each.pk, "service": subscriptions.service_of(each.endpoint), "created": each.created}
        for each in user.push_subscriptions.order_by("pk")
    ]
    return {name: getattr(chosen, name) for name in FIELDS} | {
        "reachable_by_mail": mail.can_reach(user),
        "browsers": browsers,
    }


@transaction.atomic
def change(request: HttpRequest, user: User, choices: Json) -> None:
    """`choices` are some of `FIELDS`, with values that the caller has checked."""
    Preferences.objects.update_or_create(user=user, defaults=choices)
    # A program that names no language must not undo what the player's browser has said.
    if "Accept-Language" in request.headers:
        logins.learn_language(request, user)
    # What was held for the daily mail is judged afresh.
    user.notices.filter(outcome="").exclude(topic=Topic.HURRY).update(due=timezone.now())
