"""Which notices a player wants, and by which way."""

from typing import Annotated

from django.conf import settings
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from msgspec import Struct

from accounts.models import ApiToken, User
from games.community.notices import failures, logins
from games.community.notices.models import Mailing, Preferences, Subscription, Topic
from games.community.notices.sending import keys, mail, subscriptions
from games.engine import Json
from games.engine.shapes import doc
from games.services.shapes import Time, one_of

FIELDS = ("mail", "digest_hour", "push", "reminders", "invitations")


class PushBrowser(Struct):
    """A browser that gets push."""

    id: int
    service: Annotated[str | None, doc("Who runs its push service.")]
    created: Time


class NoticeChoices(Struct):
    """How you want to hear of your games."""

    mail: Annotated[str, one_of(Mailing.values)]
    digest_hour: Annotated[int, doc("The hour of the daily mail, in your time zone.")]
    push: bool
    reminders: Annotated[bool, doc("Whether you are warned when your time is running out.")]
    invitations: Annotated[bool, doc("Whether you are told of invitations.")]
    mail_server: Annotated[bool, doc("False on a site that sends no mail at all.")]
    reachable_by_mail: Annotated[bool, doc("False while the site has no address to which it may write.")]
    troubles: list[failures.NoticeTrouble]
    browsers: list[PushBrowser]
    push_key: Annotated[str, doc("The `applicationServerKey` with which a browser subscribes.")]


def describe(user: User) -> NoticeChoices:
    chosen = Preferences.read(user)
    return NoticeChoices(
        **{name: getattr(chosen, name) for name in FIELDS},
        mail_server=settings.HAS_MAIL_SERVER,
        reachable_by_mail=mail.can_reach(user),
        troubles=failures.of(chosen),
        browsers=[_browser(each) for each in user.push_subscriptions.order_by("pk")],
        push_key=keys.public_key(),
    )


@transaction.atomic
def change(request: HttpRequest, user: User, choices: Json) -> None:
    """Store `choices`, which are some of `FIELDS` with values that the caller has checked."""
    Preferences.objects.update_or_create(user=user, defaults=choices)
    _learn_language(request, user)
    # What was held for the daily mail is judged afresh.
    user.notices.filter(outcome="").exclude(topic=Topic.HURRY).update(due=timezone.now())


@transaction.atomic
def add_browser(
    request: HttpRequest, user: User, endpoint: str, p256dh: str, auth: str, token: ApiToken | None = None
) -> PushBrowser:
    """Turn push on in a browser, until the token is revoked or, with none, the player signs out."""
    subscription = subscriptions.subscribe(user, endpoint, p256dh, auth, token)
    if not token:
        request.session[logins.SESSION_KEY] = subscription.pk
    Preferences.objects.update_or_create(user=user, defaults={"push": True, "lost_browsers": []})
    _learn_language(request, user)
    return _browser(subscription)


def renew_browser(
    request: HttpRequest, user: User, old_endpoint: str, endpoint: str, p256dh: str, auth: str
) -> None:
    """Replace a browser's subscription: the one that it names, or else the one that this login made."""
    named = user.push_subscriptions.filter(endpoint=old_endpoint).first()
    old_id = named.pk if named else request.session.get(logins.SESSION_KEY)
    request.session[logins.SESSION_KEY] = subscriptions.renew(user, old_id, endpoint, p256dh, auth).pk


def _browser(subscription: Subscription) -> PushBrowser:
    return PushBrowser(subscription.pk, subscriptions.service_of(subscription.endpoint), subscription.created)


def _learn_language(request: HttpRequest, user: User) -> None:
    """Store the request's language, if it names one. A program must not undo what the browser said."""
    if "Accept-Language" in request.headers:
        logins.learn_language(request, user)
