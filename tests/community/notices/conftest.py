import pytest
from requests.adapters import HTTPAdapter

from tests.community.notices.mail_server import MailServer
from tests.community.notices.push_service import PushService
from tests.community.notices.support import change


@pytest.fixture(autouse=True)
def push_service(monkeypatch, settings, tmp_path):
    """Takes the place of the network below `requests`, so that no test can reach a real service."""
    settings.DATA_DIR = tmp_path / "keys"
    service = PushService()
    monkeypatch.setattr(HTTPAdapter, "send", service.answer)
    return service


@pytest.fixture
def people(people, settings):
    settings.HAS_MAIL_SERVER = True
    for each in people:
        change(each, email=f"{each.user.username}@example.org")
    return people


@pytest.fixture
def mail_server():
    server = MailServer()
    server.start()
    yield server
    server.stop()


@pytest.fixture
def smtp(mail_server, settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", mail_server.port
    return mail_server
