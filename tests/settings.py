"""For tests that run in pytest's own process. A real server takes the site's own settings."""

import os

# A developer's own servers and keys are no place for tests.
for _name in ("DATABASE_URL", "REDIS_URL", "MADSITE_SECRET_KEY", "MADSITE_PUSH_KEY"):
    os.environ.pop(_name, None)

from tests.common_settings import *  # noqa: E402, F403

# Under xdist, pytest-django keeps the database in memory only if it knows the backend by name.
DATABASES["default"]["ENGINE"] = "django.db.backends.sqlite3"  # noqa: F405
