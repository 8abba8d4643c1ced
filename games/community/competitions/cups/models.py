"""What a cup stores beyond its competition."""

from django.db import models

from accounts.models import User
from games.community.competitions.models import Competition, Entrant, Fixture, Round, Score


class Cup(models.Model):
    competition = models.OneToOneField(Competition, models.CASCADE, primary_key=True, related_name="cup")
    next_round = models.DateTimeField(null=True)
    """Between two rounds, when the next is dealt."""
    too_few = models.BooleanField(default=False)
    """It ended before its final, for want of players."""
    reminded = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Cup {self.pk}"


class Bye(models.Model):
    """The variant's table sizes left no seat for this player."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="byes")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="byes")

    def __str__(self) -> str:
        return f"Bye {self.pk}"


class Absence(models.Model):
    """A player didn't come to this seat, or lost it to a stand-in for good."""

    score = models.OneToOneField(Score, models.CASCADE, primary_key=True, related_name="absence")

    def __str__(self) -> str:
        return f"Absence {self.pk}"


class Correction(models.Model):
    """An organiser has set a table's places."""

    fixture = models.ForeignKey(Fixture, models.CASCADE, related_name="corrections")
    by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="corrections")
    time = models.DateTimeField()
    reason = models.CharField(max_length=200)
    before = models.JSONField(null=True)
    """The place or null of each seat. Null for a table that was still being played."""
    after = models.JSONField()
    dethroned = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="+")
    """Who was the champion until then, if it changed that."""

    class Meta:
        ordering = ("pk",)

    def __str__(self) -> str:
        return f"Correction {self.pk}"
