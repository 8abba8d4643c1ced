import os
from functools import partial
from typing import Any

from celery import Celery
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "madsite.settings")


class _App(Celery):  # type: ignore[misc]
    def send_task(self, *arguments: Any, **options: Any) -> Any:
        """While Redis is down the task is dropped. What is due is in the database, where beat finds it."""
        send = partial(super().send_task, *arguments, **options)
        if not settings.REDIS_URL:
            return send()
        from madsite.redis import link

        return link.to(settings.REDIS_URL).attempt(send, otherwise=lambda: None)


app = _App("madsite", include=["games.tasks", "games.notices.tasks", "games.workshop.tasks"])
app.config_from_object("django.conf:settings", namespace="CELERY")
