"""Addresses that players have given for their notices. `games.community.destinations` calls them."""

from collections.abc import Iterable

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.models import ApiToken, User
from games.models import Game, Group
from games.text.isolation import isolated

LONGEST_NAME = 60
LONGEST_DETAIL = 120


class Service(models.TextChoices):
    DISCORD = "discord", "Discord"
    SLACK = "slack", "Slack"
    TELEGRAM = "telegram", "Telegram"
    MATRIX = "matrix", "Matrix"
    NTFY = "ntfy", "ntfy"
    WEBHOOK = "webhook", "Webhook"


class Failure(models.TextChoices):
    NOT_PUBLIC = "not_public", _("The address leads to a network that this site may not call.")
    NO_CONNECTION = "no_connection", _("The server couldn't be reached.")
    BAD_CERTIFICATE = "bad_certificate", _("The server has no valid certificate for HTTPS.")
    NO_ANSWER = "no_answer", _("The server didn't answer in time.")
    REDIRECT = "redirect", _("The server answered with a redirect, which the site doesn't follow.")
    BUSY = "busy", _("The server asked for a pause.")
    REFUSED = "refused", _("The server refused the message.")
    SERVER_ERROR = "server_error", _("The server had an error.")
    UNREADABLE = "unreadable", _("The site's secret key has changed, so the address has to be added anew.")


class Off(models.TextChoices):
    """Why nothing is sent to a destination."""

    BY_HAND = "by_hand", _("It was turned off by hand.")
    REFUSED = "refused", _("It was turned off because its server refuses the site's messages.")
    FAILING = "failing", _("It was turned off after three days of failures.")
    LEFT = "left", _("It was turned off because whoever added it has left or is suspended.")
    REVOKED = "revoked", _("It was turned off because the password or token that added it no longer counts.")


class Test(models.TextChoices):
    """What has become of the last test message."""

    SENDING = "sending"
    ARRIVED = "arrived"
    FAILED = "failed"


class Destinations(models.QuerySet["Destination"]):
    def on(self) -> "Destinations":
        return self.filter(off="")

    def messengers(self) -> "Destinations":
        return self.exclude(service=Service.WEBHOOK)

    def webhooks(self) -> "Destinations":
        return self.filter(service=Service.WEBHOOK)

    def of_table(self, game: Game) -> "Destinations":
        return self.filter(_of_table(game))

    def following(self, game: Game, user_ids: Iterable[int] = ()) -> "Destinations":
        """Return the messengers of a game's table and group, and those players' own."""
        found = _of_table(game) | Q(user__in=list(user_ids))
        return self.on().messengers().filter(found | Q(group=game.group_id) if game.group_id else found)


def _of_table(game: Game) -> Q:
    """A table's messengers go on with its rematches, as long as whoever added them plays along."""
    games = Game.objects.filter(series=game.series_id).values("pk") if game.series_id else [game.pk]
    return Q(game__in=games, added_by__in=[seat.user_id for seat in game.taken_seats if seat.user_id])


class Destination(models.Model):
    """A chat in a messenger, or a program's webhook."""

    service = models.CharField(_("service"), max_length=10, choices=Service)
    name = models.CharField(_("name"), max_length=LONGEST_NAME, blank=True)
    host = models.CharField(_("server"), max_length=255)
    """The only part of the address that is ever shown."""
    sealed = models.TextField()
    """The encrypted address, with its token or signing secret."""

    user = models.ForeignKey(
        User, models.CASCADE, null=True, related_name="destinations", verbose_name=_("user")
    )
    group = models.ForeignKey(
        Group, models.CASCADE, null=True, related_name="messengers", verbose_name=_("group")
    )
    game = models.ForeignKey(Game, models.CASCADE, null=True, related_name="+", verbose_name=_("game"))
    """It has one of these three. That of a group or game is *shared*."""
    added_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    """Who answers for it: whoever added it, or turned it on again."""
    token = models.ForeignKey(ApiToken, models.SET_NULL, null=True, related_name="+")
    """The token with which they did."""
    created = models.DateTimeField(_("created"), auto_now_add=True)

    topics = models.JSONField(default=list)
    """What a webhook is called for."""
    waits = models.BooleanField(default=True)
    language = models.CharField(max_length=8, blank=True)
    quiet_from = models.TimeField(null=True)
    quiet_until = models.TimeField(null=True)
    """These four are for a shared one. A player's own goes by their account."""

    off = models.CharField(_("turned off"), max_length=10, choices=Off, blank=True)
    delivered = models.DateTimeField(null=True)
    test = models.CharField(max_length=10, choices=Test, blank=True)
    failure = models.CharField(_("last failure"), max_length=16, choices=Failure, blank=True)
    failure_detail = models.CharField(max_length=LONGEST_DETAIL, blank=True)
    failed = models.DateTimeField(null=True)
    failures = models.PositiveIntegerField(default=0)
    """Since the last message that arrived."""
    failing_since = models.DateTimeField(null=True)
    slow = models.BooleanField(default=False)
    """Its last call took long. Such destinations have threads of their own."""
    resting_until = models.DateTimeField(null=True)
    """Only a test is sent before then."""

    objects = Destinations.as_manager()

    class Meta:
        verbose_name = _("messenger or webhook")
        verbose_name_plural = _("messengers and webhooks")

    def __str__(self) -> str:
        return f"{self.get_service_display()} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("webhook" if self.is_webhook else "messenger", args=[self.pk])

    @property
    def is_webhook(self) -> bool:
        return self.service == Service.WEBHOOK

    @property
    def can_mention(self) -> bool:
        return self.service not in (Service.NTFY, Service.WEBHOOK)

    @property
    def title(self) -> str:
        return f"{self.get_service_display()} ({isolated(self.name or self.host)})"

    @property
    def failure_text(self) -> str:
        text = self.get_failure_display()
        return f"{text} ({isolated(self.failure_detail)})" if self.failure_detail else text

    @property
    def time_zone(self) -> str:
        owner = self.user or self.group or self.game
        return owner.time_zone if owner else "UTC"


class Handle(models.Model):
    """What a player is called in one messenger's chat, so that it can mention them.

    It is given for each chat, since all who read there learn it, and Slack has another in each workspace.
    """

    destination = models.ForeignKey(Destination, models.CASCADE, related_name="handles", db_index=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="handles")
    handle = models.CharField(max_length=255)

    class Meta:
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("destination", "user"), name="one_handle_a_chat"),)

    def __str__(self) -> str:
        return f"Handle {self.pk}"
