from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.management import starting
from madsite.runtime.environment import LOOPBACK_HOSTS, in_url

EVERY_ADDRESS = ("0.0.0.0", "::")


class Command(BaseCommand):
    help = "Run one web process of a site on PostgreSQL and Redis: pages, the API and sockets."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: %(default)s)")
        parser.add_argument(
            "--port", type=int, default=8000, help="0 takes a free one (default: %(default)s)"
        )

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"--port must be from 0 to 65535, not {port}.")
        with suppress(KeyboardInterrupt):
            self.run(host, port)
        self.stdout.write("Stopped.")

    def run(self, host: str, port: int) -> None:
        starting.part_of_site("web")
        self.listen(host, port)

    def listen(self, host: str, port: int) -> None:
        # Importing Daphne installs Twisted's reactor, which `help` has no use for.
        from madsite.asgi import application
        from madsite.runtime.web import server

        try:
            server.run(application, host, port, lambda port: self._ready(host, port))
        except server.CannotListen as error:
            raise CommandError(
                f"Can't listen on {in_url(host)}:{port}: {error}. Choose another with --host or --port."
            ) from error

    def _ready(self, host: str, port: int) -> None:
        reachable = "127.0.0.1" if host in EVERY_ADDRESS else in_url(host)
        local_url = f"http://{reachable}:{port}"
        settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, reachable]
        settings.SITE_URL = settings.CONFIGURED_URL or local_url
        self.stdout.write(f"madsite is running at {settings.SITE_URL}/")
        self.stdout.write(f"It listens on {in_url(host)}:{port} and keeps its data in {settings.DATA_DIR}.")
        if host in EVERY_ADDRESS and not settings.CONFIGURED_URL:
            self.stdout.write(
                f"Other devices are refused until MADSITE_URL names this machine, as in http://192.168.1.20:{port}."
            )
        elif host in LOOPBACK_HOSTS and local_url != settings.SITE_URL:
            self.stdout.write("Other devices need a proxy to reach it, or --host 0.0.0.0.")
        self.stdout.write("Stop it with Ctrl-C.")
        self.stdout.flush()
