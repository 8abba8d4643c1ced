"""Jobs that wait together for the thread of live games, on SQLite."""

import asyncio
import threading
from types import SimpleNamespace

import pytest
from django.db import OperationalError, connection, transaction

from accounts.models import User
from games.api.sockets import threads

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite's jobs share a commit."),
]


@pytest.fixture(autouse=True)
def time_stands(monkeypatch):
    monkeypatch.setattr(threads, "time", SimpleNamespace(monotonic=lambda: 0))


def in_line(*jobs):
    """Return what comes of the jobs, each a function and its `alone`, if all wait while another runs."""

    async def run():
        all_wait = threading.Event()
        threads.in_thread(all_wait.wait, live=True)
        # The first goes alone, or it would follow that one in the same visit.
        answers = [
            threads.in_thread(job, live=True, alone=alone or not place)
            for place, (job, alone) in enumerate(jobs)
        ]
        all_wait.set()
        return await asyncio.gather(*answers, return_exceptions=True)

    return asyncio.run(run())


def writing(name, log, error=None):
    @transaction.atomic
    def write():
        log.append(User.objects.create(username=name).username)
        transaction.on_commit(lambda: log.append(f"{name} is stored"))
        if error:
            raise error
        return name

    return write


def stored():
    return sorted(User.objects.values_list("username", flat=True))


def test_they_share_a_commit_and_one_that_fails_spoils_no_other():
    log, refusal = [], ValueError()
    jobs = [writing("ada", log), writing("ben", log, refusal), writing("cem", log)]
    assert in_line(*((job, False) for job in jobs)) == ["ada", refusal, "cem"]
    assert log == ["ada", "ben", "cem", "ada is stored", "cem is stored"]
    assert stored() == ["ada", "cem"]


def test_no_answer_waits_for_a_job_that_goes_alone():
    log = []
    assert in_line((writing("ada", log), False), (writing("ben", log), True)) == ["ada", "ben"]
    assert log == ["ada", "ada is stored", "ben", "ben is stored"]


def test_none_counts_as_done_if_sqlite_has_ended_their_transaction():
    log = []
    jobs = [writing("ada", log), lambda: connection.connection.rollback(), writing("cem", log)]
    first, second, third = in_line(*((job, False) for job in jobs))
    assert isinstance(first, OperationalError)
    assert isinstance(second, OperationalError)
    assert third == "cem"
    assert "ada is stored" not in log
    assert stored() == ["cem"]
