"""Downloads take turns, so none may keep a pooled connection for which the next one waits."""

import asyncio

import pytest
from asgiref.sync import sync_to_async
from django.db import connection

from games.community.privacy import export

pytestmark = pytest.mark.django_db(transaction=True)


def test_a_download_holds_no_connection_between_its_batches(people, monkeypatch):
    monkeypatch.setattr(export, "PIECES_AT_ONCE", 1)
    holds = sync_to_async(lambda: connection.connection is not None)

    async def read():
        return [await holds() async for _ in export._in_batches(export.document(people[0].user), "en")]

    assert set(asyncio.run(read())) == {False}
