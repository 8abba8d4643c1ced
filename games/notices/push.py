"""Notices as Web Push."""

import json
from collections.abc import Sequence
from email.utils import parseaddr
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language
from pywebpush import WebPushException, webpush

from accounts.models import User
from games.notices import keys, wording
from games.notices.failure import NotDelivered
from games.notices.models import Notice, Subscription
from games.notices.subscriptions import service_of

TIMEOUT_SECONDS = 5
KEEP_SECONDS = 24 * 3600
"""How long a push service holds a message for a device that is off."""
GONE = (404, 410)
LONGEST_TITLE, LONGEST_BODY = 150, 600
"""In characters. At four bytes each, a message stays under the 4,096 bytes that every service takes."""


class _NoRedirects(requests.Session):
    """A redirect could lead away from the known services."""

    def get_redirect_target(self, resp: requests.Response) -> None:
        return None


def can_reach(user: User) -> bool:
    return user.push_subscriptions.exists()


def send(user: User, notices: Sequence[Notice]) -> None:
    """Returns once every browser's service has taken them, or has said that the browser is gone."""
    failures = []
    for subscription in user.push_subscriptions.order_by("pk"):
        if missing := [notice for notice in notices if subscription.pk not in notice.reached]:
            try:
                _post(subscription, _payload(wording.tell(missing)))
            except NotDelivered as failure:
                failures.append(failure)
                continue
            if subscription.pk:
                for notice in missing:
                    notice.reached.append(subscription.pk)
                Notice.objects.bulk_update(missing, ["reached"])
    if failures:
        raise min(failures, key=lambda failure: failure.refused)
    if not any(notice.reached for notice in notices):
        raise NotDelivered("The push services know none of the player's browsers any more.")


def _payload(news: Sequence[wording.News]) -> dict[str, str]:
    alone = len(news) == 1
    return {
        "title": wording.title(news)[:LONGEST_TITLE],
        "body": "\n".join(news[0].lines if alone else [each.headline for each in news])[:LONGEST_BODY],
        "path": urlsplit(news[0].url).path if alone else reverse("my-games"),
        # A newer message about the same game takes the place of the older one.
        "tag": f"game-{news[0].game_id}" if alone else "games",
        "lang": get_language(),
        "icon": static("notices/icon-192.png"),
    }


def _post(subscription: Subscription, payload: dict[str, str]) -> None:
    """Deletes a subscription that is dead."""
    service = service_of(subscription.endpoint)
    if not service:
        subscription.delete()
        return
    browser_keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    try:
        with _NoRedirects() as session:
            webpush(
                {"endpoint": subscription.endpoint, "keys": browser_keys},
                json.dumps(payload, ensure_ascii=False),
                vapid_private_key=keys.signer(),
                vapid_claims={"sub": f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"},
                ttl=KEEP_SECONDS,
                timeout=TIMEOUT_SECONDS,
                requests_session=session,
            )
    except WebPushException as error:
        status = error.status_code or 500
        if status not in GONE:
            refused = status < 500 and status != 429
            raise NotDelivered(f"{service}'s push service answered {status}.", refused=refused) from error
        subscription.delete()
    except requests.RequestException as error:
        # The error's own text holds the endpoint, which doesn't belong in a log.
        raise NotDelivered(f"{service}'s push service failed: {type(error).__name__}.") from error
