"""A real SMTP server on loopback."""

import asyncio
import socket
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller


class MailServer:
    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.mails = []
        self.answers = {}
        """What to say to an address, in place of "250 OK"."""
        self.answer_to_data = "250 OK"
        self.raw = []
        """The mails as they came over the wire."""
        self.stalled = False
        self.callers = 0
        self._controller = None

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    async def handle_RCPT(self, server, session, envelope, address, options):
        self.callers += 1
        while self.stalled:
            await asyncio.sleep(0.05)
        if address not in self.answers:
            envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):
        if self.answer_to_data == "250 OK":
            self.raw.append(envelope.content)
            self.mails.append(message_from_bytes(envelope.content, policy=policy.default))
        return self.answer_to_data
