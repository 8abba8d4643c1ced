from games.management import starting
from games.management.commands import web
from madsite.celery import app
from madsite.runtime import workers


class Command(web.Command):
    help = "Migrate, then run the site, its Celery worker and the sweep in one process."

    def run(self, host: str, port: int) -> None:
        with starting.whole_site(), workers.in_threads(app):
            self.listen(host, port)
