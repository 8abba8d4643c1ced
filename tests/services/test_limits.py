from types import SimpleNamespace

import pytest

from games.problems import Problem
from games.services import limits
from madsite.runtime.redis.cache import SharedCache
from madsite.runtime.redis.link import Link


@pytest.fixture
def allowed(rf, settings, monkeypatch):
    """Whether one more request gets through, with an allowance of one."""
    settings.VISITS_PER_MINUTE = 1

    def ask(address="192.0.2.1", *, budget="lab", second=60, forwarded=""):
        monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: second))
        request = rf.get("/", REMOTE_ADDR=address, headers={"X-Forwarded-For": forwarded})
        try:
            limits.spend_by_address(request, budget)
        except Problem as problem:
            return problem.status != 429
        return True

    return ask


def test_each_address_budget_and_minute_is_counted_on_its_own(allowed):
    assert [allowed(), allowed(second=119)] == [True, False]
    assert allowed("192.0.2.2")
    assert allowed(budget="other")
    assert allowed(second=120)


def test_an_ipv6_network_is_one_visitor(allowed):
    assert [allowed(f"2001:db8:0:{each}") for each in ("1::1", "1::2", "2::1")] == [True, False, True]
    assert [allowed("::ffff:192.0.2.1"), allowed(), allowed("::ffff:192.0.2.2")] == [True, False, True]


def test_only_a_trusted_proxy_is_believed(allowed, settings):
    assert [allowed(forwarded=each) for each in ("198.51.100.1", "198.51.100.2")] == [True, False]
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    claims = ("198.51.100.1", "198.51.100.2", "203.0.113.9, 198.51.100.2")
    assert [allowed(forwarded=each) for each in claims] == [True, True, False]


def test_counting_while_redis_is_down_pushes_nothing_out_of_the_memory(allowed, monkeypatch):
    shared = SharedCache("redis://never-asked.invalid", {"OPTIONS": {"MAX_ENTRIES": 20}})
    monkeypatch.setattr(Link, "is_up", False)
    monkeypatch.setattr(limits, "cache", shared)
    shared.set("failed-logins", 5)
    for minute in range(40):
        allowed(second=60 * minute)
    assert shared.get("failed-logins") == 5
