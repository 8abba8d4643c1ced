"""Taking down a group's game as it ends on the site."""

from zoneinfo import ZoneInfo

from django.utils import timezone

from games.community.notices import group_news
from games.community.notices.models import Topic
from games.community.results import players
from games.community.results.models import Place, Result
from games.community.results.points import points
from games.models import Game, Group, Seat
from games.services import group_access, places

FEWEST_PEOPLE = 2


def take_down(sender: Game, **signal: object) -> None:
    """Store the people's places among themselves. A computer's win or loss goes to nobody."""
    game = sender
    if not game.group_id:
        return
    counted = places.counted(game)
    people = [each for each in counted if _is_a_persons(each.seat, game)]
    group = Group.objects.filter(pk=game.group_id).first()
    if len(people) < FEWEST_PEOPLE or not group or Result.objects.filter(game=game).exists():
        return
    ended = game.finished or timezone.now()
    result = Result.objects.create(
        group=group,
        game=game,
        kind=game.snapshot["variant"]["game"],
        day=timezone.localdate(ended, ZoneInfo(group.time_zone)),
        created=ended,
        computers=len(counted) - len(people),
    )
    by_user = players.of_accounts(group, [each.seat.user_id for each in people if each.seat.user_id])
    loser = places.with_last(game.result, [each.seat.letter for each in counted if each.left])["loser"]
    ranked = [(len(people) if each.left else place, each) for place, each in enumerate(people, start=1)]
    Place.objects.bulk_create(
        Place(
            result=result,
            player=by_user.get(each.seat.user_id or 0),
            place=place,
            points=points(place, len(people)),
            won=each.place == 1,
            shuffles=each.seat.letter == loser,
            left=each.left,
        )
        for place, each in ranked
    )
    group_news.publish(Topic.RESULT, group.pk, result.pk)


def _is_a_persons(seat: Seat, game: Game) -> bool:
    """Return whether the seat counts. A bot's account does only if the group has taken it in.

    A latecomer's doesn't: they could pick a seat that is about to win, or be left with one that must lose.
    """
    if seat.taken_over:
        return False
    if seat.user and seat.user.is_bot:
        return group_access.is_member(seat.user, game.group_id)
    return not seat.is_bot
