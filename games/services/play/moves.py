"""What a player does in a running game. Each function is one transaction, announced after its commit."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from accounts.models import User
from games.engine import Json, Refusal, Seat, check_shape
from games.engine.shapes import CALLING
from games.models import Cause, Game, Move, Status
from games.models import Seat as SeatRow
from games.problems import Problem
from games.services import access, kept, packs
from games.services.idempotency import check_key
from games.services.play import races, seat_changes
from games.services.play.catching_up import catch_up
from games.services.play.play import Play
from games.services.timing import arrivals
from madsite.operations import metrics
from madsite.runtime.database import disk, statements

SEEN_EVERY = timedelta(seconds=20)


def make_move(user: User, game_id: int, sent: object, key: object = None) -> Play:
    """Make the move `sent`, which holds its `at`, or raise a `Problem`. `key` is an idempotency key."""

    def act(play: Play, seat: Seat) -> None:
        seat_changes.take_back(play, seat)
        move, at = read_move(sent)
        checked = check_key(key)
        if key_is_taken and _is_repeated(play.game, seat, checked, sent):
            return
        try:
            if play.timers.paused_until:
                raise Problem("paused")
            # A call or a catch means the same at any moment, so another player's card can't spoil it.
            if at != play.at and move["type"] not in CALLING:
                raise Problem("too_late")
            races.check(play.table, play.timers, play.clock, seat, move, play.now)
            record = play.apply(seat, move, Cause.PLAYER)
        except (Problem, Refusal):
            if _is_repeated(play.game, seat, checked, sent):
                return
            raise
        record.sent, record.idempotency_key = sent, checked or ""

    if fault := disk.fault():
        # A small move might get through, but the clocks stand, and its window would never close.
        raise Problem(fault)
    with metrics.MOVE_SECONDS.time():
        # A repeated move is hardly ever legal again, so the index can find those, and spare all a query.
        key_is_taken = False
        with suppress(IntegrityError):
            return _play(user, game_id, act)
        key_is_taken = True
        return _play(user, game_id, act)


def _is_repeated(game: Game, seat: Seat, key: str | None, sent: object) -> bool:
    """Whether the seat has made this move with this key. Raises `key_reused` if it was another move."""
    for earlier in (_made_with(game.pk, seat, key) or packs.made_with(game, seat, key)) if key else ():
        if earlier.sent != sent:
            raise Problem("key_reused")
        return True
    return False


@statements.prepared
def _made_with(game_id: int, seat: Seat, key: str) -> QuerySet[Move]:
    """The seat's move with this idempotency key. Leaving out the empty key lets the index be used."""
    keyed = Move.objects.exclude(idempotency_key="").order_by()
    return keyed.filter(game=game_id, seat=seat, idempotency_key=key).only("sent")


def resign(user: User, game_id: int) -> Game:
    def act(play: Play, seat: Seat) -> None:
        seat_changes.take_back(play, seat)
        seat_changes.resign(play, seat)

    return as_player(user, game_id, act)


def come_back(user: User, game_id: int) -> Game:
    """Take the seat back from its stand-in. Looking doesn't do that, or a forgotten tab would."""
    return as_player(user, game_id, seat_changes.take_back)


def read_move(sent: object) -> tuple[Json, str]:
    """The move and its `at`, from what a client sent."""
    fields = sent if isinstance(sent, dict) else {}
    move = check_shape({key: value for key, value in fields.items() if key != "at"} if fields else sent)
    if not isinstance(fields.get("at"), str):
        raise Problem("missing_at", field="at")
    return move, fields["at"]


def is_unseen(seat: SeatRow, now: datetime) -> bool:
    return not seat.seen or now - seat.seen >= SEEN_EVERY


def as_player(user: User, game_id: int, act: Callable[[Play, Seat], None]) -> Game:
    """Lock the game, do what has come due, call `act` for the player's seat, and save."""
    return _play(user, game_id, act).game


def _play(user: User, game_id: int, act: Callable[[Play, Seat], None]) -> Play:
    """`as_player`, returning the `Play`. What had come due is stored even if `act` is refused."""
    problem = None
    with arrivals.waiting(game_id), transaction.atomic():
        game = kept.visible_game(user, game_id, lock=True)
        seat = access.own_seat(user, game).letter
        if game.status == Status.OPEN:
            raise Problem("not_started")
        play = Play(game)
        if is_unseen(play.roster[seat], play.now):
            play.roster[seat].seen = play.now
        play.arrive(seat)
        catch_up(play)
        try:
            act(play, seat)
        except Refusal as refusal:
            problem = Problem.of_refusal(refusal, game.vocabulary())
        except Problem as error:
            problem = error
        else:
            catch_up(play)
        play.save()
    if problem:
        raise problem
    return play
