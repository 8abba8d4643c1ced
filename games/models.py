"""Games as they are stored. Only `games.services` writes them."""

import hashlib
import json
import secrets
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import msgspec
from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import engine
from games.text.cards import new_card_names
from games.text.isolation import isolated


class Pace(models.TextChoices):
    LIVE = "live", _("live")
    CORRESPONDENCE = "correspondence", _("by correspondence")


class Status(models.TextChoices):
    OPEN = "open", _("waiting for players")
    RUNNING = "running", _("running")
    FINISHED = "finished", _("finished")


class Cause(models.TextChoices):
    DEAL = "deal", pgettext_lazy("cause", "deal")
    PLAYER = "player", pgettext_lazy("cause", "player")
    BOT = "bot", pgettext_lazy("cause", "bot")
    CLOCK = "clock", pgettext_lazy("cause", "clock")
    RESIGNATION = "resignation", pgettext_lazy("cause", "resignation")
    SITE = "table", pgettext_lazy("cause", "table")
    """Not the rules but the site has changed the game: who plays a seat, or the pace, or it was ended."""


class Level(models.TextChoices):
    """How well a computer player plays."""

    EASY = "easy", _("easy")
    STRONG = "strong", _("strong")


class Prepared(models.TextChoices):
    ORDER = "order"
    AHEAD = "ahead"
    PLAN = "plan"
    FORCED = "forced"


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
    EXAMPLES = "examples"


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
    """The player whose it is, or the rule editor who began one of the site's."""
    gone = models.CharField(max_length=8, blank=True, default="", db_default="")
    """`Stage.DELETED` or `Stage.REMOVED`, for a player's variant whose row is kept for its games."""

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
            return Stage(self.gone or (Stage.UNLISTED if self.home == Home.PLAYER else Stage.EXAMPLE))
        return Stage.PUBLISHED if self.published else Stage.DRAFT if self.draft else Stage.RETIRED

    @property
    def is_preset(self) -> bool:
        """Whether it came with the site. An admin's stays theirs if a later preset takes its name."""
        return self.name in engine.PRESETS and not self.definition.get("based_on")


def version_of(definition: engine.Json) -> str:
    return hashlib.sha256(json.dumps(definition, sort_keys=True).encode()).hexdigest()[:10]


@lru_cache(maxsize=8192)
def path_of(route: str, value: int | str) -> str:
    """`reverse` for the links in a view, which would else take a sixth of the time that a move's views do."""
    return reverse(route, args=[value])


def new_invite_code() -> str:
    return secrets.token_hex(12)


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
    timers = models.JSONField(default=dict)
    """A `games.services.timing.clocks.Timers`. Private, like `wake_at`: both tell when a bot will act."""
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
        return f"{settings.SITE_URL}{reverse('invite', args=[self.invite_code])}"

    @property
    def rules(self) -> engine.Variant:
        """The variant as this game plays it, whatever has become of it since the game was opened."""
        definition = self.snapshot["variant"] if self.snapshot else self.opened_with
        return msgspec.convert(definition, engine.Variant) if definition else self.variant.rules

    @property
    def opened_by_correspondence(self) -> bool:
        return self.pace == Pace.CORRESPONDENCE or self.home_clock is not None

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


class Seat(models.Model):
    """A taken seat, of a person or a computer player."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    letter = models.CharField(_("letter"), max_length=1)
    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="seats", verbose_name=_("user"))
    bot_name = models.CharField(_("bot name"), max_length=40, blank=True)
    bot_level = models.CharField(_("level"), max_length=8, choices=Level, default=Level.EASY)
    bot_memory = models.JSONField(null=True)
    """A private `computers.StoredMemory`, once a strong computer player has had to decide."""
    seen = models.DateTimeField(null=True, help_text="When its player last had the table open.")
    online_until = models.DateTimeField(null=True)
    """The lease that its player's sockets renew. Only `games.services.presence` reads and writes it."""
    deadline = models.DateTimeField(_("deadline"), null=True)
    """Copied from the game's timers, so that the games waiting for a player can be found by index."""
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
