"""A program that has each of the site's clients try the Redis of REDIS_URL, and prints what went wrong."""

import asyncio
import json
import logging

import django
from celery.beat import ScheduleEntry
from channels.layers import get_channel_layer
from django.conf import settings
from django.core.cache import cache

from madsite.celery import app
from madsite.runtime.redis import beat, link


def start():
    link.to(settings.REDIS_URL).check_at_start()


def layer():
    async def listen():
        await get_channel_layer().group_add("group", "channel")
        await get_channel_layer()._has_tried.wait()

    asyncio.run(listen())


def worker():
    with app.connection_for_read() as connection:
        connection.default_channel.queue_declare("slow")


def schedule():
    entry = ScheduleEntry("mail", "notices.send", schedule=1, args=["mail"], app=app)
    beat.Scheduler(app, lazy=True).apply_async(entry)


CLIENTS = {
    "start": start,
    "cache": lambda: cache.set("key", 1),
    "layer": layer,
    "task": lambda: app.send_task("notices.send"),
    "worker": worker,
    "beat": schedule,
}

if __name__ == "__main__":
    django.setup()
    logging.disable()
    errors = {}
    for name, client in CLIENTS.items():
        # Noted in place of marking Redis as down, after which no other client would try.
        link.Link.failed = lambda self, error, name=name: errors.update({name: str(error)})
        try:
            client()
        except link.FAILURES as error:
            errors[name] = str(error)
    print(json.dumps(errors))
