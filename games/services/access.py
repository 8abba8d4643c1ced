"""Who may see and change a game."""

from collections.abc import Iterable

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet

from accounts.models import User
from games.models import Game, Seat
from games.problems import Problem
from games.services import group_access
from madsite.runtime.database import statements

UNREAD = (
    *("user__password", "user__last_login", "user__date_joined", "user__first_name", "user__last_name"),
    *("user__is_staff", "user__is_superuser", "user__bound_for", "user__bot_since"),
)
"""Of a seat's account, what no game needs."""


def with_seats() -> QuerySet[Game]:
    seats = Prefetch("seats", Seat.objects.select_related("user"))
    return Game.objects.select_related("variant").prefetch_related(seats)


def load(game_id: int, *, lock: bool = False) -> Game | None:
    """The game with its seats. With `lock`, nobody else can change it until the transaction ends."""
    return _seated((_locked_game if lock else _game)(game_id))


def load_without_cards(game_id: int) -> Game | None:
    return _seated(_game_without_cards(game_id))


def _seated(found: list[Game]) -> Game | None:
    for game in found:
        statements.attach(game, "seats", _seats(game.pk))
        return game
    return None


@statements.prepared
def _game(game_id: int) -> QuerySet[Game]:
    return Game.objects.select_related("variant").filter(pk=game_id)


@statements.prepared
def _game_without_cards(game_id: int) -> QuerySet[Game]:
    return Game.objects.select_related("variant").defer("snapshot").filter(pk=game_id)


@statements.prepared
def _locked_game(game_id: int) -> QuerySet[Game]:
    return Game.objects.select_related("variant").select_for_update(of=["self"]).filter(pk=game_id)


@statements.prepared
def _seats(game_id: int) -> QuerySet[Seat]:
    return Seat.objects.select_related("user").defer(*UNREAD).filter(game=game_id)


def newest_moves(game_ids: Iterable[int]) -> dict[int, int]:
    """The `seq` of each game."""
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "seq"))


def visible_game(user: User, game_id: int, *, lock: bool = False) -> Game:
    return require_visible(user, load(game_id, lock=lock))


def require_visible(user: User, game: Game | None) -> Game:
    """The game, or `not_found` if `user` may not see it: to a stranger, a private game is none."""
    if game and (not game.private or game.seat_of(user) or game.invited.filter(pk=user.pk).exists()):
        return game
    if game and group_access.is_member(user, game.group_id):
        return game
    raise Problem("not_found")


def visible_to(user: User) -> Q:
    """Return `require_visible` as a filter for games."""
    seated = Seat.objects.filter(game=OuterRef("pk"), user=user)
    invited = Game.invited.through.objects.filter(game=OuterRef("pk"), user=user)
    return Q(private=False) | Exists(seated) | Exists(invited) | group_access.in_own_groups(user)


def player_named(name: str) -> User:
    """Return the player. Raises `no_such_player`, also for a suspended account."""
    player = User.named(name)
    if player and player.is_active:
        return player
    raise Problem("no_such_player")


def own_seat(user: User, game: Game) -> Seat:
    if seat := game.seat_of(user):
        return seat
    raise Problem("not_seated")


def game_by_invite(code: str) -> Game:
    game = with_seats().filter(invite_code=code).first() if code.isalnum() else None
    if not game:
        raise Problem("not_found")
    return game


def accept_invite(user: User, code: str) -> Game:
    return admit(user, game_by_invite(code))


def admit(user: User, game: Game) -> Game:
    """Let `user` see the game from now on, and join it while it is open."""
    if game.removed.filter(pk=user.pk).exists():
        raise Problem("removed")
    game.invited.add(user)
    return game
