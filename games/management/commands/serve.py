from django.conf import settings

from games.management import starting
from games.management.commands import web
from madsite.celery import app
from madsite.runtime import scheduler, workers


class Command(web.Command):
    help = "Migrate, then run the site, its tasks and the sweep in one process."

    def run(self, host: str, port: int) -> None:
        tasks = workers.in_threads if settings.REDIS_URL else scheduler.running
        with starting.whole_site(), tasks(app):
            self.listen(host, port)
