from allauth.account.models import EmailAddress
from django.core import mail
from django.test import Client

from games.community.notices import tasks
from games.community.notices.models import Preferences
from tests.support.local import ok, start_mad

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600


def start(players, **changes):
    """MAD by correspondence, with A on turn."""
    return start_mad(players, pace="correspondence", **changes)


def later(time, seconds):
    """Time passes and the tasks run. Returns what the new mails tell, by player."""
    before = len(mail.outbox)
    time.run(seconds)
    tasks.send("mail")
    tasks.send("push")
    told = [(each.to[0].partition("@")[0], each.extra_headers["X-Madsite-Notices"]) for each in mail.outbox]
    assert len(dict(told[before:])) == len(told[before:]), "One player got two mails at once."
    return dict(told[before:])


def prefer(player, **choices):
    Preferences.objects.update_or_create(user=player.user, defaults=choices)


def change(player, **fields):
    """An `email` is a confirmed one."""
    for name, value in fields.items():
        setattr(player.user, name, value)
    player.user.save()
    if fields.get("email"):
        confirmed = {"email": fields["email"], "verified": True, "primary": True}
        EmailAddress.objects.update_or_create(user=player.user, defaults=confirmed)


def troubles(player):
    return [(each["channel"], each["kind"]) for each in ok(player.get("me/notices/"))["troubles"]]


def signed_in(player, **options):
    client = Client(**options)
    client.force_login(player.user)
    return client
