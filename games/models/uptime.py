"""When the site could take moves, and when it couldn't."""

from django.db import models


class Uptime(models.Model):
    """The one row that says when the site could last take a move."""

    time = models.DateTimeField()
    outage = models.PositiveIntegerField(default=0, help_text="The number of the newest outage.")
    repaid_up_to = models.PositiveBigIntegerField(null=True)
    """The last game to which the sweep has given that outage back. Null once all have it."""

    class Meta:
        db_table = "games_pulse"

    def __str__(self) -> str:
        return f"Alive at {self.time}"


class Outage(models.Model):
    """A time for which the site took no moves."""

    number = models.PositiveIntegerField(primary_key=True)
    start = models.DateTimeField()
    end = models.DateTimeField()

    class Meta:
        ordering = ("number",)

    def __str__(self) -> str:
        return f"Down from {self.start} to {self.end}"
