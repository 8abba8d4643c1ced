"""What is to be told to whom, and how each player wants to hear it."""

from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

import msgspec
from django.conf import settings
from django.db import models
from django.db.models.functions import Coalesce
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import ApiToken, User
from games.community.notices.models.destinations import Destination
from games.engine import Json
from games.models import Game, Group

T = TypeVar("T")


class Channel(models.TextChoices):
    MAIL = "mail"
    PUSH = "push"
    MESSENGER = "messenger"
    WEBHOOK = "webhook"


class Topic(models.TextChoices):
    WAITED = "waited", _("waited for")
    HURRY = "hurry", _("time is running out")
    STOOD_IN = "stood_in", _("a computer player stands in")
    STOPPED = "stopped", _("a plan has stopped")
    OUT = "out", _("gone out")
    INVITED = "invited", pgettext_lazy("topic", "invited")
    OVER = "over", _("game over")
    DECLINED = "declined", _("an invitation was declined")
    WELCOME = "welcome", _("invited to a group")
    HEIR = "heir", _("has become an organiser")
    SEASON = "season", _("news of a season")
    CUP = "cup", _("news of a cup")
    CALLED = "called", _("called to a table")
    NIGHT = "night", _("news of a game night")
    REMINDER = "reminder", _("a game night is near")
    # The rest go only to shared messengers and to webhooks.
    TURN = "turn", _("a game waits")
    ATTACKED = "attacked", _("attacked")
    CHAT = "chat", _("chat message")
    OPENED = "opened", _("a table is open")
    JOINED = "joined", _("a new member")
    PLANNED = "planned", _("a season or cup is planned or called off")
    ROUND = "round", _("a round is dealt")
    RESULT = "result", pgettext_lazy("topic", "result")
    CHAMPION = "champion", _("a season or cup is decided")
    TEST = "test", _("test message")


class Outcome(models.TextChoices):
    SENT = "sent", pgettext_lazy("outcome", "sent")
    NEEDLESS = "needless", _("no longer needed")
    UNWANTED = "unwanted", _("turned off, or nowhere to send it")
    REFUSED = "refused", _("refused for good")


class Refusal(msgspec.Struct, frozen=True):
    """A server's final "no" to the last message. It is kept to be shown to the player."""

    time: datetime
    answer: str
    """Its codes."""
    stops: bool
    """It is about the address or the browser, so nothing more is sent there until the player acts."""
    given: str
    """The player's address for a mail, the site's key and contact for a push."""

    @staticmethod
    def load(stored: Json | None, given: str) -> "Refusal | None":
        """Return a stored refusal, or None if what was given to the server has changed since."""
        return msgspec.convert(stored, Refusal) if stored and stored["given"] == given else None


class Notice(models.Model):
    """One thing to tell by one channel. It has no text: that is written when it is sent, and is true then."""

    user = models.ForeignKey(
        User, models.CASCADE, null=True, related_name="notices", db_index=False, verbose_name=_("user")
    )
    """For a shared messenger, the player whom a game waits for, or else null."""
    destination = models.ForeignKey(
        Destination, models.CASCADE, null=True, related_name="notices", db_constraint=False
    )
    """For `messenger` and `webhook`. With a constraint, removing one can undo a move that queues for it."""
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="notices", verbose_name=_("game"))
    group = models.ForeignKey(Group, models.CASCADE, null=True, related_name="+", verbose_name=_("group"))
    """All but a test have either a game or a group."""
    about = models.PositiveBigIntegerField(default=0, db_default=0)
    """The id of what its topic is about, such as a cup or a chat message."""
    topic = models.CharField(_("topic"), max_length=10, choices=Topic)
    channel = models.CharField(_("channel"), max_length=10, choices=Channel)
    created = models.DateTimeField(_("created"))
    due = models.DateTimeField(null=True, help_text="When it is next looked at. Empty once it is closed.")
    attempts = models.PositiveIntegerField(_("attempts"), default=0)
    error = models.CharField(
        _("error"), max_length=200, blank=True, help_text=_("Why the last attempt failed.")
    )
    reached = models.JSONField(default=list)
    """The subscriptions that have it, so that a retry for one browser doesn't ring the others again."""
    refused_by = models.JSONField(default=list)
    """The subscriptions whose service won't ever take it."""
    outcome = models.CharField(_("outcome"), max_length=10, choices=Outcome, blank=True)
    closed = models.DateTimeField(null=True, db_index=True)

    class Meta:
        verbose_name = _("notice")
        verbose_name_plural = _("notices")
        constraints = (
            models.UniqueConstraint(
                *("user", "game", "topic", "about", "channel", Coalesce("destination", 0)),
                name="one_notice_a_topic",
            ),
            models.UniqueConstraint(
                *("user", "group", "topic", "about", "channel", Coalesce("destination", 0)),
                condition=models.Q(group__isnull=False) & ~models.Q(channel="webhook"),
                name="one_group_notice_a_topic",
            ),
        )
        indexes = (models.Index(fields=("channel", "due"), name="due_notices"),)

    def __str__(self) -> str:
        return f"{capfirst(self._meta.verbose_name)} {self.pk}"

    @property
    def player(self) -> User:
        """The `user` of a notice that isn't for a shared messenger."""
        if not self.user:
            raise LookupError(f"Notice {self.pk} is for no player.")
        return self.user

    def content(self, build: Callable[[], T]) -> T:
        """Build what it tells only once for each loaded notice, so that what is sent is what was judged.

        Where a notice goes decides who builds it, so it never meets two kinds of `build`.
        """
        known: dict[str, T] = vars(self)
        if "_content" not in known:
            known["_content"] = build()
        return known["_content"]


class Mailing(models.TextChoices):
    AT_ONCE = "at_once", _("As things happen")
    DAILY = "daily", _("Once a day")
    NEVER = "never", _("Never")


class Preferences(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="notice_preferences")
    mail = models.CharField(max_length=8, choices=Mailing, default=Mailing.AT_ONCE)
    digest_hour = models.PositiveSmallIntegerField(default=18)
    push = models.BooleanField(default=True)
    reminders = models.BooleanField(default=True)
    invitations = models.BooleanField(default=True)
    browser_language = models.CharField(max_length=8, blank=True)
    """For an account that follows the browser, since no browser is at hand when a notice is sent."""
    last_mail = models.DateTimeField(null=True)
    last_push = models.DateTimeField(null=True)
    mail_refusal = models.JSONField(null=True)
    """A `Refusal`."""
    lost_browsers = models.JSONField(default=list)
    """The last subscriptions that their services have ended. The logins that made them may renew them."""

    class Meta:
        verbose_name = verbose_name_plural = _("preferences")

    def __str__(self) -> str:
        return _("Notices of %(user)s") % {"user": self.user}

    @classmethod
    def of(cls, user: User) -> "Preferences":
        preferences = cls.objects.get_or_create(user=user)[0]
        preferences.user = user
        return preferences

    @classmethod
    def read(cls, user: User) -> "Preferences":
        """As `of`, but it stores no defaults."""
        preferences = cls.objects.filter(user=user).first() or cls()
        preferences.user = user
        return preferences

    @property
    def language(self) -> str:
        return self.user.language or self.browser_language or settings.LANGUAGE_CODE

    def address_refusal(self) -> Refusal | None:
        return Refusal.load(self.mail_refusal, self.user.email)

    def wants(self, notice: Notice) -> bool:
        by_channel: dict[str, bool] = {Channel.MAIL: self.mail != Mailing.NEVER, Channel.PUSH: self.push}
        by_topic: dict[str, bool] = {
            Topic.HURRY: self.reminders,
            Topic.INVITED: self.invitations,
            Topic.DECLINED: self.invitations,
            Topic.WELCOME: self.invitations,
        }
        return (
            self.user.is_active and by_channel.get(notice.channel, True) and by_topic.get(notice.topic, True)
        )


class Subscription(models.Model):
    """A browser that takes Web Push."""

    user = models.ForeignKey(User, models.CASCADE, related_name="push_subscriptions", verbose_name=_("user"))
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    token = models.ForeignKey(ApiToken, models.CASCADE, null=True, related_name="+")
    """The token that added it, if one did. A client that is shut out must hear no more."""
    created = models.DateTimeField(_("created"), auto_now_add=True)
    refusal = models.JSONField(null=True)
    """A `Refusal`."""
    retry_at = models.DateTimeField(null=True)
    """Its service has asked for no message before then."""

    class Meta:
        verbose_name = _("subscription")
        verbose_name_plural = _("subscriptions")

    def __str__(self) -> str:
        return f"{capfirst(self._meta.verbose_name)} {self.pk}"


class Invitation(models.Model):
    """An invitation by name. It outlives its game, so that leaving one doesn't reset the limits."""

    sender = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("sender"))
    invitee = models.ForeignKey(User, models.CASCADE, related_name="+", verbose_name=_("invited player"))
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+", verbose_name=_("game"))
    created = models.DateTimeField(_("created"), db_index=True)
    rematch = models.BooleanField(default=False, db_default=False)
    declined = models.BooleanField(default=False, db_default=False)

    class Meta:
        verbose_name = _("invitation")
        verbose_name_plural = _("invitations")
        constraints = (models.UniqueConstraint(fields=("game", "invitee"), name="one_invitation_a_player"),)

    def __str__(self) -> str:
        return f"{capfirst(self._meta.verbose_name)} {self.pk}"
