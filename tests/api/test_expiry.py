"""Tokens that expire: their page, their sockets, and what is left of them."""

import json
from datetime import timedelta
from unittest.mock import patch

from asgiref.sync import AsyncToSync, async_to_sync, sync_to_async
from channels.testing import WebsocketCommunicator

from accounts.models import ApiToken
from games import tasks
from games.api.sockets import threads
from games.api.sockets.routing import router
from tests.support.local import ok, refusal
from tests.support.site import PATIENCE

DAY = 86_400


def test_a_token_works_until_it_expires_and_says_so_for_a_month(people, time):
    ada, ben, _, _ = people
    ada.user.api_tokens.update(expires=time.now + timedelta(days=1))
    time.skip(DAY - 1)
    ok(ada.get("me/"))
    for seconds, code in ((1, "token_expired"), (30 * DAY - 1, "token_expired"), (1, "bad_token")):
        time.skip(seconds)
        tasks.clear_expired_tokens()
        assert refusal(ada.get("me/")) == (401, code)
    ok(ben.get("me/"))


def test_its_socket_ends_when_the_time_that_it_has_by_then_is_over(people, time):
    moment = timedelta(milliseconds=1)
    token = ApiToken.issue(people[0].user, expires=time.now + moment)
    socket = None

    async def next_of(*kinds):
        while (message := json.loads(await socket.receive_from(PATIENCE)))["type"] not in kinds:
            pass
        return message

    @async_to_sync
    async def follow():
        nonlocal socket
        own = AsyncToSync.executors.current
        with patch.multiple(threads, _for_live_games=own, _for_the_rest=own):
            socket = WebsocketCommunicator(
                router, "/ws/v1/me/", [(b"authorization", f"Bearer {token}".encode())]
            )
            await socket.connect(PATIENCE)
            await next_of("waiting")
            await sync_to_async(ApiToken.objects.update)(expires=time.now + 2 * moment)
            time.now += moment
            await socket.send_json_to({"type": "ping"})
            assert (await next_of("heartbeat", "end"))["type"] == "heartbeat"
            time.now += moment
            # The usual review would come only after a heartbeat.
            last, closed = await next_of("heartbeat", "end"), await socket.receive_output(PATIENCE)
            await socket.disconnect()
            return last.get("reason"), closed["code"]

    assert follow() == ("token_expired", 4401)
