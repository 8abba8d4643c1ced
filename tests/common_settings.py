"""What tests/settings.py and tests/scaled_settings.py share."""

from madsite.settings import *  # noqa: F403

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher", PASSWORD_HASHERS[-1]]  # noqa: F405
# Whole games are played here without a pause.
REQUESTS_PER_SECOND = 100_000
WORKER_IN_PROCESS = True
# Static files are served as they lie.
STATIC_DIR = None
# Else WhiteNoise would list all files anew for each test client.
WHITENOISE_AUTOREFRESH = True
