"""The bound on what waits for a socket whose client has stopped reading. Daphne has none.

Size alone can't tell such a client from one that resumes a long game, which is sent all at once. But only
the second one's backlog shrinks. Without this, a socket that isn't read is never cut (test_drill_backlog.py).
"""

import logging
import socket
from typing import Any

from daphne.server import twisted_loop
from daphne.ws_protocol import WebSocketProtocol

logger = logging.getLogger(__name__)

MOST_WAITING_BYTES = 256 * 1024
CHECK_SECONDS = 5.0
"""A backlog over the limit must be smaller at each check than at the one before."""
KERNEL_BYTES = 64 * 1024
"""The socket's own buffer. Linux would let it grow to 4 MiB, and hide for long whether the client reads."""


class BoundedBacklog(WebSocketProtocol):  # type: ignore[misc]
    """A socket that is cut if its backlog is large and doesn't shrink. Its client resumes with `after`."""

    _watched = False
    _unwritten = b""
    _more_follows = False

    def connectionMade(self) -> None:
        super().connectionMade()
        self.transport.getHandle().setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BYTES)

    def handle_reply(self, message: dict[str, Any]) -> None:
        """Hold a message back if `more` follow at once. One write for all wakes the client once."""
        self._more_follows = message.get("more", False)
        try:
            super().handle_reply(message)
        finally:
            self._more_follows = False

    def sendData(self, data: bytes, *args: Any, **options: Any) -> None:
        data, self._unwritten = self._unwritten + data, b""
        if self._more_follows and len(data) < KERNEL_BYTES:
            self._unwritten = data
            return
        # Twisted would first ask the event loop whether the socket takes data, at 80 µs for each message.
        if self.state == self.STATE_OPEN and not (self.send_queue or self._waiting_bytes()):
            sent = self.transport.writeSomeData(data)
            if sent == len(data):
                return
            data = data[sent:] if isinstance(sent, int) else data
        super().sendData(data, *args, **options)
        if not self._watched and self._waiting_bytes() > MOST_WAITING_BYTES:
            self._watched = True
            twisted_loop.call_later(CHECK_SECONDS, self._check, None)

    def _check(self, before: int | None) -> None:
        waiting = self._waiting_bytes()
        if self.state == self.STATE_CLOSED or waiting <= MOST_WAITING_BYTES:
            self._watched = False
        elif before is None or waiting < before:
            twisted_loop.call_later(CHECK_SECONDS, self._check, waiting)
        else:
            logger.warning("A socket was cut, since its client didn't read the %d bytes sent to it.", waiting)
            # A closing handshake would wait behind the backlog.
            self.dropConnection(abort=True)

    def _waiting_bytes(self) -> int:
        # Twisted tells in public only whether its buffer is full.
        transport = self.transport
        return int(len(transport.dataBuffer) - transport.offset + transport._tempDataLen)
