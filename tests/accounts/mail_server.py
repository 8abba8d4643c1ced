"""A mail server as providers run them: it takes mail only over TLS, and after a login."""

import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from urllib.parse import quote

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from tests.community.notices.mail_server import MailServer


def write_certificate(path):
    """Self-signed for 127.0.0.1, with its key in the same file."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=mail")
    period = now - timedelta(days=1), now + timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, *period)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False)
        .sign(key, hashes.SHA256())
    )
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    path.write_bytes(
        certificate.public_bytes(pem) + key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    )
    return path


class Provider(MailServer):
    def __init__(self, certificate, scheme="smtp", password="p@ss/word", without=()):
        """`without` names the ways of logging in that it doesn't offer."""
        super().__init__()
        self.password, self._implicit_tls, self._without = password, scheme == "smtps", without
        self.url = f"{scheme}://cards:{quote(password, safe='ä')}@127.0.0.1:{self.port}"
        self._tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self._tls.load_cert_chain(certificate)

    def start(self):
        # aiosmtpd doesn't count implicit TLS as TLS.
        implicit = {"ssl_context": self._tls, "auth_require_tls": False}
        tls = implicit if self._implicit_tls else {"tls_context": self._tls, "require_starttls": True}
        login = {"authenticator": self._check, "auth_exclude_mechanism": self._without}
        self._controller = Controller(self, "127.0.0.1", self.port, **tls, **login)
        self._controller.start()

    def to(self, address):
        return [mail.get_content() for mail in self.mails if mail["To"] == address]

    async def handle_MAIL(self, server, session, envelope, address, options):
        envelope.mail_from = address
        return "250 OK" if session.authenticated else "530 5.7.0 Log in first"

    def _check(self, server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"cards", self.password.encode()), handled=False)
