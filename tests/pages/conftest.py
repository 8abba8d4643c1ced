import pytest
from django.test import Client


@pytest.fixture
def browser_of():
    """A client with the site's login of one of `people`."""

    def log_in(person, **options):
        client = Client(**options)
        client.force_login(person.user)
        return client

    return log_in
