from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.models import Game, Group
from games.services.idempotency import LONGEST_KEY

LONGEST_TEXT = 500


class Message(models.Model):
    """A chat message. A removed one stays as a row with no text, so that clients can be told."""

    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="chat", verbose_name=_("game"))
    group = models.ForeignKey(
        Group, models.CASCADE, null=True, related_name="chat", db_index=False, verbose_name=_("group")
    )
    """It is said either at a game's table, or in a group's own talk."""
    author = models.ForeignKey(
        User, models.SET_NULL, null=True, related_name="chat_messages", verbose_name=_("author")
    )
    text = models.CharField(_("text"), max_length=LONGEST_TEXT, blank=True)
    time = models.DateTimeField(_("time"))
    revision = models.PositiveIntegerField()
    """Counts the changes to its chat. It is given anew when the message is removed."""
    watching = models.BooleanField(default=False, db_default=False, editable=False)
    """Its author had no seat at the table."""
    idempotency_key = models.CharField(max_length=LONGEST_KEY, blank=True, db_default="", editable=False)

    class Meta:
        verbose_name = _("chat message")
        verbose_name_plural = _("chat messages")
        default_permissions = ("view",)
        permissions = (("remove_message", "Can remove a chat message"),)
        constraints = (
            models.UniqueConstraint(fields=("game", "revision"), name="one_message_a_revision"),
            models.UniqueConstraint(fields=("group", "revision"), name="one_group_message_a_revision"),
        )
        indexes = (models.Index(fields=("author", "time")),)

    def __str__(self) -> str:
        if self.group_id:
            return gettext("Message %(number)s in group %(group)s") % {
                "number": self.pk,
                "group": self.group_id,
            }
        return gettext("Message %(number)s in game %(game)s") % {"number": self.pk, "game": self.game_id}

    @property
    def neighbours(self) -> "models.QuerySet[Message]":
        """All the messages of its chat."""
        return Message.objects.filter(game=self.game_id, group=self.group_id)

    @property
    def removed(self) -> bool:
        return not self.text


class Mute(models.Model):
    """`user` gets no messages of `muted`, in any game or group."""

    user = models.ForeignKey(User, models.CASCADE, related_name="mutes", db_index=False)
    muted = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("user", "muted"), name="one_mute_a_pair"),)

    def __str__(self) -> str:
        return f"{self.user_id} → {self.muted_id}"


class MutedTable(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="muted_tables", db_index=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("user", "game"), name="one_mute_a_table"),)

    def __str__(self) -> str:
        return f"{self.user_id} → #{self.game_id}"
