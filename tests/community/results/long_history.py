"""A group's many games, written straight to the database."""

from datetime import timedelta
from random import Random

from django.forms import model_to_dict
from django.utils import timezone

from games.community.results import players
from games.community.results.models import Place, Result
from games.community.results.points import points
from games.models import Game, Seat


def copies(game_id, count):
    """So many games like this one, with their seats."""
    model = Game.objects.get(pk=game_id)
    fields = {key: value for key, value in vars(model).items() if key not in ("_state", "id", "invite_code")}
    games = Game.objects.bulk_create(Game(**fields) for _ in range(count))
    seats = [
        model_to_dict(seat, exclude=("id", "game", "user")) | {"user_id": seat.user_id}
        for seat in model.seats.all()
    ]
    Seat.objects.bulk_create(Seat(game=game, **seat) for game in games for seat in seats)
    return games


def add_results(group, games, size=3):
    """A result among random members for each game, or for None one at the real table."""
    dice, now = Random(0), timezone.now()
    users = list(group.members.values_list("user", flat=True))
    everybody = list(players.of_accounts(group, users).values())
    results = Result.objects.bulk_create(
        Result(
            group=group,
            kind=dice.choice(["mad", "shithead"]),
            day=(now - timedelta(days=dice.randrange(1000))).date(),
            created=now,
            game=game,
            real=not game,
            entered_by_id=None if game else dice.choice(users),
        )
        for game in games
    )
    Place.objects.bulk_create(
        Place(
            result=result,
            player=player,
            place=place,
            points=points(place, size),
            won=place == 1,
            shuffles=place == size,
        )
        for result in results
        for place, player in enumerate(dice.sample(everybody, size), start=1)
    )
