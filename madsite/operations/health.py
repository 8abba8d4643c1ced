"""Whether this process is alive, and whether it should be sent visitors."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import cache as once
from typing import Any, Generic, TypeVar

from celery.signals import task_success
from django.conf import settings
from django.core.cache import cache
from django.db import connection, connections
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.http import HttpRequest, JsonResponse
from django.urls import path
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from madsite.runtime.database import disk
from madsite.runtime.web.middleware import Handler

logger = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE_SECONDS = 4
SWEPT_LATELY_SECONDS = 15
_SWEPT = "swept"


class Check(Generic[T]):
    """A look at a server that may hang. Whoever starts it while it runs shares its thread and its result."""

    def __init__(self, name: str, look_up: Callable[[], T]) -> None:
        self._name, self._look_up = name, look_up
        self._lock = threading.Lock()
        self._answer: Future[T | None] | None = None
        self._failing = False

    def start(self) -> Future[T | None]:
        with self._lock:
            if not self._answer or self._answer.done():
                self._answer = Future()
                threading.Thread(target=self._run, args=[self._answer], name=self._name, daemon=True).start()
            return self._answer

    def _run(self, answer: Future[T | None]) -> None:
        found = None
        try:
            found, self._failing = self._look_up(), False
        except Exception as error:
            if not self._failing:
                logger.warning("The check of %s fails. %s", self._name, error)
            self._failing = True
        finally:
            answer.set_result(found)
            connections.close_all()


def results(*checks: Check[Any]) -> list[Any]:
    """Run the checks side by side, and return their results: None for each that failed or took too long."""
    started = [check.start() for check in checks]
    wait(started, PATIENCE_SECONDS)
    return [answer.result() if answer.done() else None for answer in started]


@task_success.connect  # type: ignore[untyped-decorator]
def _note_sweep(sender: Any, **signal: object) -> None:
    """Note the time of each sweep. The uptime row can't tell it, since web processes renew that too."""
    if sender.name == "games.sweep":
        cache.set(_SWEPT, timezone.now().timestamp(), timeout=None)


def _sweep_age() -> float | None:
    swept: float | None = cache.get(_SWEPT)
    return None if swept is None else timezone.now().timestamp() - swept


@once
def _needed_migrations() -> frozenset[tuple[str, str]]:
    return frozenset(MigrationLoader(None).graph.leaf_nodes())


def _is_migrated() -> bool:
    """Whether the database has all our migrations. Newer ones don't count, so an old process serves on."""
    return _needed_migrations() <= MigrationRecorder(connection).applied_migrations().keys()


def _redis_works() -> bool:
    if not settings.REDIS_URL:
        return False
    from madsite.runtime.redis import link

    return link.to(settings.REDIS_URL).check()


MIGRATED = Check("the database", _is_migrated)
SWEEP_AGE = Check("the sweep", _sweep_age)
REDIS_UP = Check("Redis", _redis_works)


@never_cache
@require_safe
def alive(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


@never_cache
@require_safe
def ready(request: HttpRequest) -> JsonResponse:
    """Answer whether this process can take moves, and which checks fail.

    Moves are taken without Redis and the sweep, and a 503 for those would turn every web process off. A check
    whose answer lies in a server that is down is left out.
    """
    migrated, sweep_age, redis_up = results(MIGRATED, SWEEP_AGE, REDIS_UP)
    checks = {"database": migrated is not None}
    if migrated is not None:
        checks["migrations"] = migrated
    if settings.REDIS_URL:
        checks["redis"] = bool(redis_up)
    if checks.get("redis", True):
        checks["sweep"] = sweep_age is not None and sweep_age < SWEPT_LATELY_SECONDS
    if fault := disk.fault():
        checks["database"] = False
        return JsonResponse({"status": "unready", "checks": checks, "cause": fault}, status=503)
    status = "ok" if all(checks.values()) else "degraded" if migrated else "unready"
    return JsonResponse({"status": status, "checks": checks}, status=200 if migrated else 503)


urlpatterns = [path("healthz", alive, name="healthz"), path("readyz", ready, name="readyz")]


def probes(get_response: Handler) -> Handler:
    """Answer the probes first. Other middleware would redirect or refuse plain HTTP to an IP address."""
    views = {f"/{route.pattern}": route.callback for route in urlpatterns}
    return lambda request: views.get(request.path_info, get_response)(request)
