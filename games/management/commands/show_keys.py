from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.community.notices.sending import keys
from madsite.runtime.keys import SECRET


class Command(BaseCommand):
    help = "Print the site's two secret keys, as settings for its processes on other machines."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"MADSITE_SECRET_KEY={SECRET.read(settings.DATA_DIR)}")
        self.stdout.write(f"MADSITE_PUSH_KEY={keys.private_key()}")
