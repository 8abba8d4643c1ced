"""The key by which push services know this site (VAPID, RFC 8292). A new one voids every subscription."""

import base64
import re
from contextlib import suppress

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from py_vapid import Vapid

from madsite.runtime.keys import Key


def signer() -> Vapid:
    return Vapid.from_pem(PUSH.read(settings.DATA_DIR).encode())


def public_key() -> str:
    """Return the public key as a browser takes it for `applicationServerKey`."""
    point = signer().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _encoded(point)


def private_key() -> str:
    """Return the private key in one line, as MADSITE_PUSH_KEY takes it."""
    return _encoded(signer().private_key.private_numbers().private_value.to_bytes(32))


def _encoded(key: bytes) -> str:
    return base64.urlsafe_b64encode(key).decode().rstrip("=")


def _from_one_line(key: str) -> str:
    with suppress(ValueError):
        if re.fullmatch(r"[\w-]{43}", key, re.ASCII):
            return _as_pem(Vapid.from_raw(key.encode()))
    raise ImproperlyConfigured(
        "MADSITE_PUSH_KEY must be 43 characters of base64url. `show_keys` prints one when it is unset."
    )


def _new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return _as_pem(vapid)


def _as_pem(vapid: Vapid) -> str:
    return str(vapid.private_pem().decode().strip())


def _is_key(text: str) -> bool:
    try:
        Vapid.from_pem(text.encode())
    except ValueError:
        return False
    return True


PUSH = Key(
    "push-key",
    "MADSITE_PUSH_KEY",
    make=_new_key,
    is_sound=_is_key,
    from_setting=_from_one_line,
    cost="Then every player must turn push on again.",
)
