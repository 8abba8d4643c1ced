from typing import Any

from django.core.management.base import BaseCommand

from games.management import starting
from madsite.celery import app
from madsite.runtime import workers


class Command(BaseCommand):
    help = "Run the scheduler of a site on PostgreSQL and Redis, which starts the sweep, notices and trials."

    def handle(self, *args: Any, **options: Any) -> None:
        starting.part_of_site("beat")
        workers.beat(app, self._ready)
        self.stdout.write("Stopped.")

    def _ready(self) -> None:
        self.stdout.write("Beat is running. Stop it with Ctrl-C.")
        self.stdout.flush()
