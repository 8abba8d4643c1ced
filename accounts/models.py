import hashlib
import secrets
import zoneinfo
from datetime import datetime
from functools import cache

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


@cache
def time_zone_choices() -> list[tuple[str, str]]:
    names = zoneinfo.available_timezones() - {"localtime", "Factory"}
    return [(name, name.replace("_", " ")) for name in sorted(names)]


def language_choices() -> list[tuple[str, str]]:
    return list(settings.LANGUAGES)


class User(AbstractUser):
    username = models.CharField(
        _("name"),
        max_length=40,
        unique=True,
        validators=[AbstractUser.username_validator],
        error_messages={"unique": _("That name is taken.")},
    )
    language = models.CharField(_("language"), max_length=8, blank=True, choices=language_choices)
    """Empty to follow the browser."""
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC", choices=time_zone_choices)

    # `games.services` writes the rest, since running games depend on it.
    standing_orders = models.JSONField(null=True, editable=False)
    """The defaults, a `games.orders.Orders`. Private. Null until the player has been asked."""
    quiet_from = models.TimeField(null=True, editable=False)
    quiet_until = models.TimeField(null=True, editable=False)
    vacation_from = models.DateTimeField(null=True, editable=False)
    vacation_until = models.DateTimeField(null=True, editable=False)
    vacation_days_taken = models.PositiveSmallIntegerField(default=0, editable=False)
    """In the year of `vacation_from`, with all the days of a vacation that is under way."""

    def vacation_end(self, now: datetime) -> datetime | None:
        """None unless the player is on vacation."""
        return self.vacation_until if self.vacation_until and self.vacation_until > now else None


def _digest(token: str) -> str:
    """A fast hash is enough: a token is 256 random bits, not a password."""
    return hashlib.sha256(token.encode()).hexdigest()


class ApiToken(models.Model):
    """Only a token's hash is kept. Deleting the row revokes it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=60, blank=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name or f"Token {self.pk}"

    @classmethod
    def issue(cls, user: User, name: str = "") -> str:
        """A new token. This is the only time that it can be read."""
        token = f"mad_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, name=name, digest=_digest(token))
        return token

    @staticmethod
    def bearer(authorization: str) -> User | None:
        """The active account that an `Authorization` header stands for."""
        scheme, _space, token = authorization.strip().partition(" ")
        if scheme.lower() != "bearer":
            return None
        return User.objects.filter(is_active=True, api_tokens__digest=_digest(token.strip())).first()
