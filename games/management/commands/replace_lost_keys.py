from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from games.community.notices.models import Subscription
from games.community.notices.sending.keys import PUSH
from madsite.runtime import data, environment
from madsite.runtime.keys import KEYS


class Command(BaseCommand):
    help = "Make a new key in place of each whose file is missing, empty or damaged. Try a backup first."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        data.migrate()
        for key in KEYS:
            if environment.text(key.setting):
                self.stdout.write(f"{key.setting} is set, so {key.file} isn't needed.")
            elif not key.renew_if_lost(settings.DATA_DIR):
                self.stdout.write(f"{key.file} is sound, and stays.")
            else:
                if key is PUSH:
                    # No push would reach them, while the preferences would show it as on.
                    Subscription.objects.all().delete()
                self.stdout.write(f"Made a new {key.file}. It counts from the next start. {key.cost}")
