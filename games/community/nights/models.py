"""Game nights, their dates, and who comes to them."""

import uuid

from django.conf import settings
from django.db import models
from django.urls import reverse

from accounts.models import User
from games.models import Game, Group, Level, Variant
from games.models.group import new_invite_code

LONGEST_NAME = 60


class News(models.TextChoices):
    PLANNED = "planned"
    MOVED = "moved"
    SKIPPED = "skipped"
    RESTORED = "restored"


class Night(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="nights")
    name = models.CharField(max_length=LONGEST_NAME)
    host = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    """Who planned it, while they are a member. They and the organisers can change it."""
    key = models.CharField(max_length=200, blank=True, default="")
    """The idempotency key of the form or request that made it."""
    invite_code = models.CharField(max_length=24, unique=True, default=new_invite_code)

    starts = models.DateTimeField()
    """Its first date since it was last moved."""
    weekly = models.BooleanField(default=False)
    time_zone = models.CharField(max_length=64)
    """Whose clocks show the same hour every week, and name its days."""
    ended = models.DateTimeField(null=True)
    due = models.DateTimeField(null=True, db_index=True)
    """When its next reminder goes out."""

    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, related_name="+")
    game = models.CharField(max_length=16)
    """MAD or Shithead, whose usual variant is played once its own is gone."""
    clock = models.JSONField(default=dict)
    """The seconds in which it differs from the group's live tables."""
    least_seats = models.PositiveSmallIntegerField(null=True)
    most_seats = models.PositiveSmallIntegerField(null=True)
    """Both are null for the variant's own limits. Computer players fill a table up to the least."""
    bot_level = models.CharField(max_length=8, choices=Level, default=Level.EASY)

    uid = models.UUIDField(default=uuid.uuid4)
    sequence = models.PositiveIntegerField(default=0)
    changed = models.DateTimeField()
    """By these three, a calendar tells a newer file of the same night."""
    news = models.CharField(max_length=10, choices=News, default=News.PLANNED)
    news_day = models.DateField(null=True)
    """What its people were last told of, and the date that was skipped or restored by that."""

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.group_id, self.pk])

    @property
    def url(self) -> str:
        return f"{settings.SITE_URL}{self.get_absolute_url()}"

    @property
    def invite_url(self) -> str:
        return f"{settings.SITE_URL}{reverse('night-link', args=[self.invite_code])}"


class Visitor(models.Model):
    """Somebody who has come by a night's link, and sees the night but not its group."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="visitors", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    came = models.DateTimeField(auto_now_add=True)
    removed = models.BooleanField(default=False)
    """The link no longer lets them in."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("night", "user"), name="one_visit_a_night"),)

    def __str__(self) -> str:
        return f"Visitor {self.pk}"


class Evening(models.Model):
    """A date of a night. It is stored once there is something to keep about it."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="evenings", db_index=False)
    day = models.DateField()
    """In the night's time zone."""
    starts = models.DateTimeField()
    closes = models.DateTimeField()
    """No game is dealt after this. Each deal can put it off."""
    skipped = models.BooleanField(default=False)
    reminded = models.BooleanField(default=False)
    deals = models.PositiveIntegerField(default=0)
    """How often its tables have been dealt."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("night", "day"), name="one_evening_a_day"),)

    def __str__(self) -> str:
        return str(self.day)


class State(models.TextChoices):
    READY = "ready"
    """Wants to be dealt into the next game."""
    RESTING = "resting"
    DEALT = "dealt"
    """Has been given a seat, and hasn't said what comes after."""


class Attendance(models.Model):
    """A player's answer for a date, and where they are on the evening itself."""

    evening = models.ForeignKey(Evening, models.CASCADE, related_name="attendances", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    coming = models.BooleanField(null=True)
    state = models.CharField(max_length=8, choices=State, blank=True)
    """Empty before they come, and after they have left."""
    here_until = models.DateTimeField(null=True)
    """The lease that their page renews."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("evening", "user"), name="one_attendance_a_player"),)

    def __str__(self) -> str:
        return f"Attendance {self.pk}"


class Table(models.Model):
    evening = models.ForeignKey(Evening, models.CASCADE, related_name="tables")
    game = models.OneToOneField(Game, models.CASCADE, related_name="night_table")
    deal = models.PositiveIntegerField()
    """Which of the evening's deals it belongs to, from 1."""

    def __str__(self) -> str:
        return f"Table {self.pk}"
