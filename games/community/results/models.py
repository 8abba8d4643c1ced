"""The results of a group's games, and who played in them. No word of a variant is kept here."""

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from accounts.models import User
from games.models import Game, Group

LONGEST_NAME = 40


class Player(models.Model):
    """Somebody in a group's results: an account, or a name. A former player has neither."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="players", db_index=False)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    given_name = models.CharField(max_length=LONGEST_NAME, blank=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("group", "user"), name="one_player_an_account"),)

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.given_name or gettext("Former player")


class Result(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="results", db_index=False)
    kind = models.CharField(max_length=16, help_text="mad or shithead")
    day = models.DateField()
    """For a game on the site, that of its end in the group's time zone."""
    created = models.DateTimeField()

    game = models.OneToOneField(Game, models.SET_NULL, null=True, related_name="+")
    computers = models.PositiveSmallIntegerField(default=0)
    """How many seats are left out of its places."""

    real = models.BooleanField(default=False)
    """It was played at the real table. Only then has it any of the following."""
    entered_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    key = models.CharField(max_length=64, blank=True)
    """Digests of the idempotency key with which it was entered, and of what was entered."""
    changed_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    changed = models.DateTimeField(null=True)

    class Meta:
        indexes = (models.Index(fields=("group", "day", "id"), name="results_of_a_group"),)
        constraints = (
            models.UniqueConstraint(
                fields=("group", "entered_by", "key"), condition=~models.Q(key=""), name="one_result_a_key"
            ),
        )

    def __str__(self) -> str:
        return f"Result {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("group-result", args=[self.group_id, self.pk])


class Place(models.Model):
    result = models.ForeignKey(Result, models.CASCADE, related_name="places", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="places")
    """Null if the account was deleted before the game ended."""
    place = models.PositiveSmallIntegerField()
    """Among the people, from 1. Several can share one."""
    points = models.FloatField()
    won = models.BooleanField()
    shuffles = models.BooleanField()
    left = models.BooleanField(default=False)
    """The player resigned or left the seat to a stand-in, and so has the last place."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("result", "player"), name="one_place_a_player"),)

    def __str__(self) -> str:
        return f"Place {self.place}"
