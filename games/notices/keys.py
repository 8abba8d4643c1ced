"""The key by which push services know this site (VAPID, RFC 8292). A new one voids every subscription."""

import base64

from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from py_vapid import Vapid

from madsite import data

FILE = "push-key"


def signer() -> Vapid:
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
    return base64.urlsafe_b64encode(point).decode().rstrip("=")


def _new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode().strip())
