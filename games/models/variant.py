"""A variant as it is stored."""

import hashlib
import json
from typing import Any

import msgspec
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import User
from games import engine
from games.models.group import Group


class Stage(models.TextChoices):
    """Where a variant stands. Everybody is offered a published one, and an unlisted one takes its link."""

    DRAFT = "draft", _("draft")
    PUBLISHED = "published", _("published")
    RETIRED = "retired", _("retired")
    UNLISTED = "unlisted", _("unlisted")
    EXAMPLE = "example", pgettext_lazy("variant", "example")
    DELETED = "deleted", pgettext_lazy("variant", "deleted")
    REMOVED = "removed", pgettext_lazy("variant", "removed")


class Home(models.TextChoices):
    """Whose a variant is. That never changes: an admin publishes a copy of a player's."""

    SITE = "site"
    PLAYER = "player"
    GROUP = "group"
    EXAMPLES = "examples"


UNLISTED_HOMES = (Home.PLAYER, Home.GROUP)
"""Their variants have drawn names, and words that no admin has read."""


class Variant(models.Model):
    name = models.SlugField(unique=True)
    definition = models.JSONField(help_text="The deck and the options. A game copies them when it starts.")
    published = models.BooleanField(
        _("published"), default=True, help_text=_("Whether players can open new tables with it.")
    )
    draft = models.BooleanField(default=False, help_text="Whether it has never been published.")
    position = models.PositiveSmallIntegerField(_("position"), default=0, help_text=_("Its place in lists."))
    clocks = models.JSONField(default=dict)
    """By pace, the seconds in which its games differ from the site's usual clocks."""
    revision = models.PositiveIntegerField(default=0, help_text="Counts the edits.")
    game = models.CharField(max_length=16, default="mad", db_default="mad")
    """Copied from the definition, which no query can look into."""
    home = models.CharField(max_length=8, choices=Home, default=Home.SITE, db_default=Home.SITE)
    owner = models.ForeignKey(User, models.SET_NULL, null=True, related_name="variants")
    """The player whose it is, or who began one of the site's or a group's."""
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="variants")
    gone = models.CharField(max_length=8, blank=True, default="", db_default="")
    """`Stage.DELETED` or `Stage.REMOVED`, for an unlisted variant whose row is kept for its games."""

    class Meta:
        verbose_name = _("variant")
        verbose_name_plural = _("variants")
        ordering = ("position", "name")
        indexes = (models.Index(fields=("home", "published"), name="variants_on_offer"),)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.game = self.definition["game"]
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("variant", args=[self.name])

    @property
    def rules(self) -> engine.Variant:
        return msgspec.convert(self.definition, engine.Variant)

    @property
    def version(self) -> str:
        """What tells its definition from those before an edit. A preset is never edited, and has none."""
        return "" if self.is_preset else version_of(self.definition)

    @property
    def stage(self) -> Stage:
        if self.home != Home.SITE:
            return Stage(self.gone or (Stage.UNLISTED if self.is_unlisted else Stage.EXAMPLE))
        return Stage.PUBLISHED if self.published else Stage.DRAFT if self.draft else Stage.RETIRED

    @property
    def is_unlisted(self) -> bool:
        return self.home in UNLISTED_HOMES

    @property
    def is_preset(self) -> bool:
        """Whether it came with the site. An admin's stays theirs if a later preset takes its name."""
        return self.name in engine.PRESETS and not self.definition.get("based_on")


def version_of(definition: engine.Json) -> str:
    return hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()[:10]
