"""What is to be told to whom, and how each player wants to hear it."""

from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Game


class Channel(models.TextChoices):
    MAIL = "mail"
    PUSH = "push"


class Topic(models.TextChoices):
    WAITED = "waited", "waited for"
    HURRY = "hurry", "time is running out"
    STOOD_IN = "stood_in", "a computer player stands in"
    INVITED = "invited"
    OVER = "over", "game over"


class Outcome(models.TextChoices):
    SENT = "sent"
    NEEDLESS = "needless", "no longer needed"
    UNWANTED = "unwanted", "turned off, or nowhere to send it"
    REFUSED = "refused", "refused for good"


class Notice(models.Model):
    """One thing to tell by one channel. It has no text: that is written when it is sent, and is true then."""

    user = models.ForeignKey(User, models.CASCADE, related_name="notices", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="notices")
    topic = models.CharField(max_length=10, choices=Topic)
    channel = models.CharField(max_length=4, choices=Channel)
    created = models.DateTimeField()
    due = models.DateTimeField(null=True, help_text="When it is next looked at. Empty once it is closed.")
    attempts = models.PositiveIntegerField(default=0)
    error = models.CharField(max_length=200, blank=True, help_text="Why the last attempt failed.")
    reached = models.JSONField(default=list)
    """The subscriptions that have it, so that a retry for one browser doesn't ring the others again."""
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    closed = models.DateTimeField(null=True, db_index=True)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("user", "game", "topic", "channel"), name="one_notice_a_topic"),
        )
        indexes = (models.Index(fields=("channel", "due"), name="due_notices"),)

    def __str__(self) -> str:
        return f"Notice {self.pk}"


class Mailing(models.TextChoices):
    AT_ONCE = "at_once", _("As things happen")
    DAILY = "daily", _("Once a day")
    NEVER = "never", _("Never")


class Preferences(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    mail = models.CharField(max_length=8, choices=Mailing, default=Mailing.AT_ONCE)
    digest_hour = models.PositiveSmallIntegerField(default=18)
    push = models.BooleanField(default=True)
    reminders = models.BooleanField(default=True)
    invitations = models.BooleanField(default=True)
    browser_language = models.CharField(max_length=8, blank=True)
    """For an account that follows the browser, since no browser is at hand when a notice is sent."""
    last_mail = models.DateTimeField(null=True)
    last_push = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "preferences"

    def __str__(self) -> str:
        return f"Notices of {self.user}"

    @classmethod
    def of(cls, user: User) -> "Preferences":
        preferences = cls.objects.get_or_create(user=user)[0]
        preferences.user = user
        return preferences

    @property
    def language(self) -> str:
        return self.user.language or self.browser_language or settings.LANGUAGE_CODE

    def wants(self, notice: Notice) -> bool:
        by_channel = self.push if notice.channel == Channel.PUSH else self.mail != Mailing.NEVER
        by_topic: dict[str, bool] = {Topic.HURRY: self.reminders, Topic.INVITED: self.invitations}
        return self.user.is_active and by_channel and by_topic.get(notice.topic, True)


class Subscription(models.Model):
    """A browser that takes Web Push."""

    user = models.ForeignKey(User, models.CASCADE, related_name="push_subscriptions")
    endpoint = models.CharField(max_length=2000, unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    created = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class Invitation(models.Model):
    """It outlives its table, so that leaving one doesn't reset the limits."""

    sender = models.ForeignKey(User, models.CASCADE, related_name="+")
    guest = models.ForeignKey(User, models.CASCADE, related_name="+")
    game = models.ForeignKey(Game, models.SET_NULL, null=True, related_name="+")
    created = models.DateTimeField(db_index=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("game", "guest"), name="one_invitation_a_guest"),)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"
