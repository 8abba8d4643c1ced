import sys
from getpass import getpass
from typing import Any

from allauth.mfa.models import Authenticator
from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from games.community.notices.models import Destination
from madsite.runtime import data, sealing

KEYS = ("secret", "seed")
"""Where django-allauth keeps the app's key, and that of the recovery codes."""


class Command(BaseCommand):
    help = (
        "Encrypt all two-factor keys, and the addresses of messengers and webhooks, with the site's secret "
        "key. Give the former one on standard input."
    )
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        typed = getpass("The former secret key, if any: ") if sys.stdin.isatty() else sys.stdin.readline()
        data.migrate()
        done, unread = set[str](), set[str]()
        with transaction.atomic():
            for row in Authenticator.objects.select_for_update(of=["self"]).select_related("user"):
                for name in row.data.keys() & KEYS:
                    if key := _opened(row.data[name], typed):
                        row.data[name] = sealing.encrypt(key)
                        row.save(update_fields=["data"])
                    (done if key else unread).add(row.user.username)
            addresses = [_reseal(row, typed) for row in Destination.objects.select_for_update()]
        if addresses:
            self.stdout.write(
                f"Messengers and webhooks that can be called: {sum(addresses)} of {len(addresses)}."
            )
        self.stdout.write(f"Accounts whose two-factor login works: {len(done - unread)}.")
        if unread:
            raise CommandError(
                f"That secret key doesn't open the keys of: {', '.join(sorted(unread))}. "
                "Try another, or use reset_two_factor."
            )


def _opened(stored: str, former_key: str) -> str | None:
    return sealing.decrypt(stored) or sealing.decrypt(stored, former_key.strip())


def _reseal(destination: Destination, former_key: str) -> bool:
    if address := _opened(destination.sealed, former_key):
        destination.sealed = sealing.encrypt(address)
        destination.save(update_fields=["sealed"])
    return bool(address)
