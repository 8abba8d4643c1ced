"""A group of players, as far as games need to know it. `games.community.groups` has the rest."""

import secrets

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import User


def new_invite_code() -> str:
    return secrets.token_hex(12)


class Group(models.Model):
    name = models.CharField(_("name"), max_length=60)
    about = models.TextField(max_length=1000, blank=True)
    private = models.BooleanField(_("private"), default=True)
    """To an outsider, a private group is none. Anybody with an account can read another's page."""
    open = models.BooleanField(default=False, db_default=False)
    """Anybody with a full account can join it with no link. It isn't private then."""
    invite_code = models.CharField(max_length=24, unique=True, default=new_invite_code)
    time_zone = models.CharField(_("time zone"), max_length=64)
    """It decides the weekday at the tables that the site opens, and the hour of what repeats."""
    clocks = models.JSONField(default=dict)
    """By pace, the seconds in which its games differ from their variants' clocks."""
    created = models.DateTimeField(_("created"), auto_now_add=True)

    class Meta:
        verbose_name = _("group")
        verbose_name_plural = _("groups")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("group", args=[self.pk])

    @property
    def url(self) -> str:
        return f"{settings.SITE_URL}{self.get_absolute_url()}"

    @property
    def invite_url(self) -> str:
        return f"{settings.SITE_URL}{reverse('group-invite', args=[self.invite_code])}"


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="memberships")
    organiser = models.BooleanField(default=False)
    joined = models.DateTimeField(auto_now_add=True)
    succeeded = models.DateTimeField(null=True)
    """When they became an organiser because the group had none left."""
    key = models.CharField(max_length=200, blank=True, db_default="")
    """For the founder, digests of the founding's idempotency key and of what was sent with it."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("group", "user"), name="one_membership_a_player"),)

    def __str__(self) -> str:
        return f"Member {self.pk}"
