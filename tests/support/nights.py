from django.utils import timezone

from games.community.nights import planning


def stored_night(group, host):
    """A weekly night that starts now."""
    return planning.create(host, group, name="Thursdays", starts=timezone.now(), weekly=True)
