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
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from madsite.runtime.database import disk
from madsite.runtime.web.middleware import Handler

logger = logging.getLogger(__name__)
T = TypeVar("T")

PATIENCE_SECONDS = 4
SWEPT_LATELY_SECONDS = 15
_SWEPT = "swept"


class Question(Generic[T]):
    """A question to a server that may hang. Who asks while it is open shares its thread and its answer."""

    def __init__(self, name: str, find_out: Callable[[], T]) -> None:
        self._name, self._find_out = name, find_out
        self._lock = threading.Lock()
        self._answer: Future[T | None] | None = None
        self._failing = False

    def ask(self) -> Future[T | None]:
        with self._lock:
            if not self._answer or self._answer.done():
                self._answer = Future()
                threading.Thread(target=self._run, args=[self._answer], name=self._name, daemon=True).start()
            return self._answer

    def _run(self, answer: Future[T | None]) -> None:
        found = None
        try:
            found, self._failing = self._find_out(), False
        except Exception as error:
            if not self._failing:
                logger.warning("The check of %s fails. %s", self._name, error)
            self._failing = True
        finally:
            answer.set_result(found)
            connections.close_all()


def answers(*questions: Question[Any]) -> list[Any]:
    """None for each that failed or took too long."""
    asked = [question.ask() for question in questions]
    wait(asked, PATIENCE_SECONDS)
    return [answer.result() if answer.done() else None for answer in asked]


@task_success.connect  # type: ignore[untyped-decorator]
def _note_sweep(sender: Any, **signal: object) -> None:
    """The `Pulse` can't tell, since moves keep it fresh with no worker running."""
    if sender.name == "games.sweep":
        cache.set(_SWEPT, timezone.now().timestamp(), timeout=None)


def _sweep_age() -> float | None:
    swept: float | None = cache.get(_SWEPT)
    return None if swept is None else timezone.now().timestamp() - swept


@once
def _needed_migrations() -> frozenset[tuple[str, str]]:
    return frozenset(MigrationLoader(None).graph.leaf_nodes())


def _is_migrated() -> bool:
    """Newer ones don't count, so that an old process serves on until its turn in an upgrade."""
    return _needed_migrations() <= MigrationRecorder(connection).applied_migrations().keys()


def _redis_works() -> bool:
    if not settings.REDIS_URL:
        return False
    from madsite.runtime.redis import link

    redis = link.to(settings.REDIS_URL)
    redis.attempt(redis.probe, otherwise=lambda: None)
    return redis.is_up


MIGRATED = Question("the database", _is_migrated)
SWEEP_AGE = Question("the sweep", _sweep_age)
REDIS_UP = Question("Redis", _redis_works)


@csrf_exempt
@never_cache
@require_safe
def alive(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


@csrf_exempt
@never_cache
@require_safe
def ready(request: HttpRequest) -> JsonResponse:
    """Moves are taken without Redis and the sweep. A 503 for those would turn every web process off.

    A check whose answer lies in a server that is down is left out.
    """
    migrated, sweep_age, redis_up = answers(MIGRATED, SWEEP_AGE, REDIS_UP)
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
    """Goes first. A probe comes by plain HTTP to an IP address, which would be redirected or refused."""
    views = {f"/{route.pattern}": route.callback for route in urlpatterns}
    return lambda request: views.get(request.path_info, get_response)(request)
