"""What the workshop keeps beside a variant: its history and its trials."""

import msgspec
from django.db import models
from django.utils.translation import gettext_lazy as _

from games import engine
from games.models import Variant


class Deed(models.TextChoices):
    MADE = "made", _("made it")
    COPIED = "copied", _("made it as a copy of %(source)s")
    IMPORTED = "imported", _("imported it from the file %(source)s")
    EDITED = "edited", _("edited it")
    PUBLISHED = "published", _("published it")
    RETIRED = "retired", _("retired it")


class Change(models.Model):
    """A line of a variant's history. It holds values, not sentences, so each reader gets their language."""

    variant = models.ForeignKey(Variant, models.CASCADE, related_name="changes")
    user = models.ForeignKey("accounts.User", models.SET_NULL, null=True, related_name="+")
    time = models.DateTimeField(auto_now_add=True)
    deed = models.CharField(max_length=10, choices=Deed)
    source = models.CharField(max_length=255, blank=True)
    form_key = models.UUIDField(null=True, db_index=True)
    """Of the form that made a copy, so that coming back to that form doesn't make a second one."""
    revision = models.PositiveIntegerField(help_text="The variant's, after this change.")
    before = models.JSONField(null=True)
    """An `Edition`, like `after`. Both are null unless there is something to compare."""
    after = models.JSONField(null=True)

    class Meta:
        ordering = ("-pk",)
        default_permissions = ()
        # It isn't one of `Variant`, since rule editors have all of those.
        permissions = (("oversee_variants", "Can change anybody's draft, and retire a preset"),)

    def __str__(self) -> str:
        return f"Variant {self.variant_id} {self.deed} at {self.time}"


class Progress(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"


UNDER_WAY = (Progress.WAITING, Progress.RUNNING)


class Trial(models.Model):
    """Computer games with a variant as it was when they were asked for. Deleting the row cancels them."""

    variant = models.ForeignKey(Variant, models.CASCADE, related_name="trials")
    definition = models.JSONField()
    seats = models.PositiveSmallIntegerField()
    games = models.PositiveSmallIntegerField()
    played = models.PositiveSmallIntegerField(default=0)
    """Fewer than `games` in a trial that is done, if its time ran out."""
    progress = models.CharField(max_length=8, choices=Progress, default=Progress.WAITING, db_index=True)
    report = models.JSONField(null=True)
    """A `games.workshop.trials.process.Report`, once it is done."""
    created = models.DateTimeField(auto_now_add=True)
    """Set anew when its games begin, so that the time in the queue doesn't count."""

    class Meta:
        ordering = ("pk",)
        default_permissions = ()

    def __str__(self) -> str:
        return f"Trial {self.pk}"

    @property
    def rules(self) -> engine.Variant:
        return msgspec.convert(self.definition, engine.Variant)

    @property
    def outdated(self) -> bool:
        """Whether the variant has changed since, in more than its name, title and description."""
        tried, current = (
            msgspec.structs.replace(rules, name="", title={}, text={})
            for rules in (self.rules, self.variant.rules)
        )
        return tried != current
