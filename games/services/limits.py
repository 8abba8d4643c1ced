"""Rate limits. Moves have a budget of their own, so that eager polling can't cost a blitz."""

import time
from typing import Literal

from django.conf import settings
from django.core.cache import cache

from accounts.models import User
from games.problems import Problem

Budget = Literal["moves", "requests"]


def spend(user: User, budget: Budget) -> None:
    key = f"rate:{budget}:{user.pk}:{int(time.time())}"
    if not cache.add(key, 1, timeout=5) and cache.incr(key) > settings.REQUESTS_PER_SECOND:
        raise Problem("rate_limited")
