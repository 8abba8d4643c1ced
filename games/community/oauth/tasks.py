from allauth.idp.oidc.models import Token
from django.utils import timezone

from accounts.models import ApiToken
from madsite.celery import app


@app.task(name="oauth.clean_up")  # type: ignore[untyped-decorator]
def clean_up() -> None:
    """Delete the grants that no app has redeemed or refreshed in time, and old codes and tokens."""
    ApiToken.objects.filter(app__isnull=False, expires__lte=timezone.now()).delete()
    Token.objects.expired().delete()
