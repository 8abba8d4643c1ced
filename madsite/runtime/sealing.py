"""Secrets that are stored encrypted by the site's secret key, so that the database alone gives none away."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

PREFIX = "sealed:"
"""A secret without it was stored as it is."""


def encrypt(secret: str) -> str:
    return PREFIX + _cipher(None).encrypt(secret.encode()).decode()


def decrypt(stored: str, secret_key: str | None = None) -> str | None:
    """Return the secret, or None if it wasn't encrypted with `secret_key`, by default the site's."""
    if not stored.startswith(PREFIX):
        return stored
    try:
        return _cipher(secret_key).decrypt(stored.removeprefix(PREFIX)).decode()
    except InvalidToken:
        return None


def _cipher(secret_key: str | None) -> Fernet:
    # Stored secrets depend on both texts.
    derived = salted_hmac("games.privacy.sealing", "two-factor keys", secret_key, algorithm="sha256")
    return Fernet(urlsafe_b64encode(derived.digest()))
