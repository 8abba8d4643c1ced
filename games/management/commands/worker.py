from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand

from games.management import starting
from madsite.celery import app
from madsite.runtime import workers


class Command(BaseCommand):
    help = "Run one Celery worker of a site on PostgreSQL and Redis."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queue",
            choices=workers.QUEUES,
            help="clocks: deadlines and computer players; slow: mail, push and trials (default: both)",
        )

    def handle(self, *args: Any, queue: str | None, **options: Any) -> None:
        queues = [queue] if queue else workers.QUEUES
        starting.part_of_site("worker")

        def ready() -> None:
            self.stdout.write(f"The worker takes tasks from: {', '.join(queues)}. Stop it with Ctrl-C.")
            self.stdout.flush()

        workers.work(app, queues, ready)
        self.stdout.write("Stopped.")
