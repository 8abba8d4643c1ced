"""The bounds on what a client sends. Daphne would take in a whole body before the site could refuse it.

Here the site is handed one byte more than its limit as soon as that is passed, and refuses in its own words.
The rest is read and dropped, since a client that is cut off while it sends may never see the refusal.

Without this, a stranger's 50 MB body is written to the disk twice, and a 2 MB message drops its socket with
no reason given.
"""

from daphne.http_protocol import WebRequest
from daphne.server import twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from madsite.runtime.web.middleware import largest_body

LINGER_SECONDS = 10
"""For how long the rest of a body is dropped. Then its connection is cut."""
MOST_UNANSWERED = 1000


class BoundedRequest(WebRequest):  # type: ignore[misc]
    _is_handed_on = False
    _has_overrun = False

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        self._limit = largest_body(self.channel._path.decode("latin-1"))

    def handleContentChunk(self, data: bytes) -> None:
        room = self._limit + 1 - self.content.tell()
        super().handleContentChunk(data[:room])
        if len(data) >= room and not self._has_overrun:
            self._has_overrun = True
            self._drop_the_rest()

    def requestReceived(self, *line: bytes) -> None:
        self._is_handed_on = True
        # Twisted would parse a form for nobody, and answer a broken one itself.
        self._parsePOSTFormSubmission = False
        super().requestReceived(*line)

    def _drop_the_rest(self) -> None:
        channel = self.channel
        self.requestHeaders.setRawHeaders(b"Content-Length", [b"%d" % (self._limit + 1)])
        self.setHeader(b"Connection", b"close")
        channel.dataReceived = lambda data: None
        # Else Twisted would hang up straight after the answer.
        channel.persistent = True
        twisted_loop.call_later(LINGER_SECONDS, channel.transport.abortConnection)
        # The body may yet end within what Twisted is decoding now.
        twisted_loop.call_soon(self._hand_on)

    def _hand_on(self) -> None:
        if self.channel and not self._is_handed_on:
            self.channel.allContentReceived()


class BoundedMessages(WebSocketProtocol):  # type: ignore[misc]
    """A socket that hands on a message that is too long as soon as that is known, and none after it."""

    _has_overrun = False

    def dataReceived(self, data: bytes) -> None:
        """Skip Autobahn's own, which first words a debug message in colours, whether it is logged or not."""
        self._dataReceived(data)

    def onMessageFrameBegin(self, length: int) -> None:
        super().onMessageFrameBegin(length)
        if self.message_data_total_length > settings.MAX_MESSAGE_BYTES and not self._has_overrun:
            self.onMessage(bytes(settings.MAX_MESSAGE_BYTES + 1), isBinary=True)
            self._has_overrun = True

    def onMessageFrameData(self, payload: bytes) -> None:
        if not self._has_overrun:
            super().onMessageFrameData(payload)

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        """Cut a client that sends faster than the site answers. Daphne queues whatever comes."""
        if self.application_queue.qsize() >= MOST_UNANSWERED:
            self.dropConnection(abort=True)
        elif not self._has_overrun:
            super().onMessage(payload, isBinary)
