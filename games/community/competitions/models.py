"""Seasons and cups, their players, and the rounds that have been dealt."""

import msgspec
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games import engine
from games.models import Game, Group, Pace, Variant


class Kind(models.TextChoices):
    SEASON = "season"
    CUP = "cup"


class Phase(models.TextChoices):
    PLANNED = "planned"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


UNDER_WAY = (Phase.PLANNED, Phase.RUNNING)
LONGEST_NAME = 60


class Competition(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="competitions")
    kind = models.CharField(max_length=8, choices=Kind)
    name = models.CharField(max_length=LONGEST_NAME)
    phase = models.CharField(max_length=10, choices=Phase, default=Phase.PLANNED)
    key = models.CharField(max_length=200, blank=True, default="")
    """The idempotency key of the form or request that made it."""

    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, related_name="+")
    """Null once it is gone. See `terms.house_rules`."""
    variant_version = models.CharField(max_length=10, blank=True)
    definition = models.JSONField()
    """The rules of all its rounds, however the variant is edited."""
    pace = models.CharField(max_length=16, choices=Pace)
    clock = models.JSONField()
    table_size = models.PositiveSmallIntegerField()
    planned_rounds = models.PositiveSmallIntegerField()

    starts = models.DateTimeField()
    due = models.DateTimeField(null=True, db_index=True)
    """When it is next looked at, unless one of its tables ends before."""
    held_until = models.DateTimeField(null=True)
    """It has failed, and the task leaves it alone until then."""
    finished = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse(self.kind, args=[self.group_id, self.pk])

    @property
    def is_over(self) -> bool:
        return self.phase not in UNDER_WAY

    @property
    def rules(self) -> engine.Variant:
        return msgspec.convert(self.definition, engine.Variant)


class Taking(models.TextChoices):
    PLAYING = "playing"
    PAUSED = "paused"
    WITHDRAWN = "withdrawn"


class Entrant(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="entrants", db_index=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="entries")
    state = models.CharField(max_length=10, choices=Taking, default=Taking.PLAYING)
    unwilling = models.BooleanField(default=False)
    """They were entered by somebody whom they have blocked, and drop out at the deal unless they join."""
    joined = models.DateTimeField(auto_now_add=True)
    final_place = models.PositiveSmallIntegerField(null=True)
    """Set as the competition ends, so that its champion stays whatever changes later."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("competition", "user"), name="one_entry_a_player"),)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else gettext("Former player")


class Round(models.Model):
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    dealt = models.DateTimeField()

    class Meta:
        ordering = ("number",)
        constraints = (models.UniqueConstraint(fields=("competition", "number"), name="one_deal_a_round"),)

    def __str__(self) -> str:
        return f"Round {self.number}"


class Outcome(models.TextChoices):
    PLAYED = "played"
    VOID = "void"
    """Its game was abandoned, ended by an admin or deleted, or outlasted its competition."""


class Fixture(models.Model):
    """A table of a round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="fixtures")
    number = models.PositiveSmallIntegerField()
    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="fixture")
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    """Empty until it is settled."""

    class Meta:
        ordering = ("number",)
        indexes = (
            models.Index(fields=("round",), condition=models.Q(outcome=""), name="unsettled_fixtures"),
        )

    def __str__(self) -> str:
        return f"Table {self.number}"


class Score(models.Model):
    """A player's seat at a fixture, and what it earned."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="scores")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="scores")
    seat = models.CharField(max_length=1)
    place = models.PositiveSmallIntegerField(null=True)
    """Null too for somebody who was still playing in a void game."""
    points = models.FloatField(null=True)
    """Null until the fixture is settled."""
    left = models.BooleanField(default=False)
    """They resigned, or left the seat to a stand-in."""

    class Meta:
        ordering = ("seat",)

    def __str__(self) -> str:
        return f"Score {self.pk}"
