"""The key that signs ID tokens. It is made on first use, and stored encrypted by the site's secret key.

In the database it reaches every process and every backup. Nothing stored depends on it, so after a change of
the secret key a new one simply takes its place.
"""

from functools import lru_cache

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from django.utils.crypto import salted_hmac

from games.community.oauth.models import SigningKey

_PEM = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8


def private_key() -> str:
    """Return the key as PEM. Making one takes a while, so call this before a transaction that needs it."""
    password = salted_hmac("oauth.signing", "ID tokens", algorithm="sha256").hexdigest().encode()
    while True:
        stored = SigningKey.objects.filter(pk=1).values_list("pem", flat=True).first()
        if stored and (key := _decrypted(stored, password)):
            return key
        new = rsa.generate_private_key(public_exponent=65537, key_size=2048)
        pem = new.private_bytes(*_PEM, serialization.BestAvailableEncryption(password)).decode()
        # Of two processes that get here together, both go on with the first one's key.
        SigningKey.objects.filter(pk=1, pem=stored).update(pem=pem)
        SigningKey.objects.get_or_create(pk=1, defaults={"pem": pem})


@lru_cache(maxsize=2)
def _decrypted(stored: str, password: bytes) -> str | None:
    try:
        key = serialization.load_pem_private_key(stored.encode(), password)
    except ValueError:
        return None
    return key.private_bytes(*_PEM, serialization.NoEncryption()).decode()
