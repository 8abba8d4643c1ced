"""What a season stores beyond its competition."""

from django.db import models

from games.community.competitions.models import Competition


class Season(models.Model):
    competition = models.OneToOneField(Competition, models.CASCADE, primary_key=True, related_name="season")
    days_between = models.PositiveSmallIntegerField()
    rhythm = models.DateTimeField()
    """Rounds are dealt a multiple of `days_between` after this, by the wall clock of the group's zone."""
    next_round = models.DateTimeField()
    """It is kept up after the last round too, in case rounds are added."""
    short_since = models.DateTimeField(null=True)
    """Since when the next round has been put off for want of players."""
    follows = models.OneToOneField("self", models.SET_NULL, null=True, related_name="following")

    def __str__(self) -> str:
        return f"Season {self.pk}"
