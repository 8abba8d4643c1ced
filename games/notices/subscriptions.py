"""The browsers that take a player's pushes. The server posts to their addresses, so those are checked."""

import base64
import re

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import ApiToken, User
from games.notices.models import Subscription
from games.problems import bad_request
from madsite import locks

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
    """A browser belongs to the account that last turned push on in it."""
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
    return Subscription.objects.update_or_create(endpoint=endpoint, defaults=fields)[0]


def _decode(key: str, size: int) -> bytes:
    bare = key.rstrip("=")
    data = base64.b64decode(bare + "=" * (-len(bare) % 4), altchars="-_", validate=True)
    if len(data) != size:
        raise ValueError(f"The key has {len(data)} bytes, not {size}.")
    return data
