"""Ratings, by the Plackett-Luce model of openskill. docs/players/playing.md has the rules."""

from collections.abc import Collection
from typing import Annotated, Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

from accounts.models import User
from games.community.club.models import PROVISIONAL_GAMES, Rating
from games.engine import GAMES
from games.engine.shapes import doc
from games.models import Cause, Game, Seat
from games.problems import Problem
from games.services import paging
from games.services.shapes import GameName, Time
from madsite.runtime.database import locks

FIRST_POINTS = 1500
POINTS_PER_MU = 40

_model = PlackettLuce()


class Standing(Struct):
    """A player's rating in one game."""

    game: GameName
    rating: int
    games: Annotated[int, doc("The rated games on which it rests.")]
    provisional: bool
    rank: Annotated[int | None, doc("Null for a player who isn't on the leaderboard.")]


class RatingStep(Struct):
    time: Time
    before: int
    after: int


class Leader(Struct):
    rank: Annotated[int, doc("Equal ratings share a rank.")]
    name: str
    rating: int
    games: int


def rate(sender: Game, resigned: Collection[str], **signal: object) -> None:
    """Change the ratings of the players of a rated game that has just ended."""
    game = sender
    if not game.rated or game.result["ending"] == "stopped":
        return
    seats, places = list(game.seats.all()), game.result["places"]
    # Two games of the same players can end at once. Locking in one order keeps them from a deadlock.
    for user_id in sorted(seat.user_id for seat in seats if seat.user_id):
        locks.until_commit(f"ratings of {user_id}")
    ratings = [_rating(seat, game.snapshot["variant"]["game"]) for seat in seats]
    gone = {seat.letter for seat in seats if seat.letter in resigned or seat.held_by_computer}
    order = sorted(places, key=gone.__contains__)

    def rated(index: int, seat: Seat) -> PlackettLuceRating:
        """Return a seat's new rating.

        Each who left counts as the very last: in a tie for last, the weaker could gain by resigning.
        """
        last = seat.letter if seat.letter in gone else None
        ranks: list[float] = [
            len(order) if each.letter == last else order.index(each.letter) for each in seats
        ]
        return _model.rate([[_model.rating(old.mu, old.sigma)] for old in ratings], ranks=ranks)[index][0]

    outcome = [rated(index, seat) for index, seat in enumerate(seats)]
    for seat, rating, new in zip(seats, ratings, outcome, strict=True):
        if seat.user_id and (game.result["winner"] or seat.letter in resigned or _walked_out(seat, game)):
            seat.rating_before, seat.rating_after = rating.points, _points(new.mu)
            rating.mu, rating.sigma, rating.points = new.mu, new.sigma, seat.rating_after
            rating.games += 1
            rating.save()
            seat.save(update_fields=["rating_before", "rating_after"])


def leaderboard(kind: str, wanted: paging.Wanted = paging.FIRST) -> paging.Page[Leader]:
    """Return the best players of a game. Equal points share a rank."""
    ranked = _ranked(_known(kind))
    ahead = ranked.filter(points__gt=OuterRef("points")).values("game").annotate(count=Count("pk"))
    rows: QuerySet[Any] = ranked.select_related("user").annotate(ahead=Subquery(ahead.values("count")))
    return paging.page(rows, ["-points"], wanted, size=50).map(
        lambda row: Leader((row.ahead or 0) + 1, row.user.username, row.points, row.games)
    )


def standings(player: User) -> list[Standing]:
    """Return the player's rating in each game. Only one on the leaderboard has a rank."""
    found = []
    for rating in player.ratings.order_by("game"):
        ranked = _ranked(rating.game)
        listed = ranked.filter(pk=rating.pk).exists()
        rank = ranked.filter(points__gt=rating.points).count() + 1 if listed else None
        found.append(Standing(rating.game, rating.points, rating.games, rating.provisional, rank))
    return found


def changes(player: User, kind: str, wanted: paging.Wanted = paging.FIRST) -> paging.Page[RatingStep]:
    """The changes of a rating, newest first. They don't name their games, which can be private."""
    seats = player.seats.filter(rating_after__isnull=False, game__variant__game=_known(kind))
    rows: QuerySet[Any] = seats.select_related("game").only(
        "user", "rating_before", "rating_after", "game__finished"
    )
    return paging.page(rows, ["-game__finished"], wanted, size=100).map(
        lambda seat: RatingStep(seat.game.finished, seat.rating_before, seat.rating_after)
    )


def _walked_out(seat: Seat, game: Game) -> bool:
    """Whether a person moved after the seat's stand-in came. If all fell silent together, the site may have
    been out of their reach."""
    latest = game.moves.filter(seat=seat.letter, cause=Cause.SITE).last()
    if not latest or latest.seen_by(None)[0]["type"] != "stood_in":
        return False
    return any(each.last_move > latest.seq for each in game.seats.all())


def _known(kind: str) -> str:
    if kind not in GAMES:
        raise Problem("not_found")
    return kind


def _ranked(kind: str) -> QuerySet[Rating]:
    settled = Rating.objects.filter(game=kind, games__gte=PROVISIONAL_GAMES)
    return settled.filter(user__is_active=True, user__is_bot=False)


def _points(mu: float) -> int:
    """Return what players are shown. openskill's ordinal would let a newcomer gain by losing."""
    return round(FIRST_POINTS + POINTS_PER_MU * (mu - _model.mu))


def _rating(seat: Seat, kind: str) -> Rating:
    """Return the rating of a seat's player. A deleted account counts as a newcomer."""
    stored = Rating.objects.filter(user=seat.user, game=kind).first()
    rating = stored or Rating(game=kind, mu=_model.mu, sigma=_model.sigma, points=FIRST_POINTS)
    if seat.user:
        rating.user = seat.user
    return rating
