"""Notices as Web Push."""

import json
import logging
from collections.abc import Sequence
from email.utils import parseaddr
from urllib.parse import urlsplit

import msgspec
import requests
from django.conf import settings
from django.db.models import QuerySet
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import get_language

from accounts.models import User
from games.community.notices.models import Notice, Refusal, Subscription
from games.community.notices.sending import keys, push_headers, subscriptions, wording
from games.community.notices.sending.errors import NotDelivered, Refused

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 5
GONE = (404, 410)
BUSY = (406, 408, 425, 429)
"""The 4xx that pass. Microsoft's service throttles with 406."""
NOT_ALLOWED = (401, 403)
"""The service doesn't accept the site's key or contact, so no later message would fare better."""
LONGEST_TITLE, LONGEST_BODY = 150, 600
"""In characters. At four bytes each, a message stays under the 4,096 bytes that every service takes."""


class _NoRedirects(requests.Session):
    """Follows no redirect, which could lead away from the known services."""

    def get_redirect_target(self, resp: requests.Response) -> None:
        return None


def can_reach(user: User) -> bool:
    return bool(_browsers(user))


def send(user: User, notices: Sequence[Notice]) -> None:
    """Push to each browser that lacks the notices.

    Raises `NotDelivered` while a browser is left to try, or if no service has taken them.
    """
    delays, refusal = list[NotDelivered](), None
    for browser in _browsers(user):
        missing = [notice for notice in notices if browser.pk not in (*notice.reached, *notice.refused_by)]
        if not missing:
            continue
        try:
            _post(browser, missing)
        except Refused as failure:
            refusal = failure
            _mark(missing, "refused_by", browser)
        except NotDelivered as failure:
            delays.append(failure)
        else:
            _mark(missing, "reached", browser)
    if delays:
        raise min(delays, key=lambda delay: delay.retry_at or timezone.now())
    if not any(notice.reached for notice in notices):
        raise refusal or Refused("The push service has refused it.")
    if refusal:
        logger.warning("A notice didn't reach one browser of player %s. %s", user.pk, refusal)


def refusal_of(browser: Subscription) -> Refusal | None:
    return Refusal.load(browser.refusal, _identity()) if browser.refusal else None


def is_stopped(browser: Subscription) -> bool:
    refusal = refusal_of(browser)
    return bool(refusal and refusal.stops)


def _contact() -> str:
    return f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"


def _identity() -> str:
    return f"{keys.public_key()} {_contact()}"


def _browsers(user: User) -> list[Subscription]:
    browsers = user.push_subscriptions.exclude(token__expires__lte=timezone.now())
    return [browser for browser in browsers.order_by("pk") if not is_stopped(browser)]


def _mark(notices: Sequence[Notice], field: str, browser: Subscription) -> None:
    for notice in notices:
        getattr(notice, field).append(browser.pk)
    Notice.objects.bulk_update(notices, [field])


def _payload(news: Sequence[wording.News]) -> dict[str, str]:
    alone = len(news) == 1
    return {
        "title": wording.title(news)[:LONGEST_TITLE],
        "body": "\n".join(news[0].lines if alone else [each.headline for each in news])[:LONGEST_BODY],
        "path": urlsplit(news[0].url).path if alone or not news[0].is_of_a_game else reverse("my-games"),
        # A newer message about the same game takes the place of the older one.
        "tag": news[0].key if alone else "games",
        "lang": get_language(),
        "icon": static("notices/icon-192.png"),
    }


def _post(browser: Subscription, notices: Sequence[Notice]) -> None:
    # It brings aiohttp along, whose memory a process that never pushes is spared.
    from pywebpush import WebPushException, webpush

    service, now = subscriptions.service_of(browser.endpoint), timezone.now()
    if not service:
        subscriptions.lose(browser)
        raise Refused("The browser's push service isn't a known one any more.")
    if browser.retry_at and browser.retry_at > now:
        raise NotDelivered(f"{service}'s push service has asked for a pause.", retry_at=browser.retry_at)
    headers = push_headers.for_message(browser, notices, now)
    try:
        with _NoRedirects() as session:
            webpush(
                {"endpoint": browser.endpoint, "keys": {"p256dh": browser.p256dh, "auth": browser.auth}},
                json.dumps(_payload(wording.news_of(notices)), ensure_ascii=False),
                vapid_private_key=keys.signer(),
                vapid_claims={"sub": _contact()},
                ttl=int(headers.pop("TTL")),
                headers=dict(headers),
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except WebPushException as error:
        raise _failure(browser, service, error.status_code or 500, error.retry_after or "") from error
    except requests.RequestException as error:
        # The error's own text holds the endpoint, which doesn't belong in a log.
        raise NotDelivered(f"{service}'s push service failed: {type(error).__name__}.") from error
    if browser.refusal:
        _row(browser).update(refusal=None)


def _failure(browser: Subscription, service: str, status: int, retry_after: str) -> NotDelivered:
    """The error for a service's answer. What that means for later messages is kept with the browser."""
    now = timezone.now()
    cause = f"{service}'s push service answered {status}."
    if not 400 <= status < 500 or status in BUSY:
        retry_at = push_headers.retry_time(retry_after, now)
        _row(browser).update(retry_at=retry_at)
        return NotDelivered(cause, retry_at=retry_at)
    if status in GONE:
        subscriptions.lose(browser)
        return Refused(cause)
    refusal = Refusal(now, str(status), status in NOT_ALLOWED, _identity())
    _row(browser).update(refusal=msgspec.to_builtins(refusal))
    return Refused(f"{cause} Check the push key and MADSITE_MAIL_FROM." if refusal.stops else cause)


def _row(browser: Subscription) -> QuerySet[Subscription]:
    """Return a query for updating the browser, which may have been removed during the push."""
    return Subscription.objects.filter(pk=browser.pk)
