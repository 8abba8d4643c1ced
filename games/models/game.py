"""A game, its seats, and the series that it belongs to."""

from collections.abc import Iterable
from functools import lru_cache

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import engine
from games.models.group import Group, new_invite_code
from games.models.variant import Variant
from games.text.cards import new_card_names
from games.text.isolation import isolated


class Pace(models.TextChoices):
    LIVE = "live", _("live")
    CORRESPONDENCE = "correspondence", _("by correspondence")


class Status(models.TextChoices):
    OPEN = "open", _("waiting for players")
    RUNNING = "running", _("running")
    FINISHED = "finished", _("finished")


class Void(models.TextChoices):
    """Why a game counts for no rating, series or standings."""

    UNPLAYED = "unplayed", _("Somebody left or stayed away before everybody had made a move.")
    VACATION = "vacation", _("Somebody went on a long vacation when the game had hardly begun.")
    BOT = "bot", _("A bot account sat at a rated table.")


class WaitReason(models.TextChoices):
    """Why a game waits for a seat."""

    TURN = "turn"
    ATTACKED = "attacked"
    WINDOW = "window"
    QUESTION = "question"


class Level(models.TextChoices):
    """How well a computer player plays."""

    EASY = "easy", _("easy")
    STRONG = "strong", _("strong")


@lru_cache(maxsize=8192)
def path_of(route: str, value: int | str) -> str:
    """`reverse` for the links in a view, which would else take a sixth of the time that a move's views do."""
    return reverse(route, args=[value])


class Series(models.Model):
    """A game and its rematches. It is made with the first of those."""

    def __str__(self) -> str:
        return f"Series {self.pk}"


class Game(models.Model):
    variant = models.ForeignKey(Variant, models.PROTECT, related_name="games", verbose_name=_("variant"))
    opened_with = models.JSONField(null=True)
    """The rules that the game was opened with, kept until the snapshot has them."""
    variant_version = models.CharField(max_length=10, blank=True, default="", db_default="")
    """The `Variant.version` that those were taken from."""
    options = models.JSONField(null=True)
    """Those in which the host departed from the variant, if any. The rules have them too."""
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    pace = models.CharField(_("pace"), max_length=16, choices=Pace)
    size = models.PositiveSmallIntegerField(
        _("size"), help_text=_("The number of seats, free ones included.")
    )
    clock = models.JSONField(_("clock"), help_text=_("Seconds for the guard, an answer and a turn."))
    home_clock = models.JSONField(null=True)
    """While a game by correspondence is played live, the clock to which it will go back."""
    time_zone = models.CharField(
        _("time zone"), max_length=64, help_text=_("The creator's. It decides the weekday.")
    )

    host = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("host"))
    private = models.BooleanField(_("private"), default=False)
    invite_code = models.CharField(max_length=24, unique=True, default=new_invite_code)
    invited = models.ManyToManyField(User, related_name="+", blank=True)
    removed = models.ManyToManyField(User, related_name="+", blank=True)

    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="games", db_index=False)
    """Its members can watch the game, and sit down while it is open."""
    occasion = models.JSONField(null=True)
    """The `kind` and `id` of the season, cup or night that it is played for, and any `round`."""

    rated = models.BooleanField(_("rated"), default=False, db_default=False)
    series = models.ForeignKey(Series, models.SET_NULL, null=True, related_name="games", db_index=False)
    number = models.PositiveIntegerField(default=1, db_default=1, help_text="Its place in the series.")

    seq = models.PositiveIntegerField(_("moves"), default=0, help_text=_("The number of the newest move."))
    revision = models.PositiveIntegerField(default=0, db_default=0)
    """Counts the changes that everybody is shown. Only `games.services.announce` raises it."""
    snapshot = models.JSONField(null=True)
    """The engine's state, with every hidden card and the secret. Null until the start."""
    secret_hash = models.CharField(_("secret hash"), max_length=64, blank=True)
    result = models.JSONField(_("result"), null=True)
    """The snapshot's, except where `games.services.places` puts those who left last."""
    void = models.CharField(max_length=10, blank=True, default="", db_default="")
    """A `Void`, from the resignation or the end that made it so."""
    timers = models.JSONField(default=dict)
    """A `games.services.timing.timers.Timers`. Private, like `wake_at`: both tell when a bot will act."""
    wake_at = models.DateTimeField(null=True, db_index=True)
    """When something next comes due. For an open game that is its expiry."""
    unattended = models.BooleanField(default=False, db_default=False)
    """Only computer players are still in. See `games.services.play.unattended`."""
    outage = models.PositiveIntegerField(default=0)
    """The number of the last `Outage` that its clocks allow for."""
    packed = models.BooleanField(default=False, db_default=False)
    """It is finished, and its moves have gone into packs."""

    created = models.DateTimeField(_("created"), auto_now_add=True)
    started = models.DateTimeField(_("started"), null=True)
    finished = models.DateTimeField(_("finished"), null=True)

    class Meta:
        verbose_name = _("game")
        verbose_name_plural = _("games")
        indexes = (
            models.Index(fields=("status", "private", "created")),
            models.Index(fields=("status", "private", "pace", "created"), name="games_to_watch"),
            models.Index(
                fields=("group", "status"), condition=models.Q(group__isnull=False), name="games_of_a_group"
            ),
            models.Index(
                fields=("finished",),
                condition=models.Q(finished__isnull=False, packed=False),
                name="games_to_pack",
            ),
        )
        constraints = (models.UniqueConstraint(fields=("series", "number"), name="one_rematch_a_game"),)

    def __str__(self) -> str:
        return gettext("Game %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return path_of("game", self.pk)

    @property
    def invite_url(self) -> str:
        return f"{settings.SITE_URL}{path_of('invite', self.invite_code)}"

    @property
    def rules(self) -> engine.Variant:
        """The variant as this game plays it, whatever has become of it since the game was opened."""
        definition = self.snapshot["variant"] if self.snapshot else self.opened_with
        return msgspec.convert(definition, engine.Variant) if definition else self.variant.rules

    @property
    def opened_by_correspondence(self) -> bool:
        return self.pace == Pace.CORRESPONDENCE or self.home_clock is not None

    @property
    def is_of_a_cup(self) -> bool:
        return bool(self.group_id and self.occasion and self.occasion["kind"] == "cup")

    @property
    def takes_latecomers(self) -> bool:
        is_contest = self.rated or bool(self.occasion and self.occasion["kind"] in ("season", "cup"))
        return self.status == Status.RUNNING and not is_contest

    def seats_to_take(self) -> list["Seat"]:
        """Return the seats that a latecomer can take over: those of computer players with more to play."""
        return [seat for seat in self.taken_seats if seat.is_bot and not seat.place and self.takes_latecomers]

    @property
    def taken_seats(self) -> Iterable["Seat"]:
        """`seats.all()`, without the cost of building a manager when the seats are prefetched."""
        fetched = vars(self).get("_prefetched_objects_cache", {}).get("seats")
        return self.seats.all() if fetched is None else fetched._result_cache

    def has_stand_in(self, letter: str | None) -> bool:
        return any(seat.held_by_computer for seat in self.taken_seats if seat.letter == letter)

    def seat_of(self, user: User) -> "Seat | None":
        # A loop, since a move asks this some thirty times, and a generator is slower.
        user_id = user.id
        for seat in self.taken_seats:
            if seat.user_id == user_id:
                return seat
        return None

    def names(self) -> dict[str, str]:
        return {seat.letter: seat.name for seat in self.taken_seats}

    def vocabulary(self, rules: engine.Variant | None = None) -> dict[str, str]:
        """The `Names` for this game's texts, in the active language. Pass `rules` if they are at hand."""
        players = {letter: isolated(name) for letter, name in self.names().items()}
        return players | new_card_names(rules or self.rules)

    def computers_at(self, seq: int) -> dict[str, str]:
        """Return the names of the computer players who had, at that move, the seats of later latecomers."""
        return {seat.letter: seat.taken_from for seat in self.taken_seats if seq < (seat.taken_over or 0)}


class Seat(models.Model):
    """A taken seat, of a person or a computer player."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    letter = models.CharField(_("letter"), max_length=1)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats", verbose_name=_("user"))
    bot_name = models.CharField(_("bot name"), max_length=40, blank=True)
    bot_level = models.CharField(_("level"), max_length=8, choices=Level, default=Level.EASY)
    bot_memory = models.JSONField(null=True)
    """A private `computers.StoredMemory`, once a strong computer player has had to decide."""
    taken_over = models.PositiveIntegerField(null=True)
    """The `seq` with which a latecomer took the seat from a computer player."""
    taken_from = models.CharField(max_length=40, blank=True, default="", db_default="")
    """That computer player's name."""
    seen = models.DateTimeField(null=True, help_text="When its player last had the table open.")
    online_until = models.DateTimeField(null=True)
    """The lease that its player's sockets renew. Only `games.services.presence` reads and writes it."""
    deadline = models.DateTimeField(_("deadline"), null=True)
    """Copied from the game's timers, so that the games waiting for a player can be found by index."""
    wait_reason = models.CharField(max_length=10, blank=True, default="", db_default="")
    """A `WaitReason` while there is a `deadline`, so that a list needn't load the snapshot."""
    last_move = models.PositiveIntegerField(default=0)
    """The `seq` of the last move that its player made by hand. Private, as it tells which ones were not."""
    missed_turns = models.PositiveSmallIntegerField(default=0, help_text="Turns and questions in a row.")
    held_by_computer = models.BooleanField(_("held by computer"), default=False)
    orders = models.JSONField(null=True)
    """A private `games.bots.orders.Orders`. Null to follow the account's."""
    ahead = models.JSONField(null=True)
    """A private `games.bots.orders.Ahead`, if anything is handed in."""
    plan = models.JSONField(null=True)
    """The private `progress` and `dropped` of a `games.bots.away.Away`, if it has either."""
    place = models.PositiveSmallIntegerField(null=True)
    """Copied from the snapshot once the seat has gone out, for lists."""
    earlier_losses = models.PositiveIntegerField(null=True)
    """How many of the series' earlier games its player lost. Null if they played in none."""
    rating_before = models.IntegerField(null=True)
    rating_after = models.IntegerField(null=True)
    """Both are set when a rated game ends."""
    strength = models.JSONField(null=True)
    """The mu and sigma of a deleted account, from its deletion until the rated game ends."""

    class Meta:
        verbose_name = _("seat")
        verbose_name_plural = _("seats")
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
