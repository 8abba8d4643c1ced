"""A game's moves, one by one or packed."""

import msgspec
from django.db import models
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games import engine
from games.models.game import Game


class Cause(models.TextChoices):
    DEAL = "deal", pgettext_lazy("cause", "deal")
    PLAYER = "player", pgettext_lazy("cause", "player")
    BOT = "bot", pgettext_lazy("cause", "bot")
    CLOCK = "clock", pgettext_lazy("cause", "clock")
    RESIGNATION = "resignation", pgettext_lazy("cause", "resignation")
    SITE = "table", pgettext_lazy("cause", "table")
    """Not the rules but the site has changed the game: who plays a seat, or the pace, or it was ended."""


class Prepared(models.TextChoices):
    ORDER = "order"
    AHEAD = "ahead"
    PLAN = "plan"
    FORCED = "forced"


class Move(models.Model):
    """One step of a game with all that came of it. It is never changed.

    Some time after the game's end the row goes into a `Pack`. `games.services.packs` reads both.
    """

    game = models.ForeignKey(
        Game, models.CASCADE, related_name="moves", db_index=False, verbose_name=_("game")
    )
    seq = models.PositiveIntegerField(_("number"))
    time = models.DateTimeField(_("time"))
    cause = models.CharField(_("cause"), max_length=12, choices=Cause)
    seat = models.CharField(_("seat"), max_length=1, blank=True)
    sent = models.JSONField(null=True)
    """What the seat sent. It can name hidden cards."""
    prepared = models.CharField(max_length=8, choices=Prepared, blank=True)
    """Set if a player's move wasn't made by hand. Only its seat may know, so it is no `cause`."""
    idempotency_key = models.CharField(max_length=200, blank=True)
    event_format = models.PositiveSmallIntegerField()
    events = models.JSONField()
    """With their private and sealed parts."""
    table = models.JSONField(null=True)
    """What an onlooker saw after it, for replays. In a game that was opened as live, only the part that
    events don't tell."""

    class Meta:
        verbose_name = _("move")
        verbose_name_plural = _("moves")
        ordering = ("game_id", "seq")
        constraints = (
            models.UniqueConstraint(fields=("game", "seq"), name="one_move_a_seq"),
            models.UniqueConstraint(
                fields=("game", "seat", "idempotency_key"),
                condition=~models.Q(idempotency_key=""),
                name="one_move_a_key",
            ),
        )

    def __str__(self) -> str:
        return gettext("Move %(number)s of game %(game)s") % {"number": self.seq, "game": self.game_id}

    def seen_by(self, seat: str | None) -> list[engine.Json]:
        return [event.seen_by(seat) for event in msgspec.convert(self.events, list[engine.Event])]


class Pack(models.Model):
    """The moves of a finished game from the `seq` `first` to `last`. See `games.services.packs`."""

    game = models.ForeignKey(
        Game, models.CASCADE, related_name="packs", db_index=False, verbose_name=_("game")
    )
    first = models.PositiveIntegerField()
    last = models.PositiveIntegerField()
    moves = models.BinaryField()
    """JSON compressed with zlib: an object for each move, with its fields but for the ids and the `table`."""
    tables = models.BinaryField()
    """The same for each move's `table`. They are the greater part, and only replays need them."""

    class Meta:
        verbose_name = verbose_name_plural = _("packed moves")
        ordering = ("game_id", "last")
        default_permissions = ()
        constraints = (models.UniqueConstraint(fields=("game", "last"), name="one_pack_a_seq"),)

    def __str__(self) -> str:
        numbers = {"first": self.first, "last": self.last, "game": self.game_id}
        return gettext("Moves %(first)s to %(last)s of game %(game)s") % numbers
