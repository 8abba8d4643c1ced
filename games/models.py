"""Games as they are stored. Only `games.services` writes them."""

import secrets

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import engine


class Pace(models.TextChoices):
    LIVE = "live", _("live")
    CORRESPONDENCE = "correspondence", _("by correspondence")


class Status(models.TextChoices):
    OPEN = "open", _("waiting for players")
    RUNNING = "running", _("running")
    FINISHED = "finished", _("finished")


class Cause(models.TextChoices):
    DEAL = "deal"
    PLAYER = "player"
    BOT = "bot"
    CLOCK = "clock"
    RESIGNATION = "resignation"
    TABLE = "table"
    """Who plays, or at what pace, has changed."""


class Prepared(models.TextChoices):
    ORDER = "order"
    AHEAD = "ahead"


class Variant(models.Model):
    name = models.SlugField(unique=True)
    definition = models.JSONField(help_text="The deck and the options. A game copies them when it starts.")
    published = models.BooleanField(default=True, help_text="Whether players can open new tables with it.")
    position = models.PositiveSmallIntegerField(default=0, help_text="Its place in lists.")

    class Meta:
        ordering = ("position", "name")

    def __str__(self) -> str:
        return self.name

    @property
    def rules(self) -> engine.Variant:
        return msgspec.convert(self.definition, engine.Variant)


def new_invite_code() -> str:
    return secrets.token_hex(12)


class Game(models.Model):
    variant = models.ForeignKey(Variant, models.PROTECT, related_name="games")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    pace = models.CharField(max_length=16, choices=Pace)
    size = models.PositiveSmallIntegerField(help_text="The number of seats, free ones included.")
    clock = models.JSONField(help_text="Seconds for the guard, an answer and a turn.")
    home_clock = models.JSONField(null=True)
    """While a game by correspondence is played live, the clock to which it will go back."""
    time_zone = models.CharField(max_length=64, help_text="The creator's. It decides the weekday.")

    host = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    private = models.BooleanField(default=False)
    invite_code = models.CharField(max_length=24, unique=True, default=new_invite_code)
    invited = models.ManyToManyField(User, related_name="+", blank=True)
    removed = models.ManyToManyField(User, related_name="+", blank=True)

    seq = models.PositiveIntegerField(default=0, help_text="The number of the newest move.")
    snapshot = models.JSONField(null=True)
    """The engine's state, with every hidden card and the secret. Null until the start."""
    secret_hash = models.CharField(max_length=64, blank=True)
    result = models.JSONField(null=True)
    timers = models.JSONField(default=dict)
    """A `games.services.clocks.Timers`. Private, like `wake_at`: both tell when a bot will act."""
    wake_at = models.DateTimeField(null=True, db_index=True)
    """When something next comes due. For an open table that is its expiry."""
    outage = models.PositiveIntegerField(default=0)
    """The number of the last `Outage` that its clocks allow for."""

    created = models.DateTimeField(auto_now_add=True)
    started = models.DateTimeField(null=True)
    finished = models.DateTimeField(null=True)

    class Meta:
        indexes = (models.Index(fields=("status", "private", "created")),)

    def __str__(self) -> str:
        return f"Game {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.pk])

    @property
    def invite_url(self) -> str:
        return f"{settings.SITE_URL}{reverse('invite', args=[self.invite_code])}"

    @property
    def rules(self) -> engine.Variant:
        """The variant as this game plays it, whatever has become of it since the start."""
        return (
            msgspec.convert(self.snapshot["variant"], engine.Variant) if self.snapshot else self.variant.rules
        )

    @property
    def opened_by_correspondence(self) -> bool:
        return self.pace == Pace.CORRESPONDENCE or self.home_clock is not None

    def seat_of(self, user: User) -> "Seat | None":
        return next((seat for seat in self.seats.all() if seat.user_id == user.pk), None)

    def names(self) -> dict[str, str]:
        return {seat.letter: seat.name for seat in self.seats.all()}


class Seat(models.Model):
    """A taken seat, of a person or a computer player."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    letter = models.CharField(max_length=1)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats")
    bot_name = models.CharField(max_length=40, blank=True)
    seen = models.DateTimeField(null=True, help_text="When its player last had the table open.")
    deadline = models.DateTimeField(null=True)
    """Copied from the game's timers, so that the games waiting for a player can be found by index."""
    last_move = models.PositiveIntegerField(default=0)
    """The `seq` of the last move that its player made by hand. Private, as it tells which ones were not."""
    missed_turns = models.PositiveSmallIntegerField(default=0, help_text="Turns and questions in a row.")
    held_by_computer = models.BooleanField(default=False)
    orders = models.JSONField(null=True)
    """A private `games.orders.Orders`. Null to follow the account's."""
    ahead = models.JSONField(null=True)
    """A private `games.orders.Ahead`, if anything is handed in."""

    class Meta:
        ordering = ("letter",)
        constraints = (
            models.UniqueConstraint(fields=("game", "letter"), name="one_player_a_seat"),
            models.UniqueConstraint(fields=("game", "user"), name="one_seat_a_player"),
        )
        indexes = (models.Index(fields=("user", "deadline")),)

    def __str__(self) -> str:
        return f"{self.letter}: {self.name}"

    @property
    def is_bot(self) -> bool:
        return bool(self.bot_name)

    @property
    def played_by_computer(self) -> bool:
        return self.is_bot or self.held_by_computer

    @property
    def name(self) -> str:
        return self.user.username if self.user else self.bot_name or gettext("Former player")


class Move(models.Model):
    """One step of a game with all that came of it. It is never changed."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves")
    seq = models.PositiveIntegerField()
    time = models.DateTimeField()
    cause = models.CharField(max_length=12, choices=Cause)
    seat = models.CharField(max_length=1, blank=True)
    sent = models.JSONField(null=True)
    """What the seat sent. It can name hidden cards."""
    prepared = models.CharField(max_length=8, choices=Prepared, blank=True)
    """Set if a player's move wasn't made by hand. Only its seat may know, so it is no `cause`."""
    idempotency_key = models.CharField(max_length=200, blank=True)
    event_format = models.PositiveSmallIntegerField()
    events = models.JSONField()
    """With their private and sealed parts."""
    table = models.JSONField(null=True)
    """What an onlooker saw after it, for replays. Kept in games by correspondence."""

    class Meta:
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
        return f"Move {self.seq} of game {self.game_id}"

    def seen_by(self, seat: str | None) -> list[engine.Json]:
        return [event.seen_by(seat) for event in msgspec.convert(self.events, list[engine.Event])]


class Pulse(models.Model):
    """The one row that says when the server last ran. `serve` makes it."""

    time = models.DateTimeField()
    outage = models.PositiveIntegerField(default=0, help_text="The number of the newest outage.")
    repaid_up_to = models.PositiveBigIntegerField(null=True)
    """The last game to which the sweep has given that outage back. Null once all have it."""

    def __str__(self) -> str:
        return f"Alive at {self.time}"


class Outage(models.Model):
    """A time for which the server was down."""

    number = models.PositiveIntegerField(primary_key=True)
    start = models.DateTimeField()
    end = models.DateTimeField()

    class Meta:
        ordering = ("number",)

    def __str__(self) -> str:
        return f"Down from {self.start} to {self.end}"
