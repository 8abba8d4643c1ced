"""The browsers that take a player's pushes. The server posts to their addresses, so those are checked."""

import base64
import re

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import ApiToken, User
from games.community.notices.models import Preferences, Subscription
from games.problems import Problem, bad_request
from madsite.runtime.database import locks

SERVICES = {
    "fcm.googleapis.com": "Google",
    "jmt17.google.com": "Google",
    "updates.push.services.mozilla.com": "Mozilla",
    ".push.apple.com": "Apple",
    ".notify.windows.com": "Microsoft",
}
"""A name with a leading dot stands for the hosts below it."""
MOST_SUBSCRIPTIONS = 10
LONGEST_ENDPOINT = 2000
# Stricter than any URL parser, so that no two of them can find different hosts in it.
ENDPOINT_FORM = re.compile(r"https://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)+)/[\w.~%:/?&=+-]+", re.ASCII)


def service_of(endpoint: str) -> str | None:
    """Who runs the push service at this address, or None if it isn't a known one."""
    match = len(endpoint) <= LONGEST_ENDPOINT and ENDPOINT_FORM.fullmatch(endpoint)
    host = match["host"] if match else ""
    for name, service in SERVICES.items():
        if host.endswith(name) if name.startswith(".") else host == name:
            return service
    return None


@transaction.atomic
def subscribe(
    user: User, endpoint: str, p256dh: str, auth: str, token: ApiToken | None = None
) -> Subscription:
    """Check and store a browser's subscription. It belongs to the account that last turned push on there."""
    if not service_of(endpoint):
        text = _("This browser's push service isn't one that we know. We work with those of: %s.")
        raise bad_request("endpoint", text % ", ".join(dict.fromkeys(SERVICES.values())))
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decode(p256dh, 65))
        _decode(auth, 16)
    except ValueError as error:
        raise bad_request("keys", _("This browser's keys for push aren't valid. Try again.")) from error
    locks.until_commit(f"browsers of {user.pk}")
    if user.push_subscriptions.exclude(endpoint=endpoint).count() >= MOST_SUBSCRIPTIONS:
        text = _("Push can be on in at most %d browsers. Remove one first.")
        raise bad_request("endpoint", text % MOST_SUBSCRIPTIONS)
    fields = {"user": user, "p256dh": p256dh.rstrip("="), "auth": auth.rstrip("="), "token": token}
    return Subscription.objects.update_or_create(endpoint=endpoint, defaults=fields | {"refusal": None})[0]


@transaction.atomic
def renew(user: User, old_id: int | None, endpoint: str, p256dh: str, auth: str) -> Subscription:
    """Put the subscription that a browser has made by itself in the place of its old one.

    One that the player has removed, or that was revoked, doesn't come back.
    """
    locks.until_commit(f"browsers of {user.pk}")
    lost = Preferences.read(user).lost_browsers
    if old := user.push_subscriptions.filter(pk=old_id or 0).first():
        old.delete()
    elif old_id in lost:
        Preferences.objects.filter(user=user).update(lost_browsers=[each for each in lost if each != old_id])
    else:
        raise Problem("not_found")
    return subscribe(user, endpoint, p256dh, auth, old.token if old else None)


@transaction.atomic
def lose(subscription: Subscription) -> None:
    """Delete a subscription that its service has ended, but remember it: its browser may renew it later."""
    user = subscription.user
    locks.until_commit(f"browsers of {user.pk}")
    if user.push_subscriptions.filter(pk=subscription.pk).delete()[0]:
        lost = [*Preferences.read(user).lost_browsers, subscription.pk][-MOST_SUBSCRIPTIONS:]
        Preferences.objects.filter(user=user).update(lost_browsers=lost)


def _decode(key: str, size: int) -> bytes:
    bare = key.rstrip("=")
    data = base64.b64decode(bare + "=" * (-len(bare) % 4), altchars="-_", validate=True)
    if len(data) != size:
        raise ValueError(f"The key has {len(data)} bytes, not {size}.")
    return data
