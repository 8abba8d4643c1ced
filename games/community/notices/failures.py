"""Why a player's notices don't arrive, and what they can do about it, in the active language."""

from typing import Annotated, Literal

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from msgspec import Struct

from accounts.models import User
from games.community.notices.models import (
    Channel,
    Destination,
    Mailing,
    Off,
    Preferences,
    Refusal,
    Subscription,
)
from games.community.notices.sending import mail, push, subscriptions
from games.engine.shapes import doc
from games.services.shapes import Time, one_of


class NoticeTrouble(Struct):
    """A reason why notices don't reach you."""

    channel: Annotated[str, one_of(Channel.values)]
    kind: Annotated[
        Literal["stopped", "refused", "ended", "delayed"],
        doc(
            "`stopped`: the address or browser was refused, and gets nothing until you act. `refused`: the "
            "last message was. `ended`: a push service has dropped your last browser. `delayed`: a server "
            "fails, and the site keeps trying."
        ),
    ]
    text: Annotated[str, doc("What happened, and what to do.")]
    time: Annotated[Time | None, doc("Of a refusal.")]
    browser: Annotated[int | None, doc("The `id` of the browser that was refused.")]
    url: Annotated[str | None, doc("The page of the messenger or webhook that is turned off.")] = None


def of(preferences: Preferences) -> list[NoticeTrouble]:
    """Return the refusals and delays in the channels that the player has turned on."""
    found = refusals(preferences)
    user = preferences.user
    failing = set(user.notices.filter(outcome="").exclude(error="").values_list("channel", flat=True))
    if Channel.MAIL in failing and preferences.mail != Mailing.NEVER and mail.can_reach(user):
        text = _("Mail to you is delayed. We keep trying, and you need do nothing.")
        found.append(NoticeTrouble(Channel.MAIL, "delayed", text, None, None))
    if preferences.push and not user.push_subscriptions.exists():
        if preferences.lost_browsers:
            text = _("Push has ended in your browser. Open this page there, and turn it on again.")
            found.append(NoticeTrouble(Channel.PUSH, "ended", text, None, None))
    elif preferences.push and Channel.PUSH in failing:
        text = _("Push to you is delayed. We keep trying, and you need do nothing.")
        found.append(NoticeTrouble(Channel.PUSH, "delayed", text, None, None))
    return found


def refusals(preferences: Preferences) -> list[NoticeTrouble]:
    """Return only the failures that are final."""
    found = []
    if (
        preferences.mail != Mailing.NEVER
        and settings.HAS_MAIL_SERVER
        and (refusal := preferences.address_refusal())
    ):
        found.append(_refused(Channel.MAIL, refusal, _of_mail(preferences.user, refusal)))
    if preferences.push:
        for browser in preferences.user.push_subscriptions.order_by("pk"):
            if refusal := push.refusal_of(browser):
                found.append(_refused(Channel.PUSH, refusal, _of_push(browser, refusal), browser.pk))
    return found + [_turned_off(each) for each in _stopped(preferences.user)]


def _stopped(user: User) -> QuerySet[Destination]:
    """Return the destinations that the player answers for, and that the site has turned off."""
    own = Q(user=user) | Q(added_by=user, user=None)
    return Destination.objects.filter(own, off__in=(Off.REFUSED, Off.FAILING, Off.REVOKED)).order_by("pk")


def _turned_off(destination: Destination) -> NoticeTrouble:
    channel = Channel.WEBHOOK if destination.is_webhook else Channel.MESSENGER
    text = f"{destination.title}: {destination.get_off_display()}"
    url = settings.SITE_URL + destination.get_absolute_url()
    return NoticeTrouble(channel, "stopped", text, destination.failed, None, url)


def hide_address(troubles: list[NoticeTrouble]) -> None:
    """Reword them for a caller who may not learn the mail address."""
    for trouble in troubles:
        if trouble.channel == Channel.MAIL and trouble.kind != "delayed":
            trouble.text = _("The mail server has refused mail to you. The site's page for notices says why.")


@transaction.atomic
def try_again(user: User) -> None:
    """Forget the refusals, so that the next notice goes to the address and to every browser."""
    Preferences.objects.filter(user=user).update(mail_refusal=None)
    user.push_subscriptions.update(refusal=None)


def _of_mail(user: User, refusal: Refusal) -> str:
    if refusal.stops:
        text = _(
            "The mail server refused the address %(address)s (%(answer)s), so you get no mail about your "
            "games. Change the address, or try again once it works."
        )
    else:
        text = _(
            "The mail server refused the last mail to %(address)s (%(answer)s). See whether your mailbox is "
            "full or blocks this site, or change the address. We will try the next one."
        )
    return text % {"address": user.email, "answer": refusal.answer}


def _of_push(browser: Subscription, refusal: Refusal) -> str:
    if refusal.stops:
        text = _(
            "%(service)s refused push to one of your browsers (%(answer)s), so it gets no more. Turn push on "
            "again in that browser, or remove it. If that doesn't help, tell an admin."
        )
    else:
        text = _(
            "%(service)s refused the last push to one of your browsers (%(answer)s). We will try the next "
            "one. If that fails too, remove the browser and turn push on again."
        )
    return text % {"service": subscriptions.service_of(browser.endpoint), "answer": refusal.answer}


def _refused(channel: Channel, refusal: Refusal, text: str, browser: int | None = None) -> NoticeTrouble:
    return NoticeTrouble(channel, "stopped" if refusal.stops else "refused", text, refusal.time, browser)
