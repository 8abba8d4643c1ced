"""For tests that run in pytest's own process. A real server takes the site's own settings."""

import os

# A developer's own servers are no place for tests.
for _name in ("DATABASE_URL", "REDIS_URL"):
    os.environ.pop(_name, None)

from madsite.settings import *  # noqa: E402, F403

SECRET_KEY = "only for tests"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Whole games are played here without a pause.
REQUESTS_PER_SECOND = 100_000
# Under xdist, pytest-django keeps the database in memory only if it knows the backend by name.
DATABASES["default"]["ENGINE"] = "django.db.backends.sqlite3"  # noqa: F405
