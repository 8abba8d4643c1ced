"""Django's SMTP backend, with a login that can hold any letter."""

import smtplib
import ssl
from base64 import b64encode
from typing import Any

from django.core.mail.backends import smtp


def _encoded(text: str) -> str:
    return b64encode(text.encode()).decode()


class _Connection(smtplib.SMTP):
    def login(self, user: str, password: str, **options: Any) -> tuple[int, bytes]:
        """Log in with UTF-8, as RFC 4616 has it. smtplib's own takes only ASCII."""
        self.ehlo_or_helo_if_needed()
        if self.has_extn("starttls") and not self.has_extn("auth"):
            # A server on loopback, to which nothing is encrypted unless it insists.
            self.starttls(context=ssl.create_default_context())
            self.ehlo()
        if (user + password).isascii():
            return super().login(user, password, **options)
        offered = self.esmtp_features.get("auth", "").upper().split()
        if "PLAIN" in offered:
            lines = ["AUTH PLAIN " + _encoded(f"\0{user}\0{password}")]
        elif "LOGIN" in offered:
            lines = ["AUTH LOGIN", _encoded(user), _encoded(password)]
        else:
            raise smtplib.SMTPNotSupportedError("The server offers neither AUTH PLAIN nor AUTH LOGIN.")
        for line in lines:
            code, reply = self.docmd(line)
            if code != 334:
                break
        if code != 235:
            raise smtplib.SMTPAuthenticationError(code, reply)
        return code, reply


class _TlsConnection(_Connection, smtplib.SMTP_SSL):
    pass


class Backend(smtp.EmailBackend):
    @property
    def connection_class(self) -> type[smtplib.SMTP]:
        return _TlsConnection if self.use_ssl else _Connection
