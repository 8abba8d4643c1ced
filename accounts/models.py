import hashlib
import secrets
import zoneinfo
from datetime import datetime, timedelta
from functools import cache
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models, transaction
from django.db.models.expressions import Col
from django.db.models.lookups import Contains
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.capitals import caseless
from madsite.runtime.database.statements import prepared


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
    caseless_name = models.TextField(db_index=True, editable=False, db_default="")
    """Not unique: accounts that were made before names were checked can share one."""
    signed_up_by_mail = models.BooleanField(default=False, db_default=False, editable=False)
    """Such an account has to confirm its address before its first login."""
    is_guest = models.BooleanField(_("guest"), default=False, db_default=False, editable=False)
    """It has no password yet: see `accounts.guests`. A guest's `last_login` is the day of its last use."""
    bound_for = models.TextField(default="", db_default="", editable=False)
    """The page for which a sign-up was begun, such as an invitation. The first login leads there."""
    language = models.CharField(_("language"), max_length=8, blank=True, choices=language_choices)
    """Empty to follow the browser."""
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC", choices=time_zone_choices)
    shows_online = models.BooleanField(
        _("Show when I am at a table by correspondence"),
        default=False,
        help_text=_(
            "If you move while you show as away, the others can tell that it was a standing order or a move "
            "handed in ahead. At a live table they always see whether you are there."
        ),
    )
    is_bot = models.BooleanField(
        _("This account is a bot"),
        default=False,
        db_default=False,
        help_text=_(
            "Switch this on if a program makes its moves. Everybody sees it beside the name, and it plays no "
            "rated games. Once it has played as a bot, only an admin can switch this off."
        ),
    )
    bot_since = models.DateTimeField(null=True, editable=False)

    # `games.services` writes the rest, since running games depend on it.
    standing_orders = models.JSONField(null=True, editable=False)
    """The defaults, a `games.bots.orders.Orders`. Private. Null until the player has been asked."""
    quiet_from = models.TimeField(null=True, editable=False)
    quiet_until = models.TimeField(null=True, editable=False)
    vacation_from = models.DateTimeField(null=True, editable=False)
    vacation_until = models.DateTimeField(null=True, editable=False)
    vacation_days_taken = models.PositiveSmallIntegerField(default=0, editable=False)
    """In the year of `vacation_from`, with all the days of a vacation that is under way."""
    has_webhooks = models.BooleanField(default=False, db_default=False, editable=False)
    """So that a move needs no query to learn that there are none."""

    _password: str | None
    """Django's: a password that has been set, until it is saved."""

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None or "username" in fields:
            self.caseless_name = caseless(self.username)
            options["update_fields"] = fields and [*fields, "caseless_name"]
        if self.is_guest and (fields is None or "password" in fields) and self.has_usable_password():
            self.is_guest = False
            options["update_fields"] = fields and [*options["update_fields"], "is_guest"]
        if fields is None or "is_bot" in fields:
            self.bot_since = (self.bot_since or timezone.now()) if self.is_bot else None
            options["update_fields"] = fields and [*options["update_fields"], "bot_since"]
        with transaction.atomic():
            super().save(**options)

    def replaces_password(self) -> bool:
        """Whether saving will set or disable it. A stronger hash of the same one is no change."""
        if self._state.adding or (self._password is None and self.has_usable_password()):
            return False
        return User.objects.filter(pk=self.pk).exclude(password__in=("", self.password)).exists()

    @classmethod
    def named(cls, name: str) -> "User | None":
        """Return the account of that name, suspended or not.

        Capitals count only between names that are else alike.
        """
        alike = list(cls.objects.filter(models.Q(username=name) | models.Q(caseless_name=caseless(name))))
        return alike[0] if len(alike) == 1 else next((user for user in alike if user.username == name), None)

    def vacation_end(self, now: datetime) -> datetime | None:
        """Return when the vacation ends, or None if the player isn't on one."""
        return self.vacation_until if self.vacation_until and self.vacation_until > now else None


class _NameContains(Contains):
    """The look-up of the admin's search boxes, which finds a part of a name whatever its capitals."""

    def __init__(self, name: Col, part: str) -> None:
        super().__init__(User._meta.get_field("caseless_name").get_col(name.alias), caseless(part))


User._meta.get_field("username").register_lookup(_NameContains, "icontains")


def _digest(token: str) -> str:
    # A fast hash is enough: a token is 256 random bits, not a password.
    return hashlib.sha256(token.encode()).hexdigest()


class Scope(models.TextChoices):
    """What a token may do. Each scope includes those below it."""

    PLAY = "play", _("Read and play")
    READ = "read", _("Read only")
    NOTICES = "notices", _("Notices only")

    def includes(self, other: "Scope") -> bool:
        return Scope.values.index(self) <= Scope.values.index(other)


class ApiToken(models.Model):
    """A token for the API, of which only the hash is kept. Deleting the row revokes it."""

    USE_NOTED_EVERY = timedelta(minutes=1)

    user = models.ForeignKey(User, models.CASCADE, related_name="api_tokens", verbose_name=_("user"))
    name = models.CharField(max_length=60, blank=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(_("created"), auto_now_add=True)
    scope = models.CharField(_("scope"), max_length=8, choices=Scope, default=Scope.PLAY, db_default="play")
    last_used = models.DateTimeField(_("last used"), null=True, editable=False)
    expires = models.DateTimeField(_("expires"), null=True, editable=False)
    """Null if it never does."""

    # A row with an `app` is what a player has allowed that app: see `games.community.oauth.grants`.
    app = models.ForeignKey("allauth_idp_oidc.Client", models.CASCADE, null=True, editable=False)
    grant_id = models.CharField(max_length=32, null=True, blank=True, unique=True, editable=False)
    app_scopes = models.CharField(max_length=100, default="", db_default="", editable=False)
    """All that were allowed. If they only say who the player is, `scope` is empty and the API refuses it."""
    secret_expires = models.DateTimeField(null=True, editable=False)
    """The end of the access token in `digest`. A refresh replaces that, and puts off `expires`."""

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.name or f"Token {self.pk}"

    @classmethod
    def issue(
        cls, user: User, name: str = "", scope: str = Scope.PLAY, expires: datetime | None = None
    ) -> str:
        """Make a token and return it. This is the only time that it can be read."""
        token = f"mad_{secrets.token_urlsafe(32)}"
        cls.objects.create(user=user, name=name, scope=scope, expires=expires, digest=_digest(token))
        return token

    @classmethod
    def find(cls, token: str) -> "ApiToken | None":
        """Return a token's row with its user, who may be inactive. It may have expired."""
        return next(iter(_tokens_with(_digest(token))), None)

    @classmethod
    def find_again(cls, pk: int) -> "ApiToken | None":
        """`find` for a row whose secret can have been replaced since."""
        return next(iter(_tokens_numbered(pk)), None)

    @property
    def has_expired(self) -> bool:
        return self.expires is not None and self.expires <= timezone.now()

    def note_use(self) -> None:
        """Update `last_used`, but not each time, or every poll would be a write."""
        now = timezone.now()
        if not self.last_used or now - self.last_used >= self.USE_NOTED_EVERY:
            self.last_used = now
            ApiToken.objects.filter(pk=self.pk).update(last_used=now)

    @staticmethod
    def in_header(authorization: str) -> str:
        """Return the token in an `Authorization` header, or an empty string."""
        scheme, _space, token = authorization.strip().partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""


@prepared
def _tokens_with(digest: str) -> models.QuerySet[ApiToken]:
    return ApiToken.objects.select_related("user").filter(digest=digest)


@prepared
def _tokens_numbered(pk: int) -> models.QuerySet[ApiToken]:
    return ApiToken.objects.select_related("user").filter(pk=pk)
