import pytest
from requests.adapters import HTTPAdapter

from tests.notices.mail_server import MailServer
from tests.notices.push_service import PushService


@pytest.fixture(autouse=True)
def push_service(monkeypatch, settings, tmp_path):
    """Takes the place of the network below `requests`, so that no test can reach a real service."""
    settings.DATA_DIR = tmp_path / "keys"
    service = PushService()
    monkeypatch.setattr(HTTPAdapter, "send", service.answer)
    return service


@pytest.fixture
def people(people):
    for each in people:
        each.user.email = f"{each.user.username}@example.org"
        each.user.save()
    return people


@pytest.fixture
def mail_server():
    server = MailServer()
    server.start()
    yield server
    server.stop()
