"""The PostgreSQL and Redis of one pytest process, in a run with tests/scaled_settings.py."""

import itertools
from functools import cached_property

from django.conf import settings

from tests.support.site import manage
from tools.rig.servers import Postgres, Redis


class Backends:
    def __init__(self, stack):
        self.postgres = stack.enter_context(Postgres(durable=False, port=settings.POSTGRES_PORT))
        self.redis = stack.enter_context(Redis(port=settings.REDIS_PORT))
        self._numbers = itertools.count(1)

    def for_a_site(self, *, migrated=True):
        """The settings of a site with a database of its own in each."""
        number = next(self._numbers)
        url = self.postgres.create_database(f"site{number}", self._migrated if migrated else "template1")
        return {"DATABASE_URL": url, "REDIS_URL": self.redis.url_of(number)}

    @cached_property
    def _migrated(self):
        url = self.postgres.create_database("migrated")
        manage(self.redis.folder, "migrate", DATABASE_URL=url).check_returncode()
        return "migrated"
