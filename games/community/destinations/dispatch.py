"""Calling the destinations whose notices are due. Each call has a thread, so that none waits for another.

Only the thread that dispatches uses the database.
"""

from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack
from datetime import datetime
from threading import Event, Lock
from typing import NamedTuple

from django.conf import settings
from django.db.models import Min, Q
from django.utils import timezone, translation

from games.community.destinations.calling import calls, outcomes
from games.community.destinations.calling.addresses import Address
from games.community.destinations.calling.calls import Answer
from games.community.destinations.calling.senders import Sender, Verdict
from games.community.destinations.messengers import sending as messengers
from games.community.destinations.webhooks import sending as webhooks
from games.community.notices.models import Channel, Destination, Failure, Notice, Preferences, Topic
from games.community.notices.sending import outbox
from madsite.runtime import workers
from madsite.runtime.database import locks

THREADS = {False: 32, True: 6}
"""By `Destination.slow`. However many are known to hang, they take none of the others' threads."""
OF_ONE_ACCOUNT = 8
LOOK_AGAIN_SECONDS = 1
BATCH = 200

_threads = ThreadPoolExecutor(sum(THREADS.values()), "calls")
_news = Event()
"""A call has ended, or a notice may be due."""
_dispatching = Lock()


class _Call(NamedTuple):
    destination: Destination
    address: Address
    notices: list[Notice]
    lock: ExitStack


def run() -> None:
    """Dispatch, or if another thread is doing so, have it look at once."""
    _news.set()
    while _news.is_set() and _dispatching.acquire(blocking=False):
        try:
            _dispatch()
        finally:
            _dispatching.release()


def _dispatch() -> None:
    """Start calls and note their outcomes, until none is under way."""
    under_way: dict[Future[Answer], _Call] = {}
    try:
        while True:
            _news.clear()
            for done in [each for each in under_way if each.done()]:
                call = under_way.pop(done)
                with call.lock, _apart(call.destination):
                    _finish(call, done.result())
            if not workers.is_stopping():
                _start_due(under_way)
            if not under_way:
                return
            _news.wait(LOOK_AGAIN_SECONDS)
    finally:
        for call in under_way.values():
            call.lock.close()


def _start_due(under_way: dict[Future[Answer], _Call]) -> None:
    for destination in _due([call.destination.pk for call in under_way.values()]):
        beside = [
            call.destination for call in under_way.values() if call.destination.slow == destination.slow
        ]
        of_account = sum(each.added_by_id == destination.added_by_id for each in beside)
        if len(beside) >= THREADS[destination.slow] or of_account >= OF_ONE_ACCOUNT:
            continue
        with ExitStack() as lock, _apart(destination):
            if lock.enter_context(locks.attempt(f"destination {destination.pk}")):
                under_way |= _start(destination, lock)


def _due(without: list[int]) -> list[Destination]:
    """Return the destinations that may be called, the quick and sound ones first."""
    now = timezone.now()
    notices = Notice.objects.filter(channel__in=(Channel.MESSENGER, Channel.WEBHOOK), due__lte=now)
    # A program that answers may be failing on one event only.
    answers = Q(destination__failure__in=(Failure.REFUSED, Failure.SERVER_ERROR), channel=Channel.WEBHOOK)
    ready = notices.filter(
        ~Q(destination__resting_until__gt=now) | Q(topic=Topic.TEST) | (answers & Q(attempts=0))
    )
    by_age = ready.exclude(destination__in=without).values("destination").annotate(since=Min("due"))
    ids = [
        row["destination"]
        for row in by_age.order_by("destination__slow", "destination__failures", "since")[:BATCH]
    ]
    found = Destination.objects.select_related("user", "group", "token").in_bulk(ids)
    if removed := set(ids) - found.keys():
        Notice.objects.filter(destination__in=removed).delete()
    return [found[each] for each in ids if each in found]


def _start(destination: Destination, lock: ExitStack) -> dict[Future[Answer], _Call]:
    sender, now = _sender(destination), timezone.now()
    with translation.override(_language(destination)), timezone.override(destination.time_zone):
        if not (notices := _claim(destination, now)):
            return {}
        if not (address := Address.of(destination)):
            outcomes.note_failure(destination, notices, Answer(Failure.UNREADABLE), Verdict(), now)
            return {}
        parcel = sender.pack(destination, address, notices)
    outbox.put_back(set(notices) - set(parcel.notices), now)
    call = _Call(destination, address, parcel.notices, lock.pop_all())
    answer = _threads.submit(calls.send, parcel.request)
    answer.add_done_callback(lambda answer: _news.set())
    return {answer: call}


def _claim(destination: Destination, now: datetime) -> list[Notice]:
    """Return a test, which goes alone and whatever the destination's state, or else its notices."""
    tests = destination.notices.filter(topic=Topic.TEST, due__lte=now)
    return outbox.claim(tests, lambda test: now, now) or _sender(destination).claim(destination, now)


def _finish(call: _Call, answer: Answer) -> None:
    destination, sender, now = call.destination, _sender(call.destination), timezone.now()
    if not answer.failure:
        outcomes.note_success(destination, call.notices, answer, now, sender.BREATH)
    elif (verdict := sender.read(destination, call.address, answer)).moved_to:
        outcomes.note_move(destination, call.notices, verdict.moved_to, now)
    else:
        outcomes.note_failure(destination, call.notices, answer, verdict, now)


def _sender(destination: Destination) -> Sender:
    return webhooks if destination.is_webhook else messengers


def _language(destination: Destination) -> str:
    if destination.user:
        return Preferences.read(destination.user).language
    return destination.language or settings.LANGUAGE_CODE


def _apart(destination: Destination) -> AbstractContextManager[None]:
    return outbox.apart(destination.notices.all(), f"destination {destination.pk}")
