import secrets
from datetime import datetime, timedelta
from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.community.chat.models import Message
from games.models import Game, Group, Variant

LONGEST_NOTE = 500
LONGEST_PAGE = 50_000
CODE_LASTS = timedelta(days=14)


class Reason(models.TextChoices):
    ABUSE = "abuse", _("Insults or harassment")
    SPAM = "spam", _("Spam or advertising")
    NAME = "name", _("An offensive name")
    CHEATING = "cheating", _("Cheating or stalling")
    OTHER = "other", _("Something else")


class Report(models.Model):
    reporter = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="reports_filed", verbose_name=_("reported by")
    )
    player = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("reported player"))
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+", verbose_name=_("game"))
    message = models.ForeignKey(
        Message, models.SET_NULL, null=True, related_name="+", verbose_name=_("chat message")
    )
    variant = models.ForeignKey(
        Variant, models.SET_NULL, null=True, related_name="+", verbose_name=_("variant")
    )
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+", verbose_name=_("group"))
    text = models.TextField(_("reported text"))
    """A copy of the message, of a variant's or group's texts, or of a name and its Du Arsch reasons."""
    reason = models.CharField(_("reason"), max_length=10, choices=Reason)
    comment = models.CharField(_("comment"), max_length=LONGEST_NOTE, blank=True)
    created = models.DateTimeField(_("created"), auto_now_add=True)
    closed = models.DateTimeField(_("closed on"), null=True, db_index=True)
    closed_by = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="+", verbose_name=_("closed by")
    )
    outcome = models.CharField(_("what was done"), max_length=LONGEST_NOTE, blank=True)

    class Meta:
        verbose_name = _("report")
        verbose_name_plural = _("reports")
        default_permissions = ("view",)
        permissions = (
            ("close_report", "Can close a report"),
            ("end_game", "Can end any game"),
            ("remove_variant", "Can remove a player's variant"),
            ("moderate_group", "Can erase the texts of a group of players, or delete it"),
        )

    def __str__(self) -> str:
        return gettext("Report %(number)s") % {"number": self.pk}

    @classmethod
    def for_admin(cls, admin: User) -> "models.QuerySet[Report]":
        """Return the reports that an admin may see: for a moderator, none about themselves."""
        return cls.objects.all() if admin.is_superuser else cls.objects.exclude(player=admin)


class Suspension(models.Model):
    """Why an account is inactive. Lifting it deletes the row, and the log keeps the history."""

    user = models.OneToOneField(User, models.CASCADE, related_name="suspension", verbose_name=_("account"))
    reason = models.CharField(_("reason"), max_length=LONGEST_NOTE)
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("suspended by"))
    created = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("suspension")
        verbose_name_plural = _("suspensions")
        default_permissions = ("view",)
        permissions = (
            ("suspend_account", "Can suspend an account"),
            ("lift_suspension", "Can lift a suspension"),
        )

    def __str__(self) -> str:
        return self.user.username


class SignUp(models.Model):
    """The one row that says who may sign up. Without it, anybody may, also as a guest."""

    invite_only = models.BooleanField(default=False)
    takes_guests = models.BooleanField(default=True, db_default=True)

    class Meta:
        verbose_name = verbose_name_plural = _("who may sign up")
        default_permissions = ()
        permissions = (("switch_signup", "Can make sign-up invite-only, or open it"),)

    def __str__(self) -> str:
        return gettext("Sign-up")

    @classmethod
    def needs_invite(cls) -> bool:
        return cls.objects.filter(invite_only=True).exists()


class Guests(SignUp):
    """The same row, for a switch of its own in the admin."""

    class Meta:
        proxy = True
        verbose_name = verbose_name_plural = _("guests")
        default_permissions = ()

    def __str__(self) -> str:
        return gettext("Guests")


def new_code() -> str:
    return secrets.token_hex(8)


def usual_expiry() -> datetime:
    return timezone.now() + CODE_LASTS


class SignUpCode(models.Model):
    code = models.CharField(_("code"), max_length=16, unique=True, default=new_code, editable=False)
    note = models.CharField(_("note"), max_length=100, blank=True, help_text=_("Whom it is for."))
    uses_left = models.PositiveSmallIntegerField(
        _("sign-ups left"), default=1, validators=[MinValueValidator(1), MaxValueValidator(1000)]
    )
    expires = models.DateTimeField(_("valid until"), default=usual_expiry)

    class Meta:
        verbose_name = _("sign-up code")
        verbose_name_plural = _("sign-up codes")
        default_permissions = ("add", "view", "delete")

    def __str__(self) -> str:
        """Name it by its number, so that the code doesn't stand in the log."""
        return gettext("Sign-up code %(number)s") % {"number": self.pk}

    @property
    def url(self) -> str:
        return f"{settings.SITE_URL}{reverse('account_signup')}?code={self.code}"


class LegalKind(models.TextChoices):
    """The legal pages. Each value is also the name of its page's URL."""

    IMPRINT = "imprint", _("Imprint")
    PRIVACY = "privacy", _("Privacy policy")


class LegalPage(models.Model):
    kind = models.CharField(_("page"), max_length=10, choices=LegalKind, unique=True)
    text_en = models.TextField(_("In English"), max_length=LONGEST_PAGE, blank=True)
    text_de = models.TextField(_("In German"), max_length=LONGEST_PAGE, blank=True)

    class Meta:
        verbose_name = _("legal page")
        verbose_name_plural = _("imprint and privacy policy")
        default_permissions = ("change",)
        ordering = ("kind",)

    def __str__(self) -> str:
        return self.get_kind_display()

    def get_absolute_url(self) -> str:
        return reverse(self.kind)

    @classmethod
    def filled(cls) -> "models.QuerySet[LegalPage]":
        return cls.objects.exclude(text_en="", text_de="")

    def in_language(self, wanted: str) -> tuple[str, str]:
        """Return the language and the text. The other language stands in for one that is empty."""
        texts = {code: text for code, text in (("en", self.text_en), ("de", self.text_de)) if text}
        language = wanted if wanted in texts else next(iter(texts))
        return language, texts[language]


def add_legal_pages(*, using: str = "default", apps: Apps = installed_apps, **signal: Any) -> None:
    """Create the empty legal pages after a migration, for the admin to fill in."""
    try:
        pages = apps.get_model("moderation", "LegalPage").objects.using(using)
    except LookupError:
        return
    for kind in LegalKind.values:
        pages.get_or_create(kind=kind)
