import pytest
from django.core.management import call_command

from madsite.runtime import data, environment
from tests.accounts.mail_server import Provider, write_certificate


@pytest.fixture
def command(monkeypatch, capsys):
    """Runs one, and gives the lines that it printed."""
    monkeypatch.setattr(data, "migrate", lambda: None)

    def run(*arguments):
        call_command(*arguments)
        return capsys.readouterr().out.splitlines()

    return run


@pytest.fixture
def set_mail_server(settings, monkeypatch, tmp_path):
    """Starts a `Provider` whose certificate is trusted, and sets it as an operator would."""
    certificate, servers = write_certificate(tmp_path / "mail.pem"), []
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))

    def start(**options):
        servers.append(server := Provider(certificate, **options))
        server.start()
        monkeypatch.setenv("MADSITE_SMTP_URL", server.url)
        for name, value in environment.mail_server("MADSITE_SMTP_URL").items():
            setattr(settings, name, value)
        settings.HAS_MAIL_SERVER = True
        return server

    yield start
    for server in servers:
        server.stop()


@pytest.fixture
def smtp(set_mail_server):
    return set_mail_server()


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    """A block after which all happens that waits for a commit."""
    return lambda: django_capture_on_commit_callbacks(execute=True)
