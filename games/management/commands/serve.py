from django.conf import settings
from django.db import connection

from games.management.commands import web
from games.notices import keys
from games.services import downtime
from madsite import data, monitoring, workers


class Command(web.Command):
    help = "Migrate, then run the site, its Celery worker and the sweep in one process."

    def run(self, host: str, port: int) -> None:
        data.migrate()
        data.secret_key(settings.DATA_DIR)
        keys.signer()
        downtime.resume()
        connection.close()
        monitoring.start()
        with workers.in_threads():
            self.listen(host, port)
