"""The move service. Each function here is one transaction, and nobody hears of it before the commit."""

import logging
import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from django.db import InterfaceError, InternalError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine import Json, Refusal, Seat, check_shape
from games.models import Cause, Game, Move, Pace, Status
from games.models import Seat as SeatRow
from games.problems import Problem, bad_request
from games.services import access, announce
from games.services.lobby import seating
from games.services.play.play import Play
from games.services.timing import arrivals, downtime
from games.services.timing.clocks import Timers
from madsite.operations import metrics
from madsite.runtime import locks, statements, storage

logger = logging.getLogger(__name__)

KEY_FORM = re.compile(r"[ -~]{1,200}")
RETRY_BROKEN_GAME = timedelta(seconds=30)
SEEN_EVERY = timedelta(seconds=20)


def make_move(user: User, game_id: int, sent: object, key: object = None) -> Play:
    """Make the move `sent`, which holds its `at`, or raise a `Problem`. `key` is an idempotency key."""

    def act(play: Play, seat: Seat) -> None:
        play.take_back(seat)
        move, at = read_move(sent)
        if key is not None:
            if not (isinstance(key, str) and KEY_FORM.fullmatch(key)):
                raise bad_request("key", _("An idempotency key has 1 to 200 printable ASCII characters."))
            earlier = next(iter(_made_with(game_id, seat, key)), None)
            if earlier and earlier.sent != sent:
                raise Problem("key_reused")
            if earlier:
                return
        if at != play.at:
            raise Problem("too_late")
        record = play.apply(seat, move, Cause.PLAYER)
        record.sent, record.idempotency_key = sent, key or ""

    if fault := storage.fault():
        # A small move might get through, but the clocks stand, and its window would never close.
        raise Problem(fault)
    with metrics.MOVE_SECONDS.time():
        return _play(user, game_id, act)


@statements.prepared
def _made_with(game_id: int, seat: Seat, key: str) -> QuerySet[Move]:
    """Only a query that leaves out the empty key can use the index."""
    keyed = Move.objects.exclude(idempotency_key="").order_by()
    return keyed.filter(game=game_id, seat=seat, idempotency_key=key).only("sent")


def resign(user: User, game_id: int) -> Game:
    def act(play: Play, seat: Seat) -> None:
        play.take_back(seat)
        play.resign(seat)

    return as_player(user, game_id, act)


def come_back(user: User, game_id: int) -> Game:
    """Take the seat back from its stand-in. Looking doesn't do that, or a forgotten tab would."""
    return as_player(user, game_id, Play.take_back)


def attend(user: User, game_id: int) -> Game:
    """The game for someone who is looking at it, which starts the clock of a player who was away."""
    game = access.visible_game(user, game_id)
    if game.status == Status.RUNNING and game.seat_of(user) and game.outage < downtime.newest_outage():
        return as_player(user, game_id, lambda play, seat: None)
    return keep_attending(user, game)


def keep_attending(user: User, game: Game) -> Game:
    """`attend` for a game that has just been loaded. Returns that same one unless the look changes it."""
    seat, now = game.seat_of(user), timezone.now()
    if not seat:
        return game
    if (game.status == Status.OPEN and game.pace == Pace.LIVE) or _unseen(seat, now):
        seat.seen = now
        statements.update(seat, "seen")
    if game.status != Status.RUNNING:
        return game
    timers = Timers.load(game.timers)
    # A look through Na gut must end on time, even if the task that ends it is late.
    overdue = seat.letter in timers.deadlines and timers.deadlines[seat.letter] <= now
    if overdue or seat.letter in timers.absent:
        return as_player(user, game.pk, lambda play, seat: None)
    return game


def glance(user: User, game_id: int) -> Game:
    """The game for someone who leaves no trace: only what the next sweep would do anyway is done."""
    return keep_glancing(user, access.visible_game(user, game_id))


def keep_glancing(user: User, game: Game) -> Game:
    seat = game.seat_of(user)
    if seat and seat.deadline and seat.deadline <= timezone.now():
        wake(game.pk)
        return access.visible_game(user, game.pk)
    return game


def wake(game_id: int) -> None:
    """Do what has come due in a game. It does no harm to call this twice, early or late."""
    if not any(_is_due(game) for game in _wake_time(game_id)):
        return
    try:
        with transaction.atomic():
            # Else a game that a frozen process holds would take up every thread of the clocks.
            locks.wait_briefly()
            game = access.load(game_id, lock=True)
            if not (game and game.wake_at and _is_due(game)):
                return
            metrics.LATENESS_SECONDS.observe((timezone.now() - game.wake_at).total_seconds())
            if game.status == Status.OPEN:
                seating.expire(game)
            else:
                play = Play(game)
                play.catch_up(with_bots=True)
                play.save()
    except (OperationalError, InterfaceError, InternalError) as error:
        # The fault is the database's and not the game's, so the next sweep tries again.
        if not storage.fault_behind(error):
            logger.warning("Game %s wasn't woken: %s", game_id, type(error).__name__)
    except Exception:
        # One broken game must neither stop the sweep nor fill the log every second.
        logger.exception("Game %s can't go on.", game_id)
        now = timezone.now()
        Game.objects.filter(pk=game_id, wake_at__lte=now).update(wake_at=now + RETRY_BROKEN_GAME)


@statements.prepared
def _wake_time(game_id: int) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).only("wake_at", "unattended")


def is_unattended(game_id: int) -> bool:
    return any(game.unattended for game in _wake_time(game_id))


def _is_due(game: Game) -> bool:
    return game.wake_at is not None and game.wake_at <= timezone.now()


def wake_all(game_ids: Iterable[int]) -> None:
    """Each in a transaction of its own, so that other tables needn't wait for all of them."""
    for game_id in game_ids:
        wake(game_id)


def make_due(games: QuerySet[Game]) -> list[int]:
    """Have the running ones among `games` take in a change to an account. Call it in the transaction that
    makes the change, and `wake_all` after it: if the server stops in between, the sweep finds them."""
    ids = list(games.filter(status=Status.RUNNING).values_list("pk", flat=True))
    Game.objects.filter(pk__in=ids, status=Status.RUNNING).update(wake_at=timezone.now())
    return ids


def due_games() -> list[int]:
    due = Game.objects.filter(wake_at__lte=timezone.now(), unattended=False)
    return list(due.order_by("wake_at").values_list("pk", flat=True))


def plan_countdowns() -> None:
    """For the games that come due too soon for a later sweep, and weren't that near when they were saved."""
    now = timezone.now()
    near = Game.objects.filter(wake_at__range=[now + ahead for ahead in announce.SWEEP_LOOKS_AHEAD])
    for game_id, time in near.values_list("pk", "wake_at"):
        announce.wake_at(game_id, time or now)


def read_move(sent: object) -> tuple[Json, str]:
    fields = sent if isinstance(sent, dict) else {}
    move = check_shape({key: value for key, value in fields.items() if key != "at"} if fields else sent)
    if not isinstance(fields.get("at"), str):
        raise Problem("missing_at", field="at")
    return move, fields["at"]


def _unseen(seat: SeatRow, now: datetime) -> bool:
    return not seat.seen or now - seat.seen >= SEEN_EVERY


def as_player(user: User, game_id: int, act: Callable[[Play, Seat], None]) -> Game:
    return _play(user, game_id, act).game


def _play(user: User, game_id: int, act: Callable[[Play, Seat], None]) -> Play:
    """A time-out stays, even if the move that found it is refused."""
    problem = None
    with arrivals.waiting(game_id), transaction.atomic():
        game = access.visible_game(user, game_id, lock=True)
        seat = access.own_seat(user, game).letter
        if game.status == Status.OPEN:
            raise Problem("not_started")
        play = Play(game)
        if _unseen(play.roster[seat], play.now):
            play.roster[seat].seen = play.now
        play.arrive(seat)
        play.catch_up()
        try:
            act(play, seat)
        except Refusal as refusal:
            problem = Problem.of_refusal(refusal, game.vocabulary())
        except Problem as error:
            problem = error
        else:
            play.catch_up()
        play.save()
    if problem:
        raise problem
    return play
