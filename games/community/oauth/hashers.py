import hashlib

from django.contrib.auth.hashers import BasePasswordHasher
from django.utils.crypto import constant_time_compare


class AppSecretHasher(BasePasswordHasher):
    """A fast hash for an app's secret, which is 256 random bits and no password.

    django-allauth checks it inside a transaction, where a password's hash would hold up every move.
    """

    algorithm = "app_secret"

    def encode(self, password: str, salt: str = "") -> str:
        return f"{self.algorithm}${hashlib.sha256(password.encode()).hexdigest()}"

    def verify(self, password: str, encoded: str) -> bool:
        return constant_time_compare(self.encode(password), encoded)
