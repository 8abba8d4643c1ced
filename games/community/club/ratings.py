"""Ratings, by the Plackett-Luce model of openskill. docs/players/playing.md has the rules."""

from collections.abc import Collection, Iterator
from typing import Annotated, Any

from django.db.models import Count, OuterRef, QuerySet, Subquery
from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

from accounts.models import User
from games.community.club.models import PROVISIONAL_GAMES, Rating
from games.engine import GAMES
from games.engine.shapes import doc
from games.models import Game, Seat, Status
from games.problems import Problem
from games.services import paging, places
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


def rate(sender: Game, forfeited: Collection[str], **signal: object) -> None:
    """Change the ratings of the players of a rated game that has just ended."""
    game = sender
    if not game.rated:
        return
    if not game.void and game.result["ending"] != "stopped":
        _rate(game, forfeited)
    game.seats.filter(user=None).update(strength=None)


def keep_strength(user: User) -> None:
    """Leave an account's strength in its running rated games, as it is about to be deleted."""
    running = user.seats.filter(game__rated=True, game__status=Status.RUNNING)
    for rating in user.ratings.all():
        running.filter(game__variant__game=rating.game).update(strength=[rating.mu, rating.sigma])


def _rate(game: Game, forfeited: Collection[str]) -> None:
    by_letter = {seat.letter: seat for seat in game.taken_seats}
    seats = [by_letter[letter] for letter in game.result["places"]]
    # Two games of the same players can end at once. Locking in one order keeps them from a deadlock.
    for user_id in sorted(seat.user_id for seat in seats if seat.user_id):
        locks.until_commit(f"ratings of {user_id}")
    ratings = [_rating(seat, game.snapshot["variant"]["game"]) for seat in seats]
    left = [each.left for each in places.counted(game)] or [
        seat.letter in forfeited or seat.held_by_computer for seat in seats
    ]
    outcome = [_rated(ratings, place, has_left=has_left) for place, has_left in enumerate(left)]
    ahead: list[tuple[int, int]] = []
    for place, (seat, rating, new) in enumerate(zip(seats, ratings, outcome, strict=True)):
        # With no winner only forfeits count. And if all have left, the first is neither rewarded nor last.
        if not (places.counts(game) or seat.letter in forfeited) or (place == 0 and left[0]):
            continue
        earned = _points(new.mu) - rating.points
        gain = min([earned, *_ceilings(rating.points, ahead)])
        ahead.append((rating.points, gain))
        if seat.user_id:
            seat.rating_before, seat.rating_after = rating.points, rating.points + gain
            rating.mu = new.mu - (earned - gain) / POINTS_PER_MU
            rating.sigma, rating.points, rating.games = new.sigma, seat.rating_after, rating.games + 1
            rating.save()
            seat.save(update_fields=["rating_before", "rating_after"])


def _rated(ratings: list[Rating], own: int, *, has_left: bool) -> PlackettLuceRating:
    """Return what the model makes of one of the ratings, which are in the order of their places.

    Each who left counts as the very last: in a tie for last, the weaker could gain by resigning.
    """
    ranks: list[float] = list(range(len(ratings)))
    if has_left:
        ranks[own] = len(ratings)
    return _model.rate([[_model.rating(old.mu, old.sigma)] for old in ratings], ranks=ranks)[own][0]


def _ceilings(points: int, ahead: list[tuple[int, int]]) -> Iterator[int]:
    """Yield the most that a player may gain behind each of those with these points and gains.

    The model alone lets a weak third gain while a strong second loses, and a newcomer outdo an equal winner.
    """
    for their_points, gain in ahead:
        if their_points == points:
            yield gain
        elif gain < 0:
            yield 0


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
    """Return the rating of a seat's player. That of a deleted account belongs to nobody."""
    if stored := Rating.objects.filter(user=seat.user, game=kind).first():
        return stored
    mu, sigma = seat.strength or (_model.mu, _model.sigma)
    rating = Rating(game=kind, mu=mu, sigma=sigma, points=_points(mu))
    if seat.user:
        rating.user = seat.user
    return rating
