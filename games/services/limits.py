"""Rate limits. Moves have a budget of their own, so that eager polling can't cost a blitz."""

import time
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Literal

from allauth.account.adapter import get_adapter
from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts.models import User
from games.problems import Problem

Budget = Literal["moves", "requests"]
MINUTE = 60
HOUR = 3600


def spend(user: User, budget: Budget) -> None:
    """Count a request or move, and raise `rate_limited` if it is one too many in this second."""
    _spend(f"{budget}:{user.pk}", settings.REQUESTS_PER_SECOND, seconds=1)


def spend_by_address(request: HttpRequest, budget: str, most: int = 0) -> None:
    """Count a request to a costly page that needs no login. Each `budget` has its own count."""
    text = _("That was more than %(most)d requests in a minute from your network. Try again in a minute.")
    _spend(f"{budget}:{network(request)}", most or settings.VISITS_PER_MINUTE, MINUTE, text)


def spend_guest(request: HttpRequest) -> None:
    """Count a new guest."""
    text = _("Your network has had %(most)d new guests in an hour. Sign up, or try again in %(minutes)d min.")
    _spend(f"guests:{network(request)}", settings.GUESTS_PER_HOUR, HOUR, text)


def spend_handshake(user: User) -> None:
    """Count the opening of a socket, which can ask for a whole game's events."""
    _spend(f"handshakes:{user.pk}", settings.HANDSHAKES_PER_MINUTE, MINUTE)


def spend_export(user: User) -> None:
    """Count a download of a player's data, which reads every game of theirs."""
    text = _("You can download your data %(most)d times an hour. Try again in %(minutes)d min.")
    _spend(f"exports:{user.pk}", settings.EXPORTS_PER_HOUR, HOUR, text)


def spend_hourly(user: User, what: str, most: int, text: str) -> None:
    """Count something that a feature allows so often in an hour. `text` names `most` and `minutes`."""
    _spend(f"{what}:{user.pk}", most, HOUR, text)


def spend_referee(user: User) -> None:
    """Count a request to the referee, which can take the engine as long as a hundred moves."""
    most = settings.REFEREE_REQUESTS_PER_MINUTE
    _spend(f"referee:{user.pk}", most, MINUTE, _("You can ask the referee %d times a minute.") % most)


def _spend(name: str, most: int, seconds: int, text: str = "") -> None:
    """Count one, and refuse any beyond `most` in so many `seconds`. `text` can name `most` and `minutes`."""
    window, elapsed = divmod(int(time.time()), seconds)
    in_redis = getattr(cache, "count", None)
    count = in_redis and in_redis(f"rate:{name}:{window}", seconds + 4)
    if not count:
        # Eight keys take turns. A new one each second would push failed logins out of the cache in memory.
        count = _count(f"rate:{name}:{window % 8}", seconds + 4)
    wait = seconds - elapsed
    if count > most:
        raise Problem("rate_limited", text % {"most": most, "minutes": wait // MINUTE + 1}, retry_after=wait)


def _count(key: str, timeout: int) -> int:
    try:
        return cache.incr(key)
    except ValueError:
        cache.add(key, 1, timeout)
        return 1


def network(request: HttpRequest) -> str:
    """The visitor's address, or with IPv6 its /64, since one household has all of that to choose from."""
    address = ip_address(get_adapter().get_client_ip(request))
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
