"""Beat's scheduler for a broker that can be down, or left without workers.

With Celery's own, no sweep runs while Redis is down, and the drill `redis` fails.
"""

import logging
from typing import Any

from celery import beat
from django.conf import settings
from django.db import connections

from madsite.runtime.redis import link

logger = logging.getLogger(__name__)

LONGEST_QUEUE = 1000
"""Beyond it beat adds nothing, or a queue that no worker takes would fill Redis."""


class Scheduler(beat.Scheduler):  # type: ignore[misc]
    producer = None
    """None, since making Celery's own would wait for Redis."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        # It may have to run the sweep itself.
        self.app.loader.import_default_modules()
        self._link = link.to(settings.REDIS_URL)
        self._full: set[str] = set()

    def apply_async(self, entry: Any, *arguments: Any, **options: Any) -> Any:
        queue = self.app.amqp.router.route({}, entry.task)["queue"].name
        if self._has_room(queue):
            super().apply_async(entry, *arguments, **options)
        if not self._link.is_up and queue == "clocks":
            # No worker can be reached, and games must go on.
            try:
                self.app.tasks[entry.task](*entry.args)
            finally:
                connections.close_all()

    def _has_room(self, queue: str) -> bool:
        key = settings.CELERY_BROKER_TRANSPORT_OPTIONS["global_keyprefix"] + queue
        length: Any = self._link.attempt(lambda: self._link.client.llen(key), otherwise=lambda: 0)
        if length < LONGEST_QUEUE:
            self._full.discard(queue)
        elif queue not in self._full:
            self._full.add(queue)
            logger.warning("%d tasks wait in the queue %s. Is a worker running for it?", length, queue)
        return queue not in self._full
