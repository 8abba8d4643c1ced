"""Two-factor keys are stored encrypted by the site's secret key, so the database alone gives no codes."""

from base64 import urlsafe_b64encode

from allauth.mfa.adapter import DefaultMFAAdapter
from cryptography.fernet import Fernet, InvalidToken
from django.core.exceptions import ValidationError
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

PREFIX = "sealed:"
"""A key without it was stored as it is."""


def encrypt(key: str) -> str:
    return PREFIX + _cipher(None).encrypt(key.encode()).decode()


def decrypt(stored: str, secret_key: str | None = None) -> str | None:
    """Return the key, or None if it wasn't encrypted with `secret_key`, by default the site's."""
    if not stored.startswith(PREFIX):
        return stored
    try:
        return _cipher(secret_key).decrypt(stored.removeprefix(PREFIX)).decode()
    except InvalidToken:
        return None


def _cipher(secret_key: str | None) -> Fernet:
    # Stored keys depend on this salt.
    derived = salted_hmac("games.privacy.sealing", "two-factor keys", secret_key, algorithm="sha256")
    return Fernet(urlsafe_b64encode(derived.digest()))


class Adapter(DefaultMFAAdapter):  # type: ignore[misc]
    def encrypt(self, text: str) -> str:
        return encrypt(text)

    def decrypt(self, encrypted_text: str) -> str:
        """Decrypt a key, or fail as a form's error.

        A change of the secret key ends every login, so only the form for a code can meet that error.
        """
        key = decrypt(encrypted_text)
        if key is None:
            raise ValidationError(
                _("The site's secret key has changed, so no code can be checked. Please tell an admin.")
            )
        return key
