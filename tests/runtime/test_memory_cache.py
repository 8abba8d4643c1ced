import time

from madsite.runtime.cache import PURGE_SECONDS, MemoryCache


def test_only_what_has_expired_is_let_go_of_without_being_asked_for(monkeypatch):
    cache, later = MemoryCache("purging", {}), time.time() + 2 * PURGE_SECONDS
    for name, timeout in {"brief": 1, "long": 3600, "lasting": None}.items():
        cache.set(name, 1, timeout)
    monkeypatch.setattr(time, "time", lambda: later)
    cache.add("new", 1)
    assert set(cache._cache) == {cache.make_key(name) for name in ("long", "lasting", "new")}
