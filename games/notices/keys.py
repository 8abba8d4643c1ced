"""The key by which push services know this site (VAPID, RFC 8292). A new one voids every subscription."""

import base64
import re
from contextlib import suppress

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from py_vapid import Vapid

from madsite import data, environment

FILE = "push-key"


def signer() -> Vapid:
    if given := environment.text("MADSITE_PUSH_KEY"):
        return _from_one_line(given)
    try:
        return Vapid.from_pem(data.kept_secret(settings.DATA_DIR, FILE, _new_key).encode())
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{settings.DATA_DIR / FILE} isn't a key in PEM form. Restore it from a backup, or delete it: "
            "players must then turn push on again."
        ) from error


def public_key() -> str:
    """As a browser takes it for `applicationServerKey`."""
    point = signer().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return _encoded(point)


def private_key() -> str:
    """In one line, as MADSITE_PUSH_KEY takes it."""
    return _encoded(signer().private_key.private_numbers().private_value.to_bytes(32))


def _encoded(key: bytes) -> str:
    return base64.urlsafe_b64encode(key).decode().rstrip("=")


def _from_one_line(key: str) -> Vapid:
    with suppress(ValueError):
        if re.fullmatch(r"[\w-]{43}", key, re.ASCII):
            return Vapid.from_raw(key.encode())
    raise ImproperlyConfigured(
        "MADSITE_PUSH_KEY must be 43 characters of base64url. `show_keys` prints one when it is unset."
    )


def _new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode().strip())
