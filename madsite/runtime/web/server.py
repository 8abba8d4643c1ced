"""Daphne, set up for the site."""

import asyncio
import resource
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from madsite.runtime.web.loop import twisted_loop  # isort: split

from daphne import http_protocol
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from twisted.internet import defer

from madsite.runtime.web.incoming import BoundedMessages, BoundedRequest
from madsite.runtime.web.outgoing import BoundedBacklog

OPEN_FILES = 65_536
"""Each socket is one, and the usual limit is 1,024."""
STOP_SECONDS = 5
FAREWELL_SECONDS = 0.2
"""For the sockets' last messages to leave."""
CLOSING_SECONDS = 5
"""Then a closing socket is cut, with all that it hasn't sent. A busy server can need over Autobahn's 1 s."""
PING_SECONDS = 60
"""Pings only find the clients that have vanished. The sockets' heartbeats keep a line open."""
MESSAGE_TOO_BIG = 1009


class CannotListen(Exception):
    pass


class _Request(BoundedRequest):
    def process(self) -> Any:
        """Let go of the request after an upgrade. Daphne would keep it, at about 4 kB for each socket."""
        transport = self.transport
        processing = super().process()
        if transport and not self.transport:
            transport.unregisterProducer()
            self.channel.requests.clear()
        return processing


class _Socket(BoundedMessages, BoundedBacklog):
    def connectionLost(self, reason: Any) -> None:
        """Break Autobahn's cycle, which keeps 15 kB of each closed socket until a full collection."""
        super().connectionLost(reason)
        self.is_closed.result = None


class _Daphne(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        self.ws_factory.closeHandshakeTimeout = CLOSING_SECONDS
        self.ws_factory.protocol = _Socket
        # Twisted would word a line for each request, for a log that Daphne discards.
        self.http_factory.log = lambda request: None
        super().listen_success(port)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.value
        self.stop()

    def kill_all_applications(self) -> Any:
        """Cancel the applications, and give their last messages time to leave.

        Daphne's own trips over a connection that has no application, and sockets then end with no
        `restarting`.
        """
        for details in self.connections.values():
            if task := details.get("application_instance"):
                task.cancel()
        return defer.Deferred.fromFuture(twisted_loop.create_task(asyncio.sleep(FAREWELL_SECONDS)))

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """Close with 1009 if asked to. Autobahn's usual way refuses that code, and the client gets 1011."""
        if message.get("code") == MESSAGE_TOO_BIG and protocol.state == protocol.STATE_OPEN:
            protocol.sendCloseFrame(code=MESSAGE_TOO_BIG)
        else:
            await super().handle_reply(protocol, message)


def run(application: Any, host: str, port: int, on_ready: Callable[[int], None]) -> None:
    """Serve until SIGINT or SIGTERM. `on_ready` gets the port before the first request is handled."""
    _allow_many_sockets()
    http_protocol.WebRequest = _Request
    daphne: _Daphne = _Daphne(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        # Autobahn's limits give no last message, and also hold for what is sent. `incoming` has ours.
        websocket_max_message_size=0,
        websocket_max_frame_size=0,
        websocket_timeout=-1,
        ping_interval=PING_SECONDS,
        ready_callable=lambda: on_ready(daphne.listening_addresses[0][1]),
    )
    daphne.run()
    if daphne.abort_start:
        cause = getattr(daphne.failure, "socketError", daphne.failure)
        raise CannotListen(getattr(cause, "strerror", None) or cause)
    twisted_loop.run_until_complete(_finish_requests())


def _allow_many_sockets() -> None:
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if most == resource.RLIM_INFINITY else min(OPEN_FILES, most)
    if 0 <= allowed < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


async def _finish_requests() -> None:
    """Cancel the requests that still run, and let downloads end their threads, for which Python waits."""
    tasks = asyncio.all_tasks() - {asyncio.current_task()}
    for task in tasks:
        task.cancel()
    if tasks:
        await asyncio.wait(tasks, timeout=STOP_SECONDS)
