import pytest
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from tests.community.oauth.support import PASSWORD, LocalApp


@pytest.fixture(scope="session")
def signing_key():
    """One for all tests, since each would take longer to make its own than to run."""
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


@pytest.fixture
def ada(people):
    user = people[0].user
    user.set_password(PASSWORD)
    user.save()
    return user


@pytest.fixture
def app(people, monkeypatch, signing_key):
    """A public app of ben's."""
    monkeypatch.setattr("games.community.oauth.signing.private_key", lambda: signing_key)
    return LocalApp(people[1].user)
