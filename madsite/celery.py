"""The Celery application."""

import os
import sys
from functools import partial
from typing import Any

from celery import Celery
from celery.signals import beat_init, worker_init
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from madsite.runtime import environment

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "madsite.settings")


class _App(Celery):  # type: ignore[misc]
    scheduler: Any = None
    """Set while this process runs the tasks itself: see `madsite.runtime.scheduler`."""

    def send_task(self, *arguments: Any, **options: Any) -> Any:
        """Send a task, or drop it while Redis is down. Else the drill `redis` fails.

        What is due is in the database, where the sweep finds it.
        """
        if self.scheduler:
            return self.scheduler.send(*arguments, **options)
        send = partial(super().send_task, *arguments, **options)
        if not settings.REDIS_URL:
            return send()
        from madsite.runtime.redis import link

        return link.to(settings.REDIS_URL).attempt(send, otherwise=lambda: None)


app = _App(
    "madsite",
    include=[
        "games.tasks",
        "games.community.competitions.tasks",
        "games.community.destinations.tasks",
        "games.community.moderation.tasks",
        "games.community.nights.reminders",
        "games.community.notices.tasks",
        "games.community.oauth.tasks",
        "games.community.privacy.sessions",
        "games.community.privacy.unused_guests",
        "games.workshop.tasks",
    ],
)
app.config_from_object("django.conf:settings", namespace="CELERY")


@worker_init.connect  # type: ignore[untyped-decorator]
@beat_init.connect  # type: ignore[untyped-decorator]
def _refuse_to_run_alone(**signal: object) -> None:
    """End a `celery` process that lacks PostgreSQL or Redis. Celery would only log a raised error."""
    try:
        if not settings.WORKER_IN_PROCESS:
            environment.require_servers("A Celery process of its own")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
