import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User


@pytest.fixture
def staff(db):
    """Makes the browser of a member of staff who has just the permissions named."""

    def log_in(*codenames):
        client = Client()
        client.user = User.objects.create(username=f"staff{User.objects.count()}", is_staff=True)
        client.user.user_permissions.set(Permission.objects.filter(codename__in=codenames))
        client.force_login(client.user)
        return client

    return log_in
