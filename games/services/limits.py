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
    if _count(f"{budget}:{user.pk}", seconds=1) > settings.REQUESTS_PER_SECOND:
        raise Problem("rate_limited")


def spend_by_address(request: HttpRequest, budget: str) -> None:
    """Count a request to a page that runs the engine with no login. Each `budget` has its own count."""
    most = settings.VISITS_PER_MINUTE
    if _count(f"{budget}:{_network(request)}", seconds=MINUTE) > most:
        text = _("That was more than %(most)d requests in a minute from your network. Try again in a minute.")
        raise Problem("rate_limited", text % {"most": most}, retry_after=_rest_of_minute())


def spend_handshake(user: User) -> None:
    """Count the opening of a socket, which can ask for a whole game's events."""
    if _count(f"handshakes:{user.pk}", seconds=MINUTE) > settings.HANDSHAKES_PER_MINUTE:
        raise Problem("rate_limited", retry_after=_rest_of_minute())


def spend_export(user: User) -> None:
    """Count a download of a player's data, which reads every game of theirs."""
    most, wait = settings.EXPORTS_PER_HOUR, HOUR - int(time.time()) % HOUR
    if _count(f"exports:{user.pk}", seconds=HOUR) > most:
        text = _("You can download your data %(most)d times an hour. Try again in %(minutes)d min.")
        raise Problem("rate_limited", text % {"most": most, "minutes": wait // MINUTE + 1}, retry_after=wait)


def spend_referee(user: User) -> None:
    """Count a request to the referee, which can take the engine as long as a hundred moves."""
    most = settings.REFEREE_REQUESTS_PER_MINUTE
    if _count(f"referee:{user.pk}", seconds=MINUTE) > most:
        text = _("You can ask the referee %d times a minute.") % most
        raise Problem("rate_limited", text, retry_after=_rest_of_minute())


def _rest_of_minute() -> int:
    return MINUTE - int(time.time()) % MINUTE


def _count(name: str, *, seconds: int) -> int:
    window = int(time.time()) // seconds
    if not settings.REDIS_URL:
        # Eight keys take turns. A new one each second would push failed logins out of the cache in memory.
        # Redis needs no help, and a late `incr` there can make a key that never expires.
        window %= 8
    key = f"rate:{name}:{window}"
    try:
        return 1 if cache.add(key, 1, timeout=seconds + 4) else cache.incr(key)
    except ValueError:
        # Redis has gone, or come back empty, between the two steps.
        return 1


def _network(request: HttpRequest) -> str:
    """The visitor's address, or with IPv6 its /64, since one household has all of that to choose from."""
    address = ip_address(get_adapter().get_client_ip(request))
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
