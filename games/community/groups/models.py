"""Who is invited to a group, and who is kept out of it. The group and its members are in `games.models`."""

from django.db import models

from accounts.models import User
from games.models import Group


class GroupInvitation(models.Model):
    """An invitation by name."""

    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="invitations", db_index=False)
    """Null once it is accepted or withdrawn. The row stays, since the limits count it."""
    sender = models.ForeignKey(User, models.CASCADE, related_name="+")
    invitee = models.ForeignKey(User, models.CASCADE, related_name="+")
    created = models.DateTimeField(db_index=True)
    accepted = models.BooleanField(default=False, db_default=False)
    declined = models.BooleanField(default=False)
    held = models.BooleanField(default=False)
    """A block keeps it from its invitee. To the group it looks like any other that gets no answer."""

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("group", "invitee"), name="one_invitation_to_a_group"),
        )

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


class Removal(models.Model):
    """An organiser has removed this player. No link lets them back in while the row exists."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="removals", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = (models.UniqueConstraint(fields=("group", "user"), name="one_removal_a_player"),)

    def __str__(self) -> str:
        return f"Removal {self.pk}"
